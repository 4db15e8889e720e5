import { type Import, type ProjectView, type ReadAnnotation, rootOf } from "../modules.js";
import { type Node, outermost, type Span, type Tree } from "../tree.js";
import { BODIES, FOR_CHECKER, importsIn, isStandard } from "./imports.js";

const ANNOTATIONS = { kind: "type" };
const DEFINITIONS = { any: [{ kind: "function_definition" }, { kind: "class_definition" }] };
const DECORATED = { kind: "decorated_definition" };
const DECORATORS = { kind: "decorator" };
const BASES = { kind: "argument_list", inside: { kind: "class_definition" } };
const CALLS = { kind: "call" };
/** A function or class that is handed on, and not called. */
const HANDED_ON = {
  all: [
    { any: [{ kind: "identifier" }, { kind: "attribute" }] },
    {
      any: [
        { kind: "argument_list", inside: { kind: "call", not: { regex: "^(isinstance|issubclass|super|cast)\\(" } } },
        { any: [{ kind: "list" }, { kind: "tuple" }, { kind: "set" }, { kind: "return_statement" }] },
        { field: "value", any: [{ kind: "keyword_argument" }, { kind: "pair" }, { kind: "default_parameter" }] },
        { field: "right", kind: "assignment" },
      ].map((inside) => ({ inside })),
    },
  ],
};

const READS =
  /\b(get_type_hints|get_annotations|__annotations__|annotationlib|getfullargspec)\b|\.(return_)?annotation\b|\bfields\([\s\S]{0,500}?\.type\b/;
const WALKS = /\b(getattr|getmembers|vars|globals|dir)\(|__dict__/;
/** Libraries that are known to read the annotations of whatever they are given. */
const READERS =
  /^(pydantic\w*|fastapi|typer|msgspec|cattrs?|dacite|beartype|typeguard|sqlalchemy|sqlmodel|strawberry|injector|litestar|mashumaro|dataclasses_json|marshmallow_dataclass|ninja|omegaconf|tyro|svcs)\b/;
/** Decorators that never look at annotations, or only for these marks. */
const BLIND =
  /^@(\w+\.)*(staticmethod|classmethod|(cached_)?property|setter|getter|deleter|overload|override|final|deprecated|abstract\w+|(async)?contextmanager|wraps|(lru_)?cache|total_ordering|runtime_checkable|unique|dataclass)\b|^@(pytest|mock|unittest|attrs?)\.|^@(define|frozen)\b/;
const MARKS = /\b(ClassVar|InitVar|KW_ONLY|Required|NotRequired|ReadOnly)\b/;

const nameOf = ({ text }: Node) => /(?:def|class)\s+([^\s(:[]+)/.exec(text)?.[1] ?? "";
const lastName = (text: string) => text.split(".").at(-1) ?? "";

export const postponesAnnotations = ({ source, name }: Import): boolean =>
  source === "__future__" && name === "annotations";

/** The definition whose head or own body holds a span, and whether it is in the body. */
function ownerOf(tree: Tree, span: Span) {
  const owner = tree.enclosing(DEFINITIONS, span);
  const body = tree.enclosing(BODIES, span);
  const isClass = owner?.text.startsWith("class") ?? false;
  return { owner, isClass, isLocal: owner !== undefined && !isClass && body !== undefined && body.start > owner.start };
}

export function evaluatesAnnotation(tree: Tree, span: Span): boolean {
  if (/^from __future__ import .*\bannotations\b/m.test(tree.text) || tree.enclosing(FOR_CHECKER, span)) return false;
  const around = tree.enclosing(ANNOTATIONS, span) ?? [];
  return [...tree.startingIn(ANNOTATIONS, span), around].flat().some((node) => !ownerOf(tree, node).isLocal);
}

/** What the whole project does that may lead to an annotation. */
interface Habits {
  /** A file that reads annotations, or imports a library that does. */
  reader: string | undefined;
  handedOn: Set<string>;
  /** Those of them that are given to another package's function. */
  handedOut: Set<string>;
}

/** Finds the annotations that the running program may read. Where that is not sure, it says that it may. */
export function annotationFinder(project: ProjectView, isOwn: (file: string, imported: Import) => boolean) {
  const foreignNames = (tree: Tree, file: string) =>
    new Set(importsIn(tree).flatMap((it) => (isStandard(it.source) || isOwn(file, it) ? [] : (it.local ?? []))));

  async function habitsOf(): Promise<Habits> {
    const habits: Habits = { reader: undefined, handedOn: new Set(), handedOut: new Set() };
    for await (const { file, tree } of project.trees()) {
      const usesReader = importsIn(tree).some((it) => it.isRun && READERS.test(it.source) && !isOwn(file, it));
      if (usesReader || READS.test(tree.text)) habits.reader ??= file;
      const foreign = foreignNames(tree, file);
      for (const node of tree.find(HANDED_ON)) {
        habits.handedOn.add(lastName(node.text));
        if (foreign.has(rootOf(tree.enclosing(CALLS, node)?.text ?? ""))) habits.handedOut.add(lastName(node.text));
      }
    }
    return habits;
  }

  let known: Promise<Habits> | undefined;
  return async (tree: Tree, file: string): Promise<ReadAnnotation[]> => {
    const annotations = outermost(tree.find(ANNOTATIONS));
    if (annotations.length === 0) return [];
    known ??= habitsOf();
    const { reader, handedOn, handedOut } = await known;
    const foreign = foreignNames(tree, file);
    const readsHere = READS.test(tree.text);
    const walksHere = readsHere && WALKS.test(tree.text);
    const decoratorsOf = (owner: Node) => {
      const whole = tree.enclosing(DECORATED, owner);
      const above = whole ? tree.startingIn(DECORATORS, { start: whole.start, end: owner.start }) : [];
      return whole && tree.startingIn(DEFINITIONS, whole)[0] === owner ? above.map(({ text }) => text) : [];
    };
    const basesOf = (owner: Node) =>
      tree.startingIn(BASES, owner).find((list) => tree.enclosing(DEFINITIONS, list) === owner)?.text ?? "";
    const readerOf = (owner: Node): string | undefined => {
      const [name, decorators] = [nameOf(owner), decoratorsOf(owner)];
      const seeing = decorators.find((text) => !BLIND.test(text));
      if (seeing) return /^@[\w.]*/.exec(seeing)?.[0];
      if (decorators.some((text) => /property$|\.setter$/.test(text))) return undefined;
      if (handedOut.has(name)) return `the library that is given ${name}`;
      return walksHere ? file : handedOn.has(name) ? reader : undefined;
    };
    const readerOfField = (owner: Node, { text }: Node) => {
      const bases = basesOf(owner);
      const isSpecial = bases !== "" || decoratorsOf(owner).length > 0;
      const base = bases.match(/[\w.]+/g)?.find((it) => foreign.has(rootOf(it)));
      if (base || (isSpecial && MARKS.test(text))) return base ?? `the class ${nameOf(owner)}`;
      return readerOf(owner) ?? (readsHere ? file : isSpecial ? reader : undefined);
    };
    return annotations.flatMap((node) => {
      const { owner, isClass, isLocal } = ownerOf(tree, node);
      if (isLocal || tree.enclosing(FOR_CHECKER, node)) return [];
      // A class is called by way of these.
      const called = owner && /^__(init|new|call)__$/.test(nameOf(owner)) ? owner.outer : undefined;
      const by = !owner
        ? readsHere && file
        : isClass
          ? readerOfField(owner, node)
          : (readerOf(owner) ?? (called && readerOf(called)));
      return by ? { start: node.start, end: node.end, text: node.text, reader: by } : [];
    });
  };
}

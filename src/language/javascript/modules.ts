import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { type Loader, transform } from "esbuild";
import { sha256 } from "../../core/digest.js";
import { extensionOf } from "../../core/program.js";
import type { Import, Modules, ProjectView } from "../modules.js";
import { outermost, type Tree } from "../tree.js";

const FUNCTIONS = {
  any: [
    "function_declaration",
    "function_expression",
    "generator_function",
    "generator_function_declaration",
    "arrow_function",
    "method_definition",
  ].map((kind) => ({ kind })),
};
const AT_LOAD = { not: { inside: { stopBy: "end", ...FUNCTIONS } } };
const STATEMENTS = {
  any: [{ kind: "import_statement" }, { kind: "export_statement", has: { field: "source", kind: "string" } }],
};
const REQUIRES = { kind: "call_expression", regex: "^require\\(\\s*[\"'][^\"']+[\"']\\s*\\)$" };
const VALUES = {
  any: [{ kind: "identifier" }, { kind: "shorthand_property_identifier" }],
  not: {
    inside: {
      stopBy: "end",
      any: [{ kind: "import_statement" }, { kind: "nested_type_identifier" }, { kind: "type_query" }],
    },
  },
};
const DECORATORS = { kind: "decorator" };
const CLASS_TYPES = { kind: "type_annotation", inside: { stopBy: "end", kind: "class_body" } };

const EXTENSIONS = ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"];
/** A config that extends a package's may have either. */
const KEEPS_IMPORTS =
  /"(verbatimModuleSyntax|preserveValueImports)"\s*:\s*true|importsNotUsedAsValues|"extends"\s*:\s*(\[|"[^.])/;

const isTypeScript = (file: string) => /\.[mc]?tsx?$/.test(file);

function namesIn(clause: string): { name?: string; local?: string; isType: boolean }[] {
  const [, outside = "", inside = ""] = /^([^{]*)\{?([^}]*)/.exec(clause) ?? [];
  const items = (list: string) => list.split(",").flatMap((item) => item.trim() || []);
  return [
    ...items(outside).map((item) =>
      item === "*" ? { name: "*", isType: false } : { local: item.split(/\s/).at(-1), isType: false },
    ),
    ...items(inside).map((item) => {
      const [name, alias] = item.replace(/^type\s+/, "").split(/\s+as\s+/);
      return { name, local: alias ?? name, isType: /^type\s/.test(item) };
    }),
  ];
}

/** `dropsUnused` is for TypeScript that is compiled without the imports which no value needs. */
function importsIn(tree: Tree, dropsUnused: boolean): Import[] {
  const values = dropsUnused ? new Set(tree.find(VALUES).map(({ text }) => text)) : undefined;
  const declared = tree.find(STATEMENTS).flatMap(({ start, end, text }): Import[] => {
    const bare = text.replace(/^([^"'\n]*?)\/\/.*|\/\*[\s\S]*?\*\//gm, "$1");
    const [, keyword, onlyTypes, clause = "", source = ""] =
      /^(import|export)\s*(type\s(?!from\b))?([^"']*?)(?:from|=\s*require\()?\s*["']([^"']*)/.exec(bare) ?? [];
    const place = { start, end, source, isTop: true };
    const isKept = (local = "") => keyword === "export" || (values?.has(local) ?? true);
    const names = namesIn(clause).map(({ isType, ...name }) => ({
      ...place,
      ...name,
      isRun: !onlyTypes && !isType && isKept(name.local),
    }));
    const loadsAnyway = !onlyTypes && !names.some(({ isRun }) => isRun) && (!values || !clause.trim());
    return loadsAnyway ? [...names, { ...place, isRun: true }] : names;
  });
  const required = tree.find(REQUIRES).map((node): Import => {
    const source = /["']([^"']*)/.exec(node.text)?.[1] ?? "";
    const local = /([\w$]+)\s*\}?\s*=\s*$/.exec(tree.text.slice(tree.lineStart(node.start), node.start))?.[1];
    return { start: node.start, end: node.end, source, local, isRun: true, isTop: !tree.enclosing(FUNCTIONS, node) };
  });
  return [...declared, ...required].sort((a, b) => a.start - b.start);
}

export function openModules(project: ProjectView): Modules {
  const files = new Set(project.files);
  const configs = project.files.filter((file) => /(^|\/)tsconfig[^/]*\.json$/.test(file));
  const dropsUnused = configs.length > 0 && !configs.some((file) => KEEPS_IMPORTS.test(project.read(file) ?? ""));
  const compiled = async ({ file, text }: { file: string; text: string }) => {
    // esbuild does not write the types that tsc can hand to decorators.
    if (isTypeScript(file) && /^\s*@[\w$]|[(,]\s*@[\w$]/m.test(text)) return undefined;
    const extension = extensionOf(file);
    const loader: Loader = extension === "tsx" ? "tsx" : isTypeScript(file) ? "ts" : "jsx";
    const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: !dropsUnused, experimentalDecorators: true } };
    const options = {
      loader,
      tsconfigRaw,
      jsx: "preserve",
      minifySyntax: true,
      minifyWhitespace: true,
      keepNames: true,
      ignoreAnnotations: true,
      logLevel: "silent",
    } as const;
    return transform(text, options).then(
      ({ code }) => sha256(code),
      () => undefined,
    );
  };
  return {
    importsIn: (tree, file) => importsIn(tree, dropsUnused && isTypeScript(file) && tree.find(DECORATORS).length === 0),
    resolve(file, { source }) {
      if (!source.startsWith(".")) return [];
      const path = join(dirname(file), source);
      // TypeScript is imported by the name of what it compiles to.
      const stems = [path.replace(/\.[mc]?jsx?$/, ""), join(path, "index")];
      const found = [path, ...stems.flatMap((stem) => EXTENSIONS.map((it) => `${stem}.${it}`))].find((it) =>
        files.has(it),
      );
      return found && EXTENSIONS.includes(extensionOf(found)) ? [found] : [];
    },
    isInert: isBuiltin,
    isPublic: () => false,
    atLoad: {
      statements: {
        any: [
          { kind: "expression_statement" },
          { kind: "assignment_expression", not: { inside: { kind: "expression_statement" } } },
        ],
        all: [AT_LOAD, { not: { regex: "^([\"']|module\\.exports|exports\\.|this\\.)" } }],
      },
      decorators: { ...DECORATORS, ...AT_LOAD },
      calls: { any: [{ kind: "call_expression" }, { kind: "new_expression" }, DECORATORS], ...AT_LOAD },
    },
    // TypeScript can hand a decorator the types of what it decorates.
    async readAnnotations(tree) {
      const reader = /^@[\w$.]*/.exec(tree.find(DECORATORS)[0]?.text ?? "")?.[0];
      return reader
        ? outermost(tree.find(CLASS_TYPES)).map(({ start, end, text }) => ({ start, end, text, reader }))
        : [];
    },
    evaluatesAnnotation: () => false,
    compile: (programs) => Promise.all(programs.map(compiled)),
  };
}

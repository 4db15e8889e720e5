import { basename, dirname, parse } from "node:path";
import { groupBy, unique } from "../../core/collections.js";
import type { ImportGraph } from "./import-graph.js";

/** Other files that can hold code or name a module's members: settings, documents, templates and bare scripts. */
const TEXTS = /\.(toml|cfg|ini|ya?ml|rst|mdx?|txt|ipynb|vue|svelte|astro|html)$|(^|\/)[\w-]+$/;
/** `owner.name`, `owner:name` and `owner, "name"`. A call's result is an owner too. */
const MEMBER = /(\b\w+|[)\]])(?=(?:[.:]|, *["'])(\w+))/g;
const IMPORT_LINE = /^.{0,200}?\b(?:import|require)\b(?: *[({][^)}]{0,2000}[)}])?.{0,500}/gm;
/** An import of a module whose name is made at run time. */
const COMPUTED_IMPORT = /\b(import_module|__import__|import|require)\(\s*(?!["'][^"'{]*["']\s*[,)])\S/;
const QUOTED_PATH = /["'=] ?[\w./]*[./](\w+)(?:\.\w?js)?["'\n]/g;

const escaped = (word: string) => word.replace(/[^\w]/g, "\\$&");

export const mentions = (text: string, word: string): number =>
  text.split(new RegExp(`(?<![\\w$])${escaped(word)}(?![\\w$])`)).length - 1;

/** Finds who takes a name from a module. What no import says is sought in the text, which errs towards finding one. */
export class NameUsers {
  private readonly members: Map<string, { file: string; owner: string }[]>;
  private readonly otherImports: { file: string; line: string }[];
  private readonly quoted: Set<string>;
  private readonly hasComputedImport: boolean;

  constructor(
    private readonly graph: ImportGraph,
    all: string[],
  ) {
    const code = graph.files.map((file) => ({ file, text: graph.textOf(file) }));
    const others = all.filter((file) => TEXTS.test(file)).map((file) => ({ file, text: graph.textOf(file) }));
    const members = [...code, ...others].flatMap(({ file, text }) =>
      unique([...text.matchAll(MEMBER)].map(([, owner, name]) => `${owner} ${name}`)).map((pair) => {
        const [owner = "", name = ""] = pair.split(" ");
        return { file, owner, name };
      }),
    );
    this.members = groupBy(members, ({ name }) => name);
    this.otherImports = others.flatMap(({ file, text }) =>
      (text.match(IMPORT_LINE) ?? []).map((line) => ({ file, line })),
    );
    this.quoted = new Set(
      [...code, ...others].flatMap(({ text }) => [...text.matchAll(QUOTED_PATH)].map(([, stem = ""]) => stem)),
    );
    this.hasComputedImport = code.some(({ file, text }) => !graph.isTest(file) && COMPUTED_IMPORT.test(text));
  }

  /** The files that have `owner.name`. */
  filesWith(owner: string, name: string): string[] {
    return (this.members.get(name) ?? []).filter((it) => it.owner === owner).map(({ file }) => file);
  }

  /** Another file that may take `name` from this one. */
  async userOf(file: string, name: string, seen = new Set([file])): Promise<string | undefined> {
    const { graph } = this;
    const stem = graph.modules.isPublic(file) ? basename(dirname(file)) : parse(file).name;
    let isHandedOn = this.hasComputedImport || this.quoted.has(stem);
    for (const { file: other, imported } of await graph.importsOf(file)) {
      const { local } = imported;
      const loaded = graph.modules.resolve(other, imported);
      if (other === file || !loaded.slice(-2).includes(file)) continue;
      if (imported.name === name || (local && this.filesWith(local, name).includes(other))) return other;
      const isModule = local && loaded.at(-1) === file && (imported.name ?? stem) === stem;
      isHandedOn ||= Boolean(isModule && new RegExp(`[(,=]\\s*${escaped(local)}\\s*[,)\\n]`).test(graph.textOf(other)));
      if (imported.name !== "*" || seen.has(other)) continue;
      seen.add(other);
      if (graph.importsIn(other).some((it) => it.local === name)) continue;
      const user = mentions(graph.textOf(other), name) > 0 ? other : await this.userOf(other, name, seen);
      if (user) return user;
    }
    // A module that is a value somewhere can be the owner of any member that is not plainly another's.
    const mayBeOurs = ({ file: other, owner }: { file: string; owner: string }) =>
      owner === stem ||
      (isHandedOn &&
        graph.isCode(other) &&
        !/^(self|cls|this)$/.test(owner) &&
        !graph.importsIn(other).some(({ local, source }) => local === owner || source.split(".").includes(owner)));
    return (
      this.members.get(name)?.find((it) => it.file !== file && mayBeOurs(it))?.file ??
      this.otherImports.find(({ line }) => line.includes(name) && mentions(line, stem) > 0 && mentions(line, name) > 0)
        ?.file
    );
  }
}

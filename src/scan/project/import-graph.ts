import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import picomatch from "picomatch";
import { parseSource } from "../../changes/changed-file.js";
import { groupBy } from "../../core/collections.js";
import { extensionOf, MAX_PROGRAM_BYTES } from "../../core/program.js";
import { type Import, type Modules, rootOf } from "../../language/modules.js";
import type { Span, Tree } from "../../language/tree.js";
import { OWN_FOLDER } from "../../linter/project.js";
import type { Workspace } from "./open.js";
import { runInProject } from "./place.js";

/** What loading one file does, apart from defining names. */
interface Loading {
  imports: Import[];
  /** The statements that change something outside the file. */
  acts: Span[];
  /** Whether it calls, decorates with or derives from anything that could take note of that. */
  calls: boolean;
}

/** Who imports what in the project as it is. A file is read when it is first asked about. */
export class ImportGraph {
  private readonly loadings = new Map<string, Loading>();
  private importers?: Promise<Map<string, { file: string; imported: Import }[]>>;
  /** All of the language's files in the repository, as those outside a scanned folder may import from it. */
  readonly files: string[];
  readonly isTest: (file: string) => boolean;

  private constructor(
    private readonly workspace: Workspace,
    readonly modules: Modules,
  ) {
    const { repository, sources, tests, spec } = workspace;
    const looksLikeTest = picomatch(spec.tests, { dot: true });
    this.files = repository.files.filter((file) => this.isCode(file));
    this.isTest = (file) => (sources.has(file) ? tests.has(file) : looksLikeTest(file));
  }

  /** Undefined for a language whose imports are not read. */
  static async open(workspace: Workspace): Promise<ImportGraph | undefined> {
    const { repository, sources, tests, language } = workspace;
    const modules = await language.module.openModules?.({
      files: repository.files,
      read: (path) => repository.read(path),
      async *trees() {
        for (const [file, text] of sources) {
          if (!tests.has(file)) yield { file, tree: parseSource(workspace, file, text) };
          await setImmediate();
        }
      },
      async run(argv, files) {
        const own = new Map(Object.entries(files).map(([name, text]) => [`${OWN_FOLDER}/${name}`, text]));
        return (await runInProject(workspace, argv, own, { folder: OWN_FOLDER })).stdout.toString();
      },
    });
    return modules && new ImportGraph(workspace, modules);
  }

  isCode(file: string): boolean {
    return Object.hasOwn(this.workspace.spec.sources, extensionOf(file));
  }

  /** Empty for a file that is too large to be written by hand. */
  textOf(file: string): string {
    const text = this.workspace.sources.get(file) ?? this.workspace.repository.read(file) ?? "";
    return text.length > MAX_PROGRAM_BYTES ? "" : text;
  }

  importsIn(file: string): Import[] {
    return this.loadingOf(file).imports;
  }

  loadingIn(tree: Tree, file: string): Loading {
    const { modules } = this;
    const imports = modules.importsIn(tree, file);
    const byLocal = new Map(imports.map((it) => [it.local, it]));
    const bound = new Set(tree.find("binding").map(({ text }) => text));
    const isOwn = (name: string) => bound.has(name) && !byLocal.has(name);
    const isCalled = (text: string) => text.slice(text.indexOf(rootOf(text)) + rootOf(text).length).startsWith("(");
    const importOf = (text: string) => byLocal.get(rootOf(text));
    const isFromProject = (text: string) =>
      [importOf(text) ?? []].flat().some((it) => modules.resolve(file, it).length > 0);
    const isActive = (text: string) => [importOf(text) ?? []].flat().some(({ source }) => !modules.isInert(source));
    const acts = [
      ...tree.find(modules.atLoad.statements).filter(({ text }) => !isOwn(rootOf(text)) || isCalled(text)),
      ...tree.find(modules.atLoad.decorators).filter(({ text }) => isFromProject(text)),
    ];
    const calls = tree
      .find(modules.atLoad.calls)
      .some(({ text }) => isActive(text) || (isOwn(rootOf(text)) && isCalled(text)));
    return { imports, acts: acts.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start), calls };
  }

  private loadingOf(file: string): Loading {
    const loading =
      this.loadings.get(file) ?? this.loadingIn(parseSource(this.workspace, file, this.textOf(file)), file);
    this.loadings.set(file, loading);
    return loading;
  }

  /** The project's files that these imports of `file` load, but for its own packages, which are loaded before it. */
  loadedBy(file: string, imports: Import[]): Set<string> {
    const isAbove = (other: string) =>
      other === file || (this.modules.isPublic(other) && file.startsWith(`${dirname(other)}/`));
    const targets = (from: string, some: Import[]) =>
      some.flatMap((it) => this.modules.resolve(from, it)).filter((it) => !isAbove(it));
    const loaded = new Set(targets(file, imports));
    for (const next of loaded)
      for (const it of targets(
        next,
        this.loadingOf(next).imports.filter(({ isRun, isTop }) => isRun && isTop),
      ))
        loaded.add(it);
    return loaded;
  }

  acts(file: string): boolean {
    return this.loadingOf(file).acts.length > 0;
  }

  /** Weaker than `acts`: the order of loading is unlikely to matter, but whether it loads at all may. */
  mayRegister(file: string): boolean {
    return this.acts(file) || this.loadingOf(file).calls;
  }

  /** The imports of a project's file, or of another package's module by its name. */
  async importsOf(target: string): Promise<{ file: string; imported: Import }[]> {
    this.importers ??= (async () => {
      const edges = [];
      for (const file of this.files) {
        for (const imported of this.loadingOf(file).imports) {
          const targets = this.modules.resolve(file, imported);
          for (const to of targets.length > 0 ? targets : [imported.source]) edges.push({ to, file, imported });
        }
        await setImmediate();
      }
      return groupBy(edges, ({ to }) => to);
    })();
    return (await this.importers).get(target) ?? [];
  }

  /** These files, and all that import one of them, directly or not. */
  async withImporters(files: string[]): Promise<string[]> {
    const all = new Set(files);
    for (const file of all) for (const importer of await this.importsOf(file)) all.add(importer.file);
    return [...all];
  }
}

import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { groupBy } from "../../core/collections.js";
import { packagePath } from "../../core/paths.js";
import type { Import, Modules, ProjectView } from "../modules.js";
import { annotationFinder, evaluatesAnnotation, postponesAnnotations } from "./annotations.js";
import { BODIES, FOR_CHECKER, importsIn, isInert, isStandard } from "./imports.js";

const AS_SCRIPT = { kind: "if_statement", regex: "^if __name__ *== *.__main__" };
const AT_LOAD = { not: { inside: { stopBy: "end", any: [BODIES, FOR_CHECKER, AS_SCRIPT, { kind: "lambda" }] } } };

function resolver(files: string[]): Modules["resolve"] {
  const all = new Set(files.filter((file) => file.endsWith(".py")));
  const fileAt = (path: string) => [join(path, "__init__.py"), `${path}.py`].find((file) => all.has(file));
  // Any folder that is no package may be on the path, and its entries are then imported by their names.
  const entries = [...all].flatMap((file) =>
    file
      .replace(/\.py$/, "")
      .split("/")
      .map((name, depth, parts) => ({ name, folder: join(...parts.slice(0, depth)) }))
      .filter(({ folder }) => !all.has(join(folder, "__init__.py"))),
  );
  const homes = groupBy(entries, ({ name }) => name);
  const loadedFrom = (folder: string, parts: string[]) =>
    parts.flatMap((_, index) => fileAt(join(folder, ...parts.slice(0, index + 1))) ?? []);
  return (file, { source, name }) => {
    const dots = /^\.*/.exec(source)?.[0].length ?? 0;
    const parts = source.slice(dots).split(".").filter(Boolean);
    const path = name && name !== "*" ? [...parts, name] : parts;
    if (dots > 0) {
      const folder = join(dirname(file), "../".repeat(dots - 1));
      return [...loadedFrom(folder, ["."]), ...loadedFrom(folder, path)];
    }
    if (isStandard(source) && !fileAt(join(dirname(file), parts[0] ?? ""))) return [];
    const folders = new Set([dirname(file), ...(homes.get(parts[0] ?? "") ?? []).map(({ folder }) => folder)]);
    const isOnPath = (folder: string) => !all.has(join(folder, "__init__.py")) || folder === ".";
    const found = [...folders].filter(isOnPath).map((folder) => loadedFrom(folder, path));
    return found.toSorted((a, b) => b.length - a.length)[0] ?? [];
  };
}

export function openModules(project: ProjectView): Modules {
  const resolve = resolver(project.files);
  const isOwn = (file: string, imported: Import) =>
    imported.source.startsWith(".") || resolve(file, imported).length > 0;
  return {
    importsIn,
    resolve,
    isInert,
    comesWithPackage: (source) => source === "os.path",
    isPublic: (file) => basename(file) === "__init__.py",
    atLoad: {
      statements: { kind: "expression_statement", all: [AT_LOAD, { not: { regex: "^(\\w*[\"']|\\.\\.\\.)" } }] },
      decorators: { kind: "decorator", ...AT_LOAD },
      calls: {
        any: [
          { kind: "call" },
          { kind: "decorator" },
          { inside: { kind: "argument_list", inside: { kind: "class_definition" } } },
        ],
        ...AT_LOAD,
      },
    },
    readAnnotations: annotationFinder(project, isOwn),
    postponesAnnotations,
    evaluatesAnnotation,
    async compile(programs) {
      const script = readFileSync(packagePath("specs", "languages", "python", "compile.py"), "utf8");
      const printed = await project.run(["python3", "-I", "-S", "compile.py"], {
        "compile.py": script,
        "texts.json": JSON.stringify(programs.map(({ text }) => text)),
      });
      const digests = printed.split("\n");
      return programs.map((_, index) => digests[index] || undefined);
    },
  };
}

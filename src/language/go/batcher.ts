import { readFileSync } from "node:fs";
import { halves } from "../../core/collections.js";
import { SetupError } from "../../core/errors.js";
import type { Observation } from "../../core/observation.js";
import { fillArgv, fillValues } from "../../core/template.js";
import { type Batcher, type BatcherContext, reportedRuns, runOf, textsOf } from "../batch.js";
import { languageFile } from "../spec.js";
import { errorKinds } from "./complaints.js";

const LIMITS = { seconds: 300, memoryBytes: 2 ** 32, outputBytes: 2 ** 26, diskBytes: 2 ** 28, processes: 256 };
/** Packages start in the order of their paths, so this puts the programs after the standard library. */
const MODULE = "zz";
/** A package named `main` cannot be imported. */
const PACKAGE = "fixhuntmain";

const folderOf = (index: number) => `p${String(index).padStart(6, "0")}`;

/** A program as a package whose first variable and last `init` are the harness's gates. */
function packageOf(text: string, index: number): [string, string][] {
  const head = `package ${PACKAGE}\nimport fixhunt "${MODULE}/harness"\n`;
  return [
    [`${folderOf(index)}/a.go`, `${head}var _ = fixhunt.Enter("${index}")\n`],
    [`${folderOf(index)}/main.go`, text.replace(/^package main\b/m, `package ${PACKAGE}`)],
    [`${folderOf(index)}/z.go`, `${head}func init() { fixhunt.Leave(main) }\n`],
  ];
}

/** Builds each program as a package of one executable, so that a compile error spoils only its own. */
export async function openBatcher(context: BatcherContext): Promise<Batcher> {
  const { language, sandbox, bin, version, mounts, signal } = context;
  const { harness } = language.spec;
  const image = await sandbox.prepare({ mounts });
  const common = { env: fillValues(language.spec.env, { variation: "0" }), limits: LIMITS, signal };
  const fixtures = {
    "go.mod": `module ${MODULE}\n\ngo ${version}\n`,
    [`harness/${harness.file}`]: readFileSync(languageFile(language.id, harness.file), "utf8"),
  };

  /** What each program that compiles does. `rejections` gains the others. */
  async function observe(texts: string[], rejections: Map<string, string>): Promise<[string, Observation][]> {
    if (texts.length === 0) return [];
    const argv = fillArgv(harness.argv, { bin });
    const files = { ...fixtures, ...Object.fromEntries(texts.flatMap(packageOf)) };
    const build = await sandbox.run(image, { ...common, argv, files, collect: true });
    const batch = build.files.get("batch");
    if (!batch) {
      if (!/\blink: /.test(`${build.stderr}`)) throw new SetupError(`Go could not build a batch: ${build.stderr}`);
      if (texts.length === 1) return [];
      const [first, second] = halves(texts);
      return [...(await observe(first, rejections)), ...(await observe(second, rejections))];
    }
    const [imports, complaints] = [`${build.files.get("main.go")}`, `${build.files.get("packages.txt")}`];
    const built = texts.filter((_, index) => imports.includes(folderOf(index)));
    for (const [index, text] of texts.entries()) rejections.set(text, errorKinds(complaints, folderOf(index)));
    if (built.length === 0) return [];
    const limits = { ...LIMITS, memoryBytes: 2 ** 29 };
    const { stdout } = await sandbox.run(image, { ...common, limits, argv: ["./batch"], files: { batch } });
    const runs = reportedRuns("Go", `${stdout}`.replaceAll(PACKAGE, "main"), built);
    return [...runs, ...(await observe(built.slice(runs.length), rejections))];
  }

  return {
    async run(pairs) {
      const rejections = new Map<string, string>();
      const runs = new Map(await observe(textsOf(pairs), rejections));
      return pairs.map((pair) => {
        const [before, after] = runOf(pair, runs);
        return [before, after, rejections.get(pair.fixed ?? "")];
      });
    },
  };
}

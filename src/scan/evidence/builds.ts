import { dirname, join, parse } from "node:path";
import picomatch from "picomatch";
import { globSync } from "tinyglobby";
import { groupBy } from "../../core/collections.js";
import { fill } from "../../core/template.js";
import { PLANTED } from "../breaks/planted.js";
import { rulesOf, withFixes } from "../fixes/whole.js";
import type { Workspace } from "../open.js";
import { type Facts, isCosmetic, type Results } from "./standing.js";

/** The files that a package is built into: those in a folder that its manifest names, and that holds no source. */
function builtFiles({ repository, project, sources, spec }: Workspace, manifest: string, changed: string[]): string[] {
  const [folder, text] = [dirname(manifest), repository.read(manifest) ?? ""];
  const inside = (path: string) => (folder === "." ? path : path.slice(folder.length + 1));
  const own = [...sources.keys()].filter((path) => folder === "." || path.startsWith(`${folder}/`));
  const withSources = new Set(own.map((path) => inside(path).split("/")[0]));
  const built = globSync(`*/**/*.{${Object.keys(spec.sources)}}`, {
    cwd: join(project.snapshot, folder),
    followSymbolicLinks: false,
    ignore: [...spec.environments.map((name) => `**/${name}/**`), ...(spec.stubs ?? [])],
  }).filter((path) => {
    const [top = ""] = path.split("/");
    return !withSources.has(top) && (text.includes(`"${top}/`) || text.includes(`"./${top}/`));
  });
  // A build that keeps up with the sources may write only the files that changed.
  const stems = new Set(changed.map((file) => parse(file).name));
  const twins = built.filter((path) => stems.has(parse(path).name));
  return (twins.length > 0 ? twins : built.filter((path) => text.includes(path))).map((path) => join(folder, path));
}

/** Tests that load a package's earlier build never see its fixes. A failure is planted in each build to find them. */
export async function staleBuilds({ workspace, referee, tally, fixes, standingOf }: Facts): Promise<Results> {
  const { repository, sources, tests, spec } = workspace;
  const manifests = repository.files
    .filter((file) => picomatch.isMatch(parse(file).base, spec.manifest))
    .sort((a, b) => dirname(b).length - dirname(a).length);
  const manifestOf = (file: string) =>
    manifests.find((it) => file.startsWith(`${dirname(it)}/`)) ?? manifests.find((it) => dirname(it) === ".");
  const risky = fixes.filter(
    ({ file, hunks }) => !tests.has(file) && !hunks.every((hunk) => isCosmetic(standingOf(hunk))),
  );
  let packages = [...groupBy(risky, ({ file }) => manifestOf(file))]
    .map(([manifest, own], index) => ({
      own,
      message: `${PLANTED} in build ${index}.`,
      built: manifest
        ? builtFiles(
            workspace,
            manifest,
            own.map(({ file }) => file),
          )
        : [],
    }))
    .filter(({ built }) => built.length > 0);
  const results: Results[] = [];
  // One failure can keep the tests from reaching the next.
  while (packages.length > 0) {
    const planted = packages.flatMap(({ built, message }) =>
      built.map((file) => [file, fill(spec.plant, { message })] as const),
    );
    const { output, tests: ran } = await referee.run({ files: new Map([...withFixes(sources, fixes), ...planted]) });
    const said = [output, ...[...ran.values()].map(({ error }) => error)].join("\n");
    const stale = packages.filter(({ message }) => said.includes(message));
    for (const { own, built } of stale) {
      const objection = `Some tests load an earlier build, in ${dirname(built[0] ?? "")}, which does not have the fix. Build it in --run, or in a pretest script.`;
      tally.leaveUnjudged(rulesOf(own), objection);
      results.push(own.flatMap(({ hunks }) => hunks).map((hunk) => [hunk, { objection }]));
    }
    packages = stale.length > 0 ? packages.filter((it) => !stale.includes(it)) : [];
  }
  return results.flat();
}

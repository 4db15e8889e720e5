import { realpathSync } from "node:fs";
import { basename, dirname, join, parse, relative } from "node:path";
import picomatch from "picomatch";
import { escapePath, globSync } from "tinyglobby";
import { groupBy, unique } from "../../core/collections.js";
import { fill } from "../../core/template.js";
import { PLANTED } from "../breaks/planted.js";
import { type Fix, rulesOf, withFixes } from "../fixes/whole.js";
import type { Workspace } from "../project/open.js";
import { type Facts, isCosmetic, type Results } from "./standing.js";

const MAX_SOUGHT = 5;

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

/** Where another package of the project finds a copy of this one that was installed, and not linked. */
function installedCopy(
  { repository, spec }: Workspace,
  manifest: string,
  others: string[],
  changed: string[],
): string | undefined {
  const { root, ignored } = repository;
  const name = /^\s*\{?\s*"?name"?\s*[:=]\s*"([\w@][\w./-]*)"/m.exec(repository.read(manifest) ?? "")?.[1];
  const { installedCopy: template } = spec;
  if (!name || !template || !others.some((other) => repository.read(other)?.includes(`"${name}`))) return undefined;
  const copiesOf = (file: string) => {
    const path = escapePath(relative(dirname(manifest), file));
    const globs = [path, path.replace(/^src\//, "")].map((it) => fill(template, { name, path: it }));
    return ignored
      .filter((folder) => spec.environments.includes(basename(folder)))
      .flatMap((folder) => globSync(globs, { cwd: join(root, folder) }).map((copy) => folder + copy))
      .filter((copy) => repository.has(copy) && realpathSync(join(root, copy)) !== join(root, file))
      .filter((copy) => repository.read(copy) === repository.read(file));
  };
  return [manifest, ...changed.slice(0, MAX_SOUGHT)].flatMap(copiesOf)[0];
}

/** Tests that load a package's earlier build never see its fixes. A failure is planted in each build to find them. */
export async function staleBuilds({ workspace, referee, tally, fixes, standingOf }: Facts): Promise<Results> {
  const { repository, sources, tests, spec } = workspace;
  const isManifest = picomatch(`**/${spec.manifest}`);
  const manifests = repository.files.filter((file) => isManifest(file));
  const byFolder = new Map(manifests.map((file) => [dirname(file), file]));
  const manifestOf = (path: string): string | undefined =>
    path === "." ? undefined : (byFolder.get(dirname(path)) ?? manifestOf(dirname(path)));
  const risky = fixes.filter(
    ({ file, hunks }) => !tests.has(file) && !hunks.every((hunk) => isCosmetic(standingOf(hunk))),
  );
  const results: Results[] = [];
  const hold = (own: Fix[], objection: string) => {
    tally.leaveUnjudged(rulesOf(own), objection);
    results.push(own.flatMap(({ hunks }) => hunks).map((hunk) => [hunk, { objection }]));
  };

  let builds: { own: Fix[]; built: string[]; message: string }[] = [];
  for (const [manifest, own] of groupBy(risky, ({ file }) => manifestOf(file))) {
    if (!manifest) continue;
    const changed = unique(own.map(({ file }) => file));
    const copy = installedCopy(
      workspace,
      manifest,
      manifests.filter((other) => dirname(other) !== dirname(manifest)),
      changed,
    );
    if (copy)
      hold(
        own,
        `Other packages load an installed copy, ${copy}, which does not have the fix. Link it, or install it as editable.`,
      );
    const built = copy ? [] : builtFiles(workspace, manifest, changed);
    if (built.length > 0) builds.push({ own, built, message: `${PLANTED} in build ${builds.length}.` });
  }
  // One failure can keep the tests from reaching the next.
  while (builds.length > 0) {
    const planted = builds.flatMap(({ built, message }) =>
      built.map((file) => [file, fill(spec.plant, { message })] as const),
    );
    const { output, tests: ran } = await referee.run({ files: new Map([...withFixes(sources, fixes), ...planted]) });
    const said = [output, ...[...ran.values()].map(({ error }) => error)].join("\n");
    const stale = builds.filter(({ message }) => said.includes(message));
    for (const { own, built } of stale)
      hold(
        own,
        `Some tests load an earlier build, in ${dirname(built[0] ?? "")}, which does not have the fix. Build it in --run, or in a pretest script.`,
      );
    builds = stale.length > 0 ? builds.filter((it) => !stale.includes(it)) : [];
  }
  return results.flat();
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withHunks } from "../changes/hunks.js";
import { groupBy, unique } from "../core/collections.js";
import { SetupError } from "../core/errors.js";
import type { LabelledHunk, ScanReport } from "../core/scan.js";
import { git, gitApart } from "./git.js";
import type { Repository } from "./repository.js";

interface Applied {
  files: string[];
  hunks: number;
  /** The subject of each commit that was made. */
  commits: string[];
}

/** The repository's own git, with the filters that its config names switched off. */
async function gitWithoutFilters({ root }: Repository) {
  const config = await git(["config", "--list", "--name-only", "-z"], { cwd: root });
  const filters = unique(config.split("\0").flatMap((name) => /^filter\..*\./s.exec(name)?.[0] ?? []));
  const settings = filters.flatMap((filter) => ["clean", "smudge", "process", "required"].map((key) => filter + key));
  const env = Object.fromEntries([
    ["GIT_CONFIG_COUNT", String(settings.length)],
    ["GIT_LITERAL_PATHSPECS", "1"],
    // A partial clone would fetch what it lacks, with the commands in its config.
    ["GIT_ALLOW_PROTOCOL", "none"],
    ...settings.flatMap((key, index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, key.endsWith("required") ? "false" : ""],
    ]),
  ]);
  const quiet = ["-c", "commit.gpgSign=false", "-c", "gc.auto=0", "-c", "maintenance.auto=false"];
  return (args: string[], input?: string) => git([...quiet, ...args], { cwd: root, env, input });
}

async function commitByRule(repository: Repository, { tool }: ScanReport, hunks: LabelledHunk[]): Promise<string[]> {
  const { root } = repository;
  const files = unique(hunks.map(({ file }) => file));
  const run = await gitWithoutFilters(repository);
  const filtered = (await run(["check-attr", "filter", "--", ...files]))
    .split("\n")
    .find((line) => !/: (unspecified|unset)$/.test(line));
  if (filtered)
    throw new SetupError(
      `fixhunt runs no git filter, so it cannot commit ${filtered}. Leave out --commit, and commit yourself.`,
    );
  const status = await run(["status", "--porcelain", "--ignore-submodules=all", "--", ...files]);
  if (status)
    throw new SetupError(
      `These files have uncommitted work, which the commits would include. Commit it first, or leave out --commit.\n${status}`,
    );
  // Without a name to commit under, it is better to stop before any file changes.
  await run(["var", "GIT_AUTHOR_IDENT"]);
  const sources = new Map(files.map((file) => [file, readFileSync(join(root, file), "utf8")]));
  const applied: LabelledHunk[] = [];
  const subjects: string[] = [];
  for (const [rule, ofRule] of groupBy(hunks, ({ rules }) => rules[0] ?? "the remaining rules")) {
    applied.push(...ofRule);
    const touched = new Set(ofRule.map(({ file }) => file));
    for (const [file, text] of withHunks(
      sources,
      applied.filter(({ file }) => touched.has(file)),
    ))
      writeFileSync(join(root, file), text);
    const others = unique(ofRule.flatMap(({ rules }) => rules.slice(1)));
    const subject = `Apply ${tool.id}'s fixes for ${rule}`;
    const body = others.length > 0 ? `\n\nSome of these lines also hold fixes for ${others.join(", ")}.` : "";
    await run(
      ["commit", "--quiet", "--no-verify", "--no-status", "--file=-", "--only", "--", ...touched],
      subject + body,
    );
    subjects.push(subject);
  }
  return subjects;
}

/** Applies a scan's verified patch to the tree that was scanned, and to no other. */
export async function applyScan(repository: Repository, report: ScanReport, commit: boolean): Promise<Applied> {
  const patch = report.patches.verified;
  if (!patch) throw new SetupError(`The last scan of ${repository.name} offered no verified patch.`);
  if (repository.fingerprint() !== report.fingerprint) {
    throw new SetupError(
      `${repository.name} has changed since it was scanned, so the patch is no longer verified. Scan it again.`,
    );
  }
  const hunks = report.hunks.filter(({ verified }) => verified);
  const commits = commit ? await commitByRule(repository, report, hunks) : [];
  if (!commit) await gitApart(["apply", "--whitespace=nowarn"], repository.root, repository.scratch, patch);
  return { files: unique(hunks.map(({ file }) => file)), hunks: hunks.length, commits };
}

import { readdirSync } from "node:fs";
import { changedFile, parseSource } from "../../src/changes/changed-file.js";
import { hunksIn } from "../../src/changes/hunks.js";
import { addProbes, noProbes } from "../../src/changes/probes.js";
import { extensionOf } from "../../src/core/program.js";
import { Language } from "../../src/language/language.js";
import { loadProjectSpec } from "../../src/language/project.js";
import { HIT_FOLDER, Runner } from "../../src/language/runner.js";
import { reachOf } from "../../src/oracle/reach.js";
import { openSandbox } from "../../src/toolchain/sandboxes/open.js";
import { host } from "./subjects.js";

export const syntaxOf = async (id: string) => ({ language: await Language.load(id), spec: loadProjectSpec(id) });

export const EVERY_TOKEN = /\w+|\S/g;

/** A file with probes, as if a fix had written each match of `pattern`. */
export function probedAt(syntax, file: string, text: string, pattern: RegExp, hitFolder: string, probed = noProbes()) {
  const tree = parseSource(syntax, file, text);
  const hunks = [...text.matchAll(pattern)].map(({ 0: added, index }) => ({
    hunk: { file, line: 1, removed: [], added: [added] },
    before: { start: index, end: index },
    after: { start: index, end: index + added.length },
  }));
  addProbes(probed, syntax, { file, before: tree, after: tree, hunks }, hitFolder);
  return {
    text: probed.files.get(file),
    reasons: hunks.flatMap(({ hunk }) => probed.unmeasured.get(hunk) ?? []),
    /** For each match, whether it ran, or why that is not known. */
    labels: (hits: Set<number>) =>
      hunks.map(({ hunk }) => probed.probes.get(hunk)?.every((it) => hits.has(it)) ?? probed.unmeasured.get(hunk)),
  };
}

export const hitsIn = (folder: string) => new Set(readdirSync(folder).map(Number));

/** Runs programs with probes in the sandbox. */
export async function probing(id: string, file: string) {
  const syntax = await syntaxOf(id);
  const runner = await Runner.open(syntax.language, await openSandbox(host), host);
  const program = (text: string) => ({ text, extension: extensionOf(file) });
  async function run(text: string, pattern: RegExp) {
    const probed = probedAt(syntax, file, text, pattern, HIT_FOLDER);
    const result = await runner.runProbed(program(probed.text), 20);
    if (!result) throw new Error(await runner.compile(program(probed.text)));
    return { ...result, reasons: probed.reasons, labels: probed.labels(result.hits) };
  }
  return {
    run,
    plain: (text: string) => runner.run(program(text), 0, 20),
    /** The lines on which a word that starts with `yes` did not count as run, or one with `no` did. */
    async mislabelled(text: string) {
      const pattern = /\b(yes|no)\d*\b/g;
      const { labels, stderr, status } = await run(text, pattern);
      if (status !== 0) throw new Error(stderr);
      return [...text.matchAll(pattern)].flatMap(({ 0: word, index }, place) =>
        labels[place] === word.startsWith("yes") ? [] : `${text.slice(index).split("\n")[0]}: ${labels[place]}`,
      );
    },
    async reach(original: string, fixed: string) {
      const plain = await runner.run(program(fixed), 0, 20);
      return reachOf({ language: syntax.language, runner }, program(original), fixed, plain);
    },
    /** What the fixed program prints with its probes. */
    async printed(original: string, fixed: string) {
      const probed = noProbes();
      addProbes(probed, syntax, changedFile(syntax, file, original, fixed, hunksIn(file, original, fixed)), HIT_FOLDER);
      return (await runner.runProbed(program(probed.files.get(file)), 20))?.stdout;
    },
  };
}

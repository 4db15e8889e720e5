import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { CORES } from "../src/core/machine.js";
import { packagePath } from "../src/core/paths.js";
import { bankedFindings } from "../src/triage/bank.js";
import { check } from "./checks.js";
import { type Figure, log, type Scope, shareOf } from "./figures.js";

/** A finding as a model labelled it. tests/data/labels/README.md defines the labels. */
interface Labelled {
  tool: string;
  version: string;
  rule: string;
  extension: string;
  program: string;
  options?: string | null;
  label: "A" | "B" | "C";
  cause: string;
}

type Checked = Labelled & { rank?: string; group?: string };

function pairFigures(name: string, found: Checked[]): Figure[] {
  const pairs = found.flatMap((a, at) =>
    found.slice(at + 1).flatMap((b) => (a.tool === b.tool ? [[a, b] as const] : [])),
  );
  const grouped = pairs.filter(([a, b]) => a.group === b.group);
  const alike = pairs.filter(([a, b]) => a.cause === b.cause);
  const right = grouped.filter((pair) => alike.includes(pair)).length;
  for (const [a, b] of pairs.filter((pair) => grouped.includes(pair) !== alike.includes(pair)))
    log(`${a.group === b.group ? "Joined" : "Split"}: ${a.rule} (${a.cause}) and ${b.rule} (${b.cause})`);
  return [
    shareOf(`${name}: pairs in one group that have one cause`, right, grouped.length, 0.85),
    shareOf(`${name}: pairs with one cause that are in one group`, right, alike.length, 0.85),
  ];
}

/** Gives each labelled program to `check`, and holds its rank and group against the labels. */
export async function labels(scope: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of ["training", "fresh"]) {
    const all: Labelled[] = JSON.parse(readFileSync(packagePath("tests", "data", "labels", `${name}.json`), "utf8"));
    const checked = await pLimit(CORES).map(
      all.filter(({ tool }) => scope.includes(tool)),
      async (it): Promise<Checked> => {
        const [finding] = (await check(it.rule, `${it.tool}@${it.version}`, it)).findings;
        return { ...it, rank: finding?.rank, group: finding?.group };
      },
    );
    const likely = checked.filter(({ rank }) => rank === "likely");
    const count = (some: Checked[], label: string) => some.filter((it) => it.label === label).length;
    const noise = shareOf(`${name}: likely findings that are C`, count(likely, "C"), likely.length, 0);
    figures.push(
      shareOf(`${name}: likely findings that are A`, count(likely, "A"), likely.length, 0.45),
      { ...noise, target: "at most 5%", met: count(likely, "C") <= 0.05 * likely.length },
      shareOf(`${name}: A findings that rank likely`, count(likely, "A"), count(checked, "A"), 0.8),
      ...pairFigures(
        name,
        checked.filter(({ group }) => group),
      ),
    );
  }
  return figures;
}

/** The bank's changes of behaviour whose two outputs both say something, and not the same. */
export async function reproducers(scope: Scope): Promise<Figure[]> {
  const changes = bankedFindings().filter(({ tool, after }) => after && scope.includes(tool.id));
  const showing = changes.filter(
    ({ before, after }) =>
      before.stdout.trim() && before.stdout !== after?.stdout && (after?.stdout.trim() || after?.status),
  );
  return [shareOf("Reproducers whose output shows the difference on both sides", showing.length, changes.length, 0.95)];
}

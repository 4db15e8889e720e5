import { unique } from "../../core/collections.js";
import type { Program } from "../../core/program.js";
import { type Batcher, type BatcherContext, type Pair, type PairRun, runOf, textsOf } from "../batch.js";
import { Compiler } from "./compiler.js";
import { headersUsedBy, includesOf, standardNamesIn } from "./headers.js";

/** Each costs as much as dozens of programs in a batch. */
const MAX_PROBES_PER_BATCH = 2;

/** The library names that a fix brings in without their header, with the includes that may still supply them. */
function includeRisk({ original, fixed }: Pair): string | undefined {
  if (fixed === null) return undefined;
  const [known, present] = [standardNamesIn(original.text), unique(includesOf(fixed)).sort()];
  const homeless = standardNamesIn(fixed).filter(
    (name) => !known.includes(name) && !headersUsedBy(name).some((header) => present.includes(header)),
  );
  return homeless.length > 0 ? `${homeless.sort()} ${present}` : undefined;
}

class CppBatcher implements Batcher {
  /** For each risk that was probed, whether the fixed program lacked an include. */
  private readonly lacksInclude = new Map<string | undefined, boolean>();

  constructor(private readonly compiler: Compiler) {}

  async sift(programs: Program[]): Promise<boolean[]> {
    const passed = await this.compiler.sift(unique(programs.map(({ text }) => text)));
    return programs.map(({ text }) => passed.has(text));
  }

  async run(pairs: Pair[]): Promise<PairRun[]> {
    const runs = await this.compiler.run(textsOf(pairs));
    await this.probeIncludes(pairs.filter(({ fixed }) => fixed !== null && runs.has(fixed)));
    return pairs.map((pair) => runOf(this.lacksInclude.get(includeRisk(pair)) ? { ...pair, fixed: null } : pair, runs));
  }

  /** A batch has every header, which hides a fix that forgets one. So the barest such programs are compiled alone. */
  private async probeIncludes(pairs: Pair[]): Promise<void> {
    const includeCount = ({ original }: Pair) => includesOf(original.text).length;
    let left = MAX_PROBES_PER_BATCH;
    for (const pair of pairs.toSorted((a, b) => includeCount(a) - includeCount(b))) {
      const risk = includeRisk(pair);
      if (risk === undefined || this.lacksInclude.has(risk)) continue;
      if (left-- === 0) return;
      const fails = !(await this.compiler.compilesAlone(pair.fixed ?? ""));
      this.lacksInclude.set(risk, fails && (await this.compiler.compilesAlone(pair.original.text)));
    }
  }
}

export const openBatcher = async (context: BatcherContext): Promise<Batcher> =>
  new CppBatcher(await Compiler.open(context));

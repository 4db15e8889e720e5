import DataLoader from "dataloader";
import pLimit from "p-limit";
import { uniqueBy, zip } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import { CORES } from "../core/machine.js";
import type { Program } from "../core/program.js";
import { lesserMutants, type Mutant } from "../generate/mutation.js";
import { confirm } from "../oracle/confirm.js";
import { classOf, sameDifference } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import { reduce } from "../reduce/reduce.js";
import type { Differing, Screen, Screened } from "../screen/screen.js";
import { type Cause, explains, isCosmetic, keyOf } from "../triage/cause.js";
import { causeOf, type Origin, toFinding } from "../triage/finding.js";

interface Suspect {
  mutant: Mutant;
  screened: Differing;
  origin: Origin;
  cause: Cause;
  /** Whether each of its mutations is known to be needed. */
  attributed: boolean;
}

/** A cause whose suspects fail to confirm this often is left alone: the screen is wrong about it. */
const MAX_ATTEMPTS = 3;
const REDUCED_TOGETHER = 6;
const PATIENCE_SECONDS = 2;

const isPlain = ({ cause, attributed }: Suspect) =>
  attributed && cause.hazards.length < 2 && !cause.contrived && !cause.cosmetic;

const signsIn = ({ cause }: Suspect) => cause.hazards.filter(({ sign }) => sign).length;

const simplestFirst = (a: Suspect, b: Suspect) =>
  Number(isPlain(b)) - Number(isPlain(a)) ||
  a.mutant.mutations.length - b.mutant.mutations.length ||
  Number(b.cause.class === "value") - Number(a.cause.class === "value") ||
  signsIn(a) - signsIn(b) ||
  a.mutant.text.length - b.mutant.text.length;

/** Turns the screen's many suspects into a few findings: one for each cause, reduced, then confirmed alone. */
export class Investigator {
  private readonly waiting = new Map<string, Suspect>();
  private readonly attempts = new Map<string, number>();
  private readonly known: Cause[] = [];
  private readonly shapes = new Set<string>();
  /** Joins what several reductions ask at the same moment into one batch. */
  private readonly batched: DataLoader<Program, Screened>;
  private readonly inTurn = pLimit(CORES);

  constructor(
    private readonly subject: Subject,
    screen: Screen,
    private readonly found: (finding: Finding) => void,
  ) {
    const maxBatchSize = subject.language.spec.harness.programs;
    this.batched = new DataLoader((programs) => screen([...programs]), { cache: false, maxBatchSize });
  }

  get unexamined(): number {
    return this.open().length;
  }

  /** Keeps the simplest suspect of each cause that is not yet explained. */
  nominate(
    mutant: Mutant,
    screened: Differing,
    { byDesign = false, attributed = mutant.mutations.length < 2 } = {},
  ): void {
    const { mutations, seed } = mutant;
    const origin: Origin = {
      source: seed.source,
      byDesign,
      hazards: [...new Set(mutations.map(({ hazard }) => hazard))].sort((a, b) => (a.id < b.id ? -1 : 1)),
      contrived: mutations.find(({ contrived }) => contrived)?.contrived,
    };
    const cause = causeOf(this.subject, mutant, { ...screened, ...screened.difference }, origin);
    const suspect = { mutant, screened, origin, cause, attributed };
    const rival = this.waiting.get(keyOf(cause));
    if (this.isOpen(suspect) && (!rival || simplestFirst(suspect, rival) < 0)) this.waiting.set(keyOf(cause), suspect);
  }

  /** Examines the suspects that promise the best rank. The others wait, as one of these often explains them. */
  async examinePlain(): Promise<void> {
    await this.examine(isPlain, Number.POSITIVE_INFINITY);
  }

  async examineAll(atMost: number): Promise<void> {
    await this.examinePlain();
    await this.attribute(this.open().filter(({ attributed }) => !attributed));
    await this.examine(() => true, atMost);
  }

  private isOpen({ cause }: Suspect): boolean {
    return (this.attempts.get(keyOf(cause)) ?? 0) < MAX_ATTEMPTS && !this.known.some((known) => explains(known, cause));
  }

  private open(): Suspect[] {
    for (const [key, suspect] of this.waiting) if (!this.isOpen(suspect)) this.waiting.delete(key);
    return [...this.waiting.values()].sort(simplestFirst);
  }

  /** Undoes the mutations of each stack in turn, and keeps the fewest that still give the difference. */
  private async attribute(stacks: Suspect[]): Promise<void> {
    for (const { cause } of stacks) this.waiting.delete(keyOf(cause));
    const least = await Promise.all(
      stacks.map(async ({ mutant, screened }) => {
        const lesser = lesserMutants(this.subject.language, mutant);
        const enough = zip(lesser, await this.screen(lesser)).find(
          (pair): pair is [Mutant, Differing] =>
            pair[1].verdict === "differs" && classOf(pair[1].difference) === classOf(screened.difference),
        );
        return enough ?? ([mutant, screened] as const);
      }),
    );
    // A seed that differs by itself was nominated when it was found.
    for (const [mutant, screened] of least)
      if (mutant.mutations.length > 0) this.nominate(mutant, screened, { attributed: true });
  }

  private async examine(wanted: (suspect: Suspect) => boolean, atMost: number): Promise<void> {
    for (let left = atMost; left > 0; ) {
      const open = this.open().filter(wanted);
      const independent = open.filter(
        ({ cause }, index) => !open.slice(0, index).some((other) => explains(other.cause, cause)),
      );
      // The first finding goes alone, to be on screen sooner.
      const group = independent.slice(0, Math.min(left, this.attempts.size === 0 ? 1 : REDUCED_TOGETHER));
      if (group.length === 0) return;
      left -= group.length;
      await this.settle(group);
    }
  }

  private async settle(group: Suspect[]): Promise<void> {
    const { subject } = this;
    for (const key of group.map(({ cause }) => keyOf(cause))) {
      this.waiting.delete(key);
      this.attempts.set(key, (this.attempts.get(key) ?? 0) + 1);
    }
    const programs = await Promise.all(group.map((suspect) => this.shrink(suspect)));
    const reduced = zip(group, programs).map(([suspect, program]) => ({
      ...suspect,
      program,
      shape: `${suspect.cause.class} ${subject.language.lexicon.shape(program.text).replace(/ +/g, "")}`,
      signed: suspect.cause.hazards.every(({ sign }) => !sign || new RegExp(sign).test(program.text)),
    }));
    // A suspect that lost its hazard's sign shows another cause, and is news only if it is the first of its class.
    const isNews = ({ signed, cause }: (typeof reduced)[number]) =>
      signed || ![...this.known, ...reduced.filter((other) => other.signed).map((other) => other.cause)].some((other) => other.class === cause.class && !other.contrived);
    // Different hazards often shrink to one program, and are then one cause.
    const fresh = uniqueBy(reduced.filter(isNews), ({ shape }) => shape).filter(({ shape }) => !this.shapes.has(shape));
    const confirmations = await Promise.all(fresh.map(({ program }) => this.inTurn(() => confirm(subject, program, PATIENCE_SECONDS))));
    for (const [{ program, origin, cause, shape }, { evidence }] of zip(fresh, confirmations)) {
      if (evidence?.before.status !== 0 || classOf(evidence) !== cause.class) continue;
      this.shapes.add(shape);
      this.found(toFinding(subject, program, evidence, origin));
    }
    this.known.push(...reduced.filter(({ shape, signed }) => signed && this.shapes.has(shape)).map(({ cause }) => cause));
  }

  private shrink({ mutant, screened, cause }: Suspect): Promise<Program> {
    const { language } = this.subject;
    const same = (result: Screened) =>
      result.verdict === "differs" &&
      sameDifference(result.difference, screened.difference) &&
      isCosmetic(language, result.before, result.after) === cause.cosmetic;
    const { text, extension } = mutant;
    return reduce(language, { text, extension }, async (programs) => (await this.screen(programs)).map(same));
  }

  private screen(programs: Program[]): Promise<Screened[]> {
    return Promise.all(programs.map((program) => this.batched.load(program)));
  }
}

import DataLoader from "dataloader";
import pLimit from "p-limit";
import { zip } from "../core/collections.js";
import type { Finding } from "../core/finding.js";
import { CORES } from "../core/machine.js";
import type { Program } from "../core/program.js";
import { lesserMutants, type Mutant } from "../generate/mutation.js";
import { Arsenal } from "../generate/mutator.js";
import { confirm } from "../oracle/confirm.js";
import { classOf, sameDifference } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import { reduceFurther } from "../reduce/proposals.js";
import { reduce } from "../reduce/reduce.js";
import type { Differing, Screen, Screened } from "../screen/screen.js";
import { isCosmetic } from "../triage/cause.js";
import { Explanations, shows } from "../triage/explanations.js";
import { toFinding } from "../triage/finding.js";
import { purposeOf } from "../triage/rank.js";
import type { Help } from "./imagination.js";
import { isPromising, type Suspect, Suspects, suspectOf } from "./suspects.js";

const REDUCED_TOGETHER = 6;
const PATIENCE_SECONDS = 2;

/** Turns the screen's many suspects into a few findings: one for each cause, reduced, then confirmed alone. */
export class Investigator {
  private readonly explanations: Explanations;
  private readonly suspects: Suspects;
  /** Joins what several reductions ask at the same moment into one batch. */
  private readonly batched: DataLoader<Program, Screened>;
  private hasExamined = false;
  private readonly isMeantToChange: boolean;
  private sawChange = false;

  constructor(
    private readonly subject: Subject,
    screen: Screen,
    private readonly help: Help | undefined,
    private readonly found: (finding: Finding) => void,
  ) {
    this.explanations = new Explanations(subject.language);
    this.isMeantToChange = purposeOf(subject) !== undefined;
    this.suspects = new Suspects(this.explanations);
    const maxBatchSize = subject.language.spec.harness.programs;
    this.batched = new DataLoader((programs) => screen([...programs]), { cache: false, maxBatchSize });
  }

  get unexamined(): number {
    return this.suspects.leaders().length;
  }

  nominate(mutant: Mutant, screened: Differing, { byDesign = false, attributed = false } = {}): void {
    const { stdout } = screened.before;
    if (mutant.mutations.some(({ hazard }) => hazard.prints && !stdout.includes(hazard.prints))) return;
    if (this.isMeantToChange && screened.difference.kind === "behaviour") {
      // One example of an intended change is enough.
      if (this.sawChange) return;
      this.sawChange = true;
    }
    const suspect = suspectOf(this.subject, mutant, screened, byDesign);
    this.suspects.add(attributed ? { ...suspect, attributed } : suspect);
  }

  /** Examines the suspects that promise the best rank. The others wait, as one of these often explains them. */
  async examinePromising(): Promise<void> {
    await this.examine(isPromising, Number.POSITIVE_INFINITY);
  }

  async examineAll(atMost: number): Promise<void> {
    await this.examinePromising();
    await this.attribute(this.suspects.takeStacks());
    await this.examine(({ attributed }) => attributed, atMost);
  }

  /** Undoes the mutations of each stack in turn, and keeps the fewest that still give the difference. */
  private async attribute(stacks: Suspect[]): Promise<void> {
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
    for (const [mutant, screened] of least) {
      // A seed that differs by itself was nominated when it was found.
      if (mutant.mutations.length > 0) this.nominate(mutant, screened, { attributed: true });
    }
  }

  private async examine(wanted: (suspect: Suspect) => boolean, atMost: number): Promise<void> {
    for (let left = atMost; left > 0; ) {
      // The first finding goes alone, to be on screen sooner.
      const size = Math.min(left, this.hasExamined ? REDUCED_TOGETHER : 1);
      const group = this.independent(this.suspects.leaders().filter(wanted)).slice(0, size);
      if (group.length === 0) return;
      this.hasExamined = true;
      left -= group.length;
      for (const suspect of group) this.suspects.take(suspect);
      await this.confirmAll(this.independent(await Promise.all(group.map((suspect) => this.shrink(suspect)))));
    }
  }

  /** The suspects that neither a finding nor an earlier suspect in the list explains. */
  private independent(suspects: Suspect[]): Suspect[] {
    const supposed = new Explanations(this.subject.language, this.explanations);
    return suspects.filter((suspect) => {
      if (supposed.covers(suspect)) return false;
      supposed.add(suspect);
      return true;
    });
  }

  private async confirmAll(suspects: Suspect[]): Promise<void> {
    const { subject } = this;
    const confirmations = await pLimit(CORES).map(suspects, ({ mutant }) => confirm(subject, mutant, PATIENCE_SECONDS));
    for (const [suspect, { evidence }] of zip(suspects, confirmations)) {
      if (evidence?.before.status !== 0 || classOf(evidence) !== suspect.cause.class) continue;
      this.explanations.add(suspect);
      this.found(toFinding(subject, suspect.mutant, evidence, suspect.origin));
    }
  }

  private async shrink(suspect: Suspect): Promise<Suspect> {
    const { language } = this.subject;
    const { mutant, screened, cause } = suspect;
    const failing = new Map([[mutant.text, screened]]);
    const stillFails = async (programs: Program[]) =>
      zip(programs, await this.screen(programs)).map(([{ text }, result]) => {
        if (result.verdict !== "differs" || !sameDifference(result.difference, screened.difference)) return false;
        failing.set(text, result);
        return isCosmetic(language, result.before, result.after) === cause.cosmetic;
      });
    const { extension, options, seed } = mutant;
    const program = await reduce(language, { text: mutant.text, extension, options }, stillFails);
    const { models, sendCode } = this.help ?? {};
    const { fixed, before, after } = failing.get(program.text) ?? screened;
    const failsAlike = async (programs: Program[]) =>
      zip(programs, await stillFails(programs)).map(([{ text }, fails]) => {
        const seen = failing.get(text);
        return fails && seen?.before.stdout === before.stdout && seen.after?.stdout === after?.stdout;
      });
    const asksModel = models && isPromising(suspect) && (sendCode || seed.source !== "user");
    const { text } = asksModel
      ? await reduceFurther(models, language, { program, fixed }, { stillFails, failsAlike })
      : program;
    const reduced = (mutations: Mutant["mutations"]) =>
      suspectOf(this.subject, { ...mutant, text, mutations }, failing.get(text) ?? screened, suspect.origin.byDesign);
    // Where reduction took a hazard's sign away and left another's, that other one is the cause.
    const shown = Arsenal.of(language).hazards.find(({ hazard }) => shows(reduced([]), hazard))?.hazard;
    const isLost = ({ sign }: Suspect["cause"]["hazards"][number]) => sign && !new RegExp(sign).test(text);
    return reduced(mutant.mutations.map((it) => (shown && isLost(it.hazard) ? { ...it, hazard: shown } : it)));
  }

  private screen(programs: Program[]): Promise<Screened[]> {
    return Promise.all(programs.map((program) => this.batched.load(program)));
  }
}

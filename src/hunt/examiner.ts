import DataLoader from "dataloader";
import { RANKS } from "../core/finding.js";
import type { Program } from "../core/program.js";
import { type Identity, identify, type Witness } from "../identity/identify.js";
import { purposesOf } from "../identity/purpose.js";
import { isPrintedForm } from "../identity/symptoms.js";
import { LAYOUT_MECHANISMS } from "../language/trait-spec.js";
import type { Subject } from "../oracle/subject.js";
import { polish, type Specimen } from "../reduce/polish.js";
import type { Screen, Screened } from "../screen/screen.js";
import type { Models } from "../services/models/models.js";

const LAYOUT: readonly string[] = LAYOUT_MECHANISMS;

/** Polishes and identifies programs that differ. What several of them ask at the same moment goes in one batch. */
export class Examiner {
  private readonly screening: DataLoader<Program, Screened>;
  private readonly typing: DataLoader<Program, string | null, string>;

  constructor(
    private readonly subject: Subject,
    screen: Screen,
  ) {
    const maxBatchSize = subject.language.spec.harness.programs;
    this.screening = new DataLoader((programs) => screen([...programs]), { cache: false, maxBatchSize });
    this.typing = new DataLoader((programs) => subject.runner.typeErrors([...programs]), {
      cache: false,
      maxBatchSize,
    });
  }

  readonly screen: Screen = (programs) => Promise.all(programs.map((program) => this.screening.load(program)));

  async typeErrorOf(program: Program): Promise<string | undefined> {
    return (await this.typing.load(program)) ?? undefined;
  }

  /** As far as the screen can tell. It has no text for a fix that the linter took back. */
  identify(specimen: Specimen, typeError?: string): Identity {
    const { language, linter } = this.subject;
    return identify({ ...this.witnessOf(specimen), typeError }, language, linter.spec);
  }

  polish(start: Specimen, models?: Models): Promise<Specimen> {
    const { language } = this.subject;
    const isSpelling = (specimen: Specimen) => isPrintedForm(this.witnessOf(specimen), language);
    const isIntended = (specimen: Specimen) => this.identify(specimen).rank === "intended";
    // A shorter program may show only what the rule is for, or only a spelling, and that is no longer the bug.
    // But an intended change can pass for a fault of layout until that layout is gone.
    const isPlainBug = ({ rank, mechanism }: Identity) => rank !== "intended" && !LAYOUT.includes(mechanism);
    const mayTurnIntended = this.hasPurpose && isPlainBug(this.identify(start));
    const wasSpelling = isSpelling(start);
    return polish(start, {
      language,
      models,
      screen: this.screen,
      isIllTyped: (programs) => Promise.all(programs.map(async (it) => Boolean(await this.typeErrorOf(it)))),
      isAlike: (specimen) => isSpelling(specimen) === wasSpelling && !(mayTurnIntended && isIntended(specimen)),
      isAsGood: (specimen, other) => {
        const [its, others] = [this.identify(specimen), this.identify(other)];
        return its.group === others.group && RANKS.indexOf(its.rank) <= RANKS.indexOf(others.rank);
      },
    });
  }

  private get hasPurpose(): boolean {
    const { linter, rule } = this.subject;
    return purposesOf(linter.spec, [rule.id]).length > 0;
  }

  private witnessOf({ program, screened }: Specimen): Witness {
    const { fixed, before, after, difference } = screened;
    const about = { rule: this.subject.rule.id, extension: program.extension, program: program.text };
    return { ...about, ...difference, fixed, before, after, complaint: null };
  }
}

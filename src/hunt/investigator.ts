import pLimit from "p-limit";
import { uniqueBy, zip } from "../core/collections.js";
import { betterWitness, type Finding } from "../core/finding.js";
import { CORES } from "../core/machine.js";
import { lesserMutants, type Mutant } from "../generate/mutation.js";
import { Traits } from "../language/traits.js";
import { confirm } from "../oracle/confirm.js";
import { classOf } from "../oracle/difference.js";
import type { Subject } from "../oracle/subject.js";
import type { Differing, Screen } from "../screen/screen.js";
import { toFinding } from "../triage/finding.js";
import { Examiner } from "./examiner.js";
import type { Help } from "./imagination.js";
import { isPromising, type Lead, Leads } from "./leads.js";
import { hazardsOf, type Suspect, Suspects } from "./suspects.js";

const POLISHED_TOGETHER = 6;
const SECOND_LOOKS = 1 / 4;
const PATIENCE_SECONDS = 2;

/** Turns the screen's many suspects into a few findings: one for each bug, polished, then confirmed alone. */
export class Investigator {
  private readonly suspects = new Suspects();
  private readonly leads = new Leads();
  private readonly examiner: Examiner;
  private readonly findings = new Map<string, Finding>();

  /** `found` hears of a bug again if a later witness ranks higher. */
  constructor(
    private readonly subject: Subject,
    screen: Screen,
    private readonly help: Help | undefined,
    private readonly found: (finding: Finding) => void,
  ) {
    this.examiner = new Examiner(subject, screen);
  }

  get confirmed(): number {
    return this.findings.size;
  }

  get unexamined(): number {
    return this.leads.open().filter(({ guess }) => this.leads.isNews(guess)).length;
  }

  nominate(program: Mutant, screened: Differing, attributed = program.mutations.length < 2): void {
    const { stdout } = screened.before;
    if (program.mutations.some(({ hazard }) => hazard.prints && !stdout.includes(hazard.prints))) return;
    this.suspects.add({ program, screened, attributed });
  }

  /** Examines the suspects that promise a new bug of the best rank. The others wait, as they often show the same. */
  async examinePromising(): Promise<void> {
    await this.examine((lead) => isPromising(lead) && this.leads.isNews(lead.guess), Number.POSITIVE_INFINITY);
  }

  async examineAll(atMost: number): Promise<void> {
    await this.attribute(this.suspects.takeStacks());
    await this.examinePromising();
    await this.examine((lead) => this.leads.isNews(lead.guess), atMost);
    // One that looks like a known bug is sometimes another, once the layout of its seed is gone.
    await this.examine(() => true, Math.ceil(atMost * SECOND_LOOKS));
  }

  /** Undoes the mutations of each stack in turn, and keeps the fewest that still give the difference. */
  private async attribute(stacks: Suspect[]): Promise<void> {
    const least = await Promise.all(
      stacks.map(async ({ program, screened }) => {
        const lesser = lesserMutants(this.subject.language, program);
        const enough = zip(lesser, await this.examiner.screen(lesser)).find(
          (pair): pair is [Mutant, Differing] =>
            pair[1].verdict === "differs" && classOf(pair[1].difference) === classOf(screened.difference),
        );
        return enough ?? ([program, screened] as const);
      }),
    );
    // A seed that differs by itself was nominated when it was found.
    for (const [mutant, screened] of least) if (mutant.mutations.length > 0) this.nominate(mutant, screened, true);
  }

  private async leadFrom(suspect: Suspect): Promise<Lead[]> {
    const { language } = this.subject;
    const { program, screened } = suspect;
    const typeError = await this.examiner.typeErrorOf(program);
    if (typeError && language.needsTypes(program.extension)) return [];
    const guess = this.examiner.identify(suspect, typeError);
    const traits = Traits.of(language).tellingIn(language.parse(program));
    return [{ ...suspect, guess, look: [guess.group, guess.rank, classOf(screened.difference), ...traits].join(" ") }];
  }

  private async examine(wanted: (lead: Lead) => boolean, atMost: number): Promise<void> {
    this.leads.add((await Promise.all(this.suspects.takeAttributed().map((it) => this.leadFrom(it)))).flat());
    for (let left = atMost; left > 0; ) {
      // The first finding goes alone, to be on screen sooner.
      const size = Math.min(left, this.findings.size > 0 ? POLISHED_TOGETHER : 1);
      const leads = uniqueBy(this.leads.open().filter(wanted), ({ guess }) => guess.group).slice(0, size);
      if (leads.length === 0) return;
      left -= leads.length;
      for (const lead of leads) this.leads.take(lead);
      await this.confirmAll(await Promise.all(leads.map((lead) => this.polish(lead))));
    }
  }

  private async polish(lead: Lead) {
    const { models, sendCode } = this.help ?? {};
    const { text, extension, options, seed } = lead.program;
    const asksModel = isPromising(lead) && (sendCode || seed.source !== "user");
    const start = { program: { text, extension, options }, screened: lead.screened };
    const specimen = await this.examiner.polish(start, asksModel ? models : undefined);
    const identity = this.examiner.identify(specimen, await this.examiner.typeErrorOf(specimen.program));
    return { lead, identity, ...specimen };
  }

  private async confirmAll(polished: Awaited<ReturnType<Investigator["polish"]>>[]): Promise<void> {
    const { subject, leads } = this;
    const news = uniqueBy(
      polished.filter(({ identity }) => leads.isNews(identity)),
      ({ identity }) => identity.group + identity.rank,
    );
    const confirmations = await pLimit(CORES).map(news, ({ program }) => confirm(subject, program, PATIENCE_SECONDS));
    for (const [{ lead, identity, program, screened }, { evidence }] of zip(news, confirmations)) {
      if (evidence?.before.status !== 0 || classOf(evidence) !== classOf(screened.difference)) continue;
      leads.settle(lead, identity);
      const hazards = hazardsOf(lead).map(({ id, about }) => ({ id, about }));
      this.report(toFinding(subject, program, evidence, { source: lead.program.seed.source, hazards }));
    }
    for (const { lead, identity } of polished) if (!leads.isNews(identity)) leads.settle(lead, identity);
  }

  private report(finding: Finding): void {
    const known = this.findings.get(finding.id);
    if (known && (known.rank === finding.rank || betterWitness(known, finding) === known)) return;
    this.findings.set(finding.id, finding);
    this.found(finding);
  }
}

/** The search time of one rule: what it gets in any case, and what it may add while it finds new bugs. */
export interface Slice {
  share: number;
  seconds: number;
  overtime: number;
}

/** Leaves room for starting, and for the last rules, within ten minutes. */
const WHOLE_SWEEP_SECONDS = 550;
const SHARE_LIMITS = { least: 0.2, most: 60 };
const GUARANTEED = 0.6;
const MAX_OVERTIME = 3;
/** The weight of the past in the estimate of what a second of search costs with its seeding and confirming. */
const MEMORY = 0.95;

/** Shares a sweep's time among its rules. What quiet rules leave goes to those that still yield. */
export class Schedule {
  private saved = 0;
  private granted = 1;
  private spent = 2;

  /** Without `secondsPerRule`, shares are sized so that `rules` fit the time that a whole linter gets. */
  constructor(
    private rules: number,
    /** Changes as workers come and go. */
    public lanes: number,
    private readonly secondsPerRule: number | undefined,
    private readonly seconds: number,
  ) {}

  static for(rules: { left: number; inLinter: number }, lanes: number, secondsPerRule?: number): Schedule {
    return new Schedule(rules.left, lanes, secondsPerRule, (WHOLE_SWEEP_SECONDS * rules.left) / rules.inLinter);
  }

  next(elapsedSeconds: number): Slice {
    const fair =
      (((this.seconds - elapsedSeconds) * this.lanes) / Math.max(this.lanes, this.rules--)) *
      (this.granted / this.spent);
    const share = this.secondsPerRule ?? Math.min(SHARE_LIMITS.most, Math.max(SHARE_LIMITS.least, fair));
    const seconds = share * GUARANTEED;
    return { share, seconds, overtime: Math.min(share * MAX_OVERTIME, share - seconds + Math.max(0, this.saved)) };
  }

  /** `searched` is zero for a rule that could not be hunted; `took` includes seeding and confirming. */
  record({ share }: Slice, searched: number, took: number): void {
    if (searched > 0) this.saved = Math.max(0, this.saved + share - searched);
    this.granted = this.granted * MEMORY + share;
    this.spent = this.spent * MEMORY + took;
  }
}

interface Benchmarked {
  /** The release on which a mended bug must be gone. */
  later: string;
  huntSeconds: number;
  rediscovered: number;
  timesBaseline: number;
  covered: number;
  /** A file that lists the rules with a fix, where the linter does not say. */
  fixingRules?: string;
  /** Rules of many kinds, for measuring speed. */
  varied: string;
}

export const LINTERS: Record<string, Benchmarked> = {
  ruff: {
    later: "0.16.9",
    huntSeconds: 10,
    rediscovered: 0.85,
    timesBaseline: 200,
    covered: 0.95,
    varied:
      "B009 FURB136 E713 F541 FURB105 FURB110 FURB188 ISC001 PIE800 PLC0208 PLR5501 PTH123 Q000 RET505 RSE102 RUF010 SIM114 SIM910 UP006 UP034",
  },
};

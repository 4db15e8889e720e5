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

const JAVASCRIPT = { huntSeconds: 10, rediscovered: 0.8, timesBaseline: 50 };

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
  biome: {
    ...JAVASCRIPT,
    later: "2.6.12",
    covered: 0.95,
    varied: "complexity/useFlatMap complexity/noExtraBooleanCast style/useExponentiationOperator",
  },
  eslint: {
    ...JAVASCRIPT,
    later: "10.17.0",
    covered: 0.95,
    varied: "dot-notation prefer-template operator-assignment",
  },
  oxlint: {
    ...JAVASCRIPT,
    later: "1.100.0",
    covered: 0.85,
    varied: "eslint/prefer-template unicorn/prefer-string-slice unicorn/no-zero-fractions",
  },
  unicorn: {
    ...JAVASCRIPT,
    later: "65.0.1",
    covered: 0.85,
    varied: "unicorn/prefer-at unicorn/prefer-includes unicorn/prefer-string-slice",
  },
  rubocop: {
    later: "1.39.0",
    huntSeconds: 10,
    rediscovered: 0.65,
    timesBaseline: 50,
    covered: 0.75,
    varied: "Style/NegatedIf Style/SymbolProc Style/RedundantParentheses",
  },
  "golangci-lint": {
    later: "2.12.2",
    huntSeconds: 30,
    rediscovered: 0.65,
    timesBaseline: 5,
    covered: 0.75,
    varied: "staticcheck/S1002 modernize/rangeint",
  },
  "clang-tidy": {
    later: "22.1.0",
    huntSeconds: 60,
    rediscovered: 0.65,
    timesBaseline: 10,
    covered: 0.75,
    fixingRules: "tests/data/clang-tidy-fixing-checks.txt",
    varied: "readability-simplify-boolean-expr readability-container-size-empty",
  },
};

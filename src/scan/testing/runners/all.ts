import { ctest } from "./ctest.js";
import { goTest } from "./go.js";
import { jest, mocha, nodeTest, tape, vitest } from "./javascript.js";
import { pytest, unittest } from "./python.js";
import { minitest, rakeTest, rspec, testUnit } from "./ruby.js";
import { tox } from "./tox.js";

/** In the order in which they are looked for. */
export const ALL_RUNNERS = [
  tox,
  pytest,
  unittest,
  vitest,
  jest,
  mocha,
  nodeTest,
  tape,
  ctest,
  rspec,
  minitest,
  testUnit,
  rakeTest,
  goTest,
];

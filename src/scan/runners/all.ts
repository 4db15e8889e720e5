import { ctest } from "./ctest.js";
import { goTest } from "./go.js";
import { jest, mocha, nodeTest, tape, vitest } from "./javascript.js";
import { pytest, unittest } from "./python.js";
import { minitest, rakeTest, rspec } from "./ruby.js";

/** In the order in which they are looked for. */
export const ALL_RUNNERS = [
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
  rakeTest,
  goTest,
];

// What the ESLint scripts share. Their first argument is ESLint's executable.
const { realpathSync } = require("node:fs");
const { createRequire } = require("node:module");

/** Loads from the ESLint under test, which may be a checkout. */
exports.load = createRequire(realpathSync(process.argv[2]));
exports.config = require("./eslint.config.cjs");

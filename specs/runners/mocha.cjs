// A reporter that records each test. None of mocha's own shows retries and survives a crash.
const { openSync, writeSync } = require("node:fs");

const records = openSync(`${process.env.FIXHUNT_REPORT}.records`, "a");
const write = (entry) => writeSync(records, `${JSON.stringify(entry)}\n`);

module.exports = function Recorder(runner) {
  const record = (outcome) => (test, error) => {
    const fullName = test.fullTitle();
    const owner = fullName.slice(0, -test.title.length).trim();
    write({
      id: owner ? `${owner}::${test.title}` : test.title,
      name: test.title,
      fullName,
      file: test.file ?? undefined,
      outcome,
      error: error ? `${error.message}\n${error.stack}` : "",
      wasRetried: outcome === "passed" && test.currentRetry() > 0,
      isUnstarted: test.title === "Uncaught error outside test suite",
    });
    if (error) console.error(error.stack);
  };
  runner.on("pass", record("passed")).on("fail", record("failed")).on("pending", record("skipped"));
  runner.on("end", () => write({ totals: { passed: runner.stats.passes, failed: runner.stats.failures } }));
};

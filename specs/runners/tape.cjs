// tape has no option to leave tests out.
const { readFileSync } = require("node:fs");

const without = new Set(readFileSync(`${process.env.FIXHUNT_REPORT}.without`, "utf8").split("\n"));
const { prototype } = require.main.require("../").Test;
const { run } = prototype;

prototype.run = function () {
  if (without.has(this.name)) this._skip = true;
  return run.call(this);
};

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/paths.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { serving } from "../support/server.js";

const READS_IN_THE_LOOP = `open("n.txt", "w").write("a\\nb")
with open("n.txt") as f:
    print([list(f) for line in f.readlines()])
`;
const OVERRIDES_READLINES = `class Upper:
    def readlines(self):
        return ["A"]
    def __iter__(self):
        return iter(["a"])
open("n.txt", "w").write("a")
with open("n.txt") as f:
    f.readlines = Upper().readlines
    print([line for line in f.readlines()])
`;

test("dismissing one bug of a rule hides no other, and both keep their reproducers", async () => {
  freshHome();
  const check = async (text: string) => (await fixhuntJson("check", "FURB129", fileWith("a.py", text))).findings[0];
  const { id } = await check(READS_IN_THE_LOOP);
  await (await serving()).api("PUT", `/api/findings/${id}/status`, { state: "dismissed" });
  expect((await check(READS_IN_THE_LOOP)).status).toEqual({ state: "dismissed" });
  const other = await check(OVERRIDES_READLINES);
  expect(other.status).toBeUndefined();
  expect((await fixhuntJson("show", other.id)).program).toBe(other.program);
});

/** A copy of the plugin, and a way to make its fix evaluate the receiver twice. */
function plugin() {
  const acme = JSON.parse(readFileSync(packagePath("tests/data/acme.json"), "utf8"));
  const checkout = join(scratchFolder(), "plugin");
  cpSync(packagePath("tests/data", acme.checkout), checkout, { recursive: true });
  const rule = join(checkout, "lib/rules/prefer-includes.js");
  const regress = () =>
    writeFileSync(
      rule,
      readFileSync(rule, "utf8").replace(
        /`\$\{missing.*`/,
        // biome-ignore lint/suspicious/noTemplateCurlyInString: the plugin's source
        "`${missing?'!':'!!'}((${sc.getText(call.callee.object)}) != null && ${head}includes(${args}))`",
      ),
    );
  return { toolFile: fileWith("acme.json", JSON.stringify({ ...acme, checkout })), regress };
}

test.each(["this release", "a release that did not polish"])(
  "a baseline that %s made does not accept a new bug of its rule",
  async (maker) => {
    freshHome();
    const { toolFile, regress } = plugin();
    const path = join(scratchFolder(), "baseline.json");
    const seed = fileWith("masked.mjs", "const q = [[1], [2]];\nconsole.log(q.shift().indexOf(1) !== -1);\n");
    const hunt = ["hunt", "acme/prefer-includes", "--tool-file", toolFile, "--baseline", path, "--no-newest"];
    hunt.push("--seed", "1", "--programs", "600");
    if (maker === "this release") await fixhunt(...hunt, "--update-baseline");
    else cpSync(packagePath("tests/data/baselines/format-2-acme.json"), path);
    if (maker === "this release") expect((await fixhunt(...hunt, "--fail-on", "new")).exitCode).toBe(0);

    regress();
    const [masked] = (await fixhuntJson("check", "acme/prefer-includes", seed, "--tool-file", toolFile)).findings;
    const { exitCode, findings } = await fixhuntJson(...hunt, "--seeds", seed, "--fail-on", "new");
    expect([exitCode, findings.find(({ group }) => group === masked.group)?.standing]).toEqual([1, "new"]);
  },
);

import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { cacheFolder, packagePath } from "../../src/core/paths.js";
import { openSubject } from "../../src/hunt/open.js";
import { freshHome, scratchFolder } from "../report/scratch.js";
import { openFolder } from "../sandbox/support.js";
import { fileWith, fixhunt, fixhuntJson } from "../support/cli.js";
import { host, subjectFor } from "../support/subjects.js";

const LINES = { format: "regex", records: "^(?<id>\\w+)$", fields: { id: "{id}" } };
const BUG = "print(int(-3) ** 2)\n";
const checkOf = (text: string) => ["check", "UP018", fileWith("main.py", text), "--tool", "ruff@0.9.6"];
const { runner, linter } = await subjectFor("UP018", "ruff@0.9.6");

/** Gives one test a cache of its own, with the shared one's sandbox. */
async function ownCache(): Promise<string> {
  const cache = openFolder();
  await execa("cp", ["-a", join(cacheFolder(), "bubblewrap"), cache], { reject: false });
  freshHome();
  vi.stubEnv("FIXHUNT_CACHE", cache);
  return cache;
}

describe("a half-installed linter", () => {
  test("leaves nothing after the next command", async () => {
    const cache = await ownCache();
    const temporary = scratchFolder();
    const pip = fileWith("python3", '#!/bin/sh\nmktemp -d && kill -9 "$PPID"\n', 0o755);
    const killed = await execa(process.execPath, [packagePath("dist", "fixhunt.cjs"), "tools", "install", "ruff"], {
      env: { PATH: `${join(pip, "..")}:/usr/bin:/bin`, TMPDIR: temporary },
      reject: false,
    });
    expect([killed.signal, readdirSync(join(cache, "scratch")).length]).toEqual(["SIGKILL", 1]);
    await fixhunt("findings");
    expect([...readdirSync(join(cache, "scratch")), ...readdirSync(temporary)]).toEqual([]);
  });

  test("that still has its size is installed again", async () => {
    const cache = await ownCache();
    const folder = join(cache, "tools", "ruff-0.9.6");
    await execa("cp", ["-a", "--parents", "tools/ruff-0.9.6", cache], { cwd: join(linter.mounts[0], "../..") });
    const bin = join(folder, "bin", "ruff");
    const { size } = statSync(bin);
    for (const length of [2 ** 20, size]) truncateSync(bin, length);
    expect(await fixhunt(...checkOf(BUG))).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("The cached ruff 0.9.6 is damaged"),
    });
  });
});

describe("a linter that hangs", () => {
  async function toyThatHangs(condition: string) {
    const folder = openFolder();
    const spec = {
      ...JSON.parse(readFileSync(packagePath("tools", "ruff.json"), "utf8")),
      id: "toy",
      timeoutSeconds: 1,
      catalogue: { argv: ["echo", "rule"], reader: LINES },
      fix: { argv: ["{bin}", "{files}"] },
    };
    const [bin, file] = [join(folder, "toy"), join(folder, "toy.json")];
    writeFileSync(file, JSON.stringify(spec));
    const script = `[ "$1" = --version ] && exec echo 1.2.3\n${condition} && exec sleep 600\nsed -i s/1/2/ "$@"`;
    writeFileSync(bin, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const { linter, selection } = await openSubject("rule", { tool: "toy", toolFile: [file], bin }, host);
    return (...texts: string[]) =>
      linter.fix(
        selection,
        texts.map((text) => ({ text, extension: "py" })),
      );
  }

  test("on one program has crashed on that one alone, and on all is a broken set-up", async () => {
    const [onOne, onAll] = await Promise.all(['grep -q hang "$@"', "true"].map(toyThatHangs));
    await Promise.all([
      expect(onOne("1", "hang")).resolves.toMatchObject([{ text: "2" }, { kind: "crash" }]),
      expect(onAll(...Array(50).fill("1"))).rejects.toThrow("hangs even on an empty file"),
    ]);
  });
});

const canMount = !(await execa("unshare", ["-rm", "mount", "-t", "tmpfs", "none", "/mnt"], { reject: false })).failed;

test.runIf(canMount)("a full disk is named, and loses no finding", async () => {
  const script = `
    mount -t tmpfs -o size=1m none "$0" && export FIXHUNT_HOME="$0/home"
    "$@" >/dev/null
    mkdir -p "$0/cache/scratch"; cat /dev/zero >"$0/ballast" 2>/dev/null
    "$@" 2>&1; echo "exit $?"
    FIXHUNT_HOME="$OTHER" FIXHUNT_CACHE="$0/cache" "$1" "$2" risk "$PROJECT" 2>&1; echo "exit $?"
    ls "$0/cache/scratch"; rm "$0/ballast"
    "$1" "$2" findings`;
  const command = [process.execPath, packagePath("dist", "fixhunt.cjs"), ...checkOf(BUG)];
  const env = { OTHER: scratchFolder(), PROJECT: packagePath("examples", "inventory"), NO_COLOR: "1" };
  // Under root, programs run as another user, whom a new user namespace would not know.
  const flags = process.getuid() === 0 ? "-m" : "-rm";
  const { stdout } = await execa("unshare", [flags, "sh", "-c", script, scratchFolder(), ...command], { env });
  expect(stdout).toMatch(
    /^.*Nothing stored is lost.*\nexit 2\n.*no space.*\nA disk is full.*\nexit 2\n\w{10} .*UP018.*$/,
  );
});

test("four hunts at once share a new store", async () => {
  freshHome();
  const hunt = (seed: number) =>
    fixhuntJson("hunt", "UP018", "--tool", "ruff@0.9.6", "--programs", "200", "--no-newest", "--seed", `${seed}`);
  const found = (await Promise.all([1, 1, 2, 3].map(hunt))).map(({ findings }) => findings.map(({ id }) => id));
  const stored = (await fixhuntJson("findings", "--all")).findings;
  expect(found.map((ids) => ids.length)).not.toContain(0);
  expect(new Set(stored.map(({ id }) => id))).toEqual(new Set(found.flat()));
  for (const { sheet, program } of stored) expect(readFileSync(join(sheet, "../input.py"), "utf8")).toBe(program);
});

test.each([
  ["forks without end", "import os, time\nwhile os.fork(): pass\ntime.sleep(99)", { error: "BlockingIOError" }],
  ["fills memory", "x = []\nwhile True: x.append(bytes(2 ** 26))", { error: "MemoryError" }],
  ["fills the disk", "while True: open('/tmp/a', 'ab').write(bytes(2 ** 24))", { error: "OSError" }],
  ["floods stdout", "while True: print('x' * 999)", { status: "hang" }],
])("alone, a program that %s ends by itself", async (_, text, observed) => {
  expect(await runner.run({ text, extension: "py" }, 0, 60)).toMatchObject(observed);
});

import { beforeAll, describe, expect, test } from "vitest";
import { CHECKS, type Trial, trialOf } from "../../src/hunt/conformance.js";
import { openSubject, openTool, subjectOf } from "../../src/hunt/open.js";
import { containment } from "../language/containment.js";
import { fileWith, fixhuntJson } from "../support/cli.js";
import { host } from "../support/subjects.js";

const program = (text: string) => ({ text, extension: "rb" });
let trial: Trial;
beforeAll(async () => {
  trial = await trialOf(await openTool({ tool: "rubocop" }, host));
});

describe("rubocop", () => {
  test.each(CHECKS)("$name", ({ run }) => run(trial));

  test("is told from Biome by the letter case of a rule", async () => {
    expect((await openSubject("Style/NegatedIf", {}, host)).linter.tool.id).toBe("rubocop");
  });

  test("applies an unsafe cop's fix only when asked, and has its examples as docs", async () => {
    const rule = (await trial.linter.rules()).find(({ id }) => id === "Style/ZeroLengthPredicate");
    expect(rule).toMatchObject({ unsafeOnly: true, docs: expect.stringMatching(/```ruby\n.*length == 0/) });
    const programs = [program("p [].size == 0\n"), program("p 1\n")];
    const fix = async (unsafe: boolean) =>
      (await trial.linter.fix(subjectOf(trial, rule, unsafe).selection, programs))[0];
    expect([await fix(false), await fix(true)]).toEqual([
      { type: "unfixed" },
      { type: "fixed", text: "p [].empty?\n" },
    ]);
  });
});

describe("the harness", () => {
  const alone = (texts: string[]) =>
    trial.runner.runBatch(texts.map((text) => ({ original: program(text), fixed: null })));

  test("agrees with the plain run, whatever ran before", async () => {
    const texts = [
      "class Integer; def double = self * 2; end\nLIMIT = $kept = 1\nrequire 'set'\np 2.double, self, Set[1]\n",
      "p 2.respond_to?(:double), defined?(LIMIT), $kept, [].respond_to?(:to_json), local_variables, ARGV\n",
      "puts 'é \"a\" \\\\'\nwarn 'aside'\nexit 3\n",
      "at_exit { puts 'last' }\nputs 'first'\nreturn\nputs 'never'\n",
      'begin\n  1 / 0\nrescue StandardError\n  raise KeyError, "two\\nlines"\nend\n',
      "# frozen_string_literal: true\n'a' << 'b'\n",
      "Dir.mkdir('a')\nFile.write('a/b.txt', 'é')\n",
      "p Dir.children('.') - ['main.rb']\n",
    ];
    const gist = ({ stdout, status, error, files }) => ({ stdout, status, error, files });
    const plain = await Promise.all(texts.map((text) => trial.runner.run(program(text), 0, 30)));
    expect((await alone(texts)).map(([before]) => gist(before))).toEqual(plain.map(gist));
    expect(plain.map(({ error }) => error).filter(Boolean)).toEqual(["KeyError", "FrozenError"]);
  });

  containment(() => trial.runner, program, {
    neighbour: (name) => `raise unless system("sleep 0.02") && !File.exist?("left") && String.new(capacity: 2**27)
%w[. /tmp /dev/shm].each { |folder| File.write("#{folder}/${name}", "x" * 9000) }
puts "${name}"`,
    loop: "loop { }",
    fillProcesses: (seconds) => `loop { spawn("sleep", "${seconds}") }`,
    shell: (script) => `system(${JSON.stringify(script)})`,
    fillMemory: "$kept = []\nloop { $kept << String.new(capacity: 2**26) }",
    flood: (stream) => `loop { $${stream}.puts "x" * 10**5 }`,
    more: {
      forks: "fork\nputs 'twice'",
      "forks without end": "loop { fork }",
      "closes its streams and loops": "ObjectSpace.each_object(IO) { |io| io.close }\nIO.for_fd(1).close\nloop { }",
    },
  });

  test("outlives a hang and a program that does not compile", async () => {
    const runs = await alone(["loop { }\n", "def (\n", "p 1\n"]);
    expect(runs.map(([before]) => before?.status)).toEqual(["hang", undefined, 0]);
  });
});

test("a hunt finds that a fix changes what a program does", async () => {
  const options = ["--unsafe", "--programs", "100", "--seed", "1", "--time", "600"];
  const { findings } = await fixhuntJson("hunt", "Style/RedundantSort", ...options);
  expect(findings).toContainEqual(expect.objectContaining({ kind: "behaviour", labelledSafe: false }));
});

test("a difference that needs the stand-in for an unknown object is contrived", async () => {
  const text = "class Stub\n  def method_missing(name) = name\nend\np Stub.new.collect { 1 }\n";
  const { findings } = await fixhuntJson("check", "Style/CollectionMethods", fileWith("a.rb", text), "--unsafe");
  expect(findings).toMatchObject([{ kind: "behaviour", rank: "contrived" }]);
});

import { describe, expect, test } from "vitest";
import { poolOf } from "../../src/generate/sources.js";
import { poolFor } from "../../src/hunt/pool.js";
import { Runner } from "../../src/language/runner.js";
import { confirm } from "../../src/oracle/confirm.js";
import { reduce } from "../../src/reduce/reduce.js";
import { createScreen } from "../../src/screen/screen.js";
import { containment } from "../language/containment.js";
import { host, subjectFor } from "../support/subjects.js";

const TOOL = "clang-tidy@18.1.8";
const subject = await subjectFor("modernize-use-nullptr", TOOL);
const { runner, language } = subject;

const cpp = (text: string) => ({ text: `#include <cstdio>\n${text}\n`, extension: "cpp" });
const runAll = async (programs) =>
  (await runner.runBatch(programs.map((original) => ({ original, fixed: null })))).map(([run]) => run);
const gist = (run) => run && { stdout: run.stdout, status: run.status, error: run.error };

describe("a batch", () => {
  test("does what each program does alone", async () => {
    const programs = [
      'struct A { A() { puts("in"); } ~A() { puts("out"); } } a;\nint main() { puts("main"); }',
      '#define puts(x) printf("macro")\nint a = 1;\nint main() { puts("\\"x"); return a; }',
      'int main(int count, char **) { puts("\\"x"); return count + 1; }',
      "#include <vector>\nint main() { return std::vector<int>().at(1); }",
      "#include <cstdlib>\nint gone = (std::exit(3), 0);\nint main() {}",
      "struct Oops {};\nint main() { throw Oops(); }",
      'int main() { puts("last"); }',
    ].map(cpp);
    const alone = await Promise.all(programs.map((program) => runner.run(program, 0, 10)));
    expect(alone[3].error).toBe("std::out_of_range");
    expect((await runAll(programs)).map(gist)).toEqual(alone.map(gist));
  });

  test("is not spoilt by programs that do not compile, link or end", async () => {
    const runs = await runAll(
      [
        "int main() { missing(); }",
        "int main() { {",
        "#if 0\nint main() {}",
        "#include <nonesuch>\nint main() {}",
        "#include <vector>\nint main() { std::vector<int &> references; }",
        "void declared();\nint main() { declared(); }",
        "int main() { for (;;); }",
        'int main() { for (;;) puts("again"); }',
        "int main() {}",
      ].map(cpp),
    );
    expect(runs.map((run) => run?.status ?? null)).toEqual([null, null, null, null, null, null, "hang", "hang", 0]);
  });

  containment(
    () => runner,
    (text) => cpp(`#include <cstdlib>\n#include <fstream>\n#include <unistd.h>\n${text}`),
    {
      neighbour: (name) => `int main() {
  if (system("sleep 0.02") || !access("left", F_OK) || !malloc(1 << 27)) return 1;
  for (auto path : {"${name}", "/tmp/${name}", "/dev/shm/${name}"}) if (!(std::ofstream(path) << 1 << std::flush)) return 2;
  puts("${name}");
}`,
      loop: "int main() { for (;;); }",
      fillProcesses: (seconds) =>
        `int main() { while (int child = fork()) if (child < 0) return 0; execlp("sleep", "sleep", "${seconds}", nullptr); }`,
      shell: (script) => `int main() { return system(${JSON.stringify(script)}); }`,
      fillMemory: "bool full = [] { while (malloc(1 << 26)); return true; }();\nint main() {}",
      flood: (stream) => `int main() { for (;;) fputs("again", ${stream}); }`,
      more: {
        "forks before main": 'int child = fork();\nint main() { puts("twice"); }',
        "forks without end": "int main() { for (;;) fork(); }",
      },
    },
  );

  test("runs the whole pool", async () => {
    const pool = poolOf(language);
    const [compiles, runs] = [await runner.sift(pool), await runAll(pool)];
    expect(pool.filter((_, index) => !compiles[index] || runs[index]?.status !== 0)).toEqual([]);
  });

  test("notices a fix that lacks an include", async () => {
    const original = cpp("int main() {}");
    const fixed = cpp("int main() { std::vector<int> none; }").text;
    const runs = await runner.runBatch([fixed, `#include <vector>\n${fixed}`].map((it) => ({ original, fixed: it })));
    expect(runs.map(([, after]) => after?.status)).toEqual([undefined, 0]);
  });
});

test("the screen fixes each program as the plain command does, beside ones that a compiler rejects", async () => {
  const programs = [
    'int main() { int *p = 0; printf("%d", !p); }',
    "int main() { int *p = 0; missing(); }",
    "int main() { int *p = 0; __builtin_has_attribute(p, aligned); }",
    "int main() {}",
  ].map(cpp);
  const screened = await createScreen(subject)(programs);
  expect(screened.map(({ verdict }) => verdict)).toEqual(["same", "invalid", "invalid", "unfixed"]);
  expect(screened[0].fixed).toBe((await subject.linter.fix(subject.selection, [programs[0]]))[0].text);
  expect(await confirm(subject, programs[2])).toMatchObject({
    verdict: "invalid",
    detail: expect.stringContaining("cannot compile"),
  });
});

test("an include that the fix adds reaches its program", async () => {
  const screen = createScreen(await subjectFor("modernize-pass-by-value", TOOL));
  const copying = "#include <string>\nstruct A { std::string s; A(const std::string &s) : s(s) {} };\nint main() {}";
  const [first, second] = await screen([copying, "#include <utility>\nint main() {}"].map(cpp));
  expect(first).toMatchObject({ verdict: "same", fixed: expect.stringContaining("#include <utility>") });
  expect(second.verdict).toBe("unfixed");
});

describe("undefined behaviour", async () => {
  const hoisting = await subjectFor("cppcoreguidelines-prefer-member-initializer", TOOL);
  const holder = (body: string, main: string) =>
    cpp(`struct A { int x; A(int *p, int i) { ${body} } };\nint main() { int *p = new int[2]{4, 5}; ${main} }`);

  test("in the original is never a finding", async () => {
    const printing = 'printf("%d", A(p, 0).x);';
    expect((await confirm(hoisting, holder("++i; x = p[i];", printing))).verdict).toBe("behaviour");
    const unclean = await confirm(hoisting, holder("++i; x = p[i];", `p[2] = 1; ${printing}`));
    expect(unclean).toMatchObject({ verdict: "invalid", detail: expect.stringContaining("heap-buffer-overflow") });
  });

  test("that the fix brings in is one, even where the output stays", async () => {
    const { evidence } = await confirm(hoisting, holder("--i; x = p[i];", "A a(p, 2);"));
    expect(evidence).toMatchObject({ kind: "behaviour", complaint: expect.stringContaining("heap-buffer-overflow") });
  });
});

test("a check gets only the pool's programs that it reports on", async () => {
  const programs = await poolFor(subject);
  const verdicts = (await createScreen(subject)(programs)).map(({ verdict }) => verdict);
  expect(verdicts).toContain("same");
  expect(programs.length).toBeLessThan(poolOf(language).length / 10);
});

test("reduction leaves no needless include", async () => {
  const screen = createScreen(subject);
  const text = "#include <vector>\n#include <cstdio>\nint main() {\n  std::vector<int> v;\n  int *p = 0;\n}\n";
  const isFixed = async (programs) => (await screen(programs)).map(({ verdict }) => verdict === "same");
  const questions = { stillFails: isFixed, isIllTyped: async (all) => all.map(() => false) };
  expect((await reduce(language, cpp(text), questions)).text.trim()).toBe("int main() { int *p = 0; }");
});

test("sanitizers that cannot be linked are a broken set-up, and not undefined behaviour", async () => {
  const { vet } = language.spec;
  const spec = { ...language.spec, vet: { ...vet, compile: [...vet.compile, "-lnonesuch"] } };
  const broken = await Runner.open(Object.create(language, { spec: { value: spec } }), subject.sandbox, host);
  const program = cpp('int main() { puts("sound"); }');
  await expect(broken.vet(program, 10)).rejects.toThrow(/fail even on an empty program.*nonesuch/s);
});

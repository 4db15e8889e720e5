import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { noProbes } from "../../src/changes/probes.js";
import { check } from "../../src/hunt/check.js";
import { scratchFolder } from "../report/scratch.js";
import { EVERY_TOKEN, probedAt, probing, syntaxOf } from "../support/probes.js";
import { collect, subjectFor } from "../support/subjects.js";

describe("Ruby", async () => {
  const ruby = await probing("ruby", "main.rb");

  test("a probe on every token leaves a program working", async () => {
    const text = `# frozen_string_literal: true
def File.write(*) = raise("stubbed")
def pick(list, by: :size)
  return if list.empty?
  list.map(&by).each { |n| next unless n > 1 }
end
/(?<word>\\w+)/ =~ "ab cd"
text = <<~TEXT
  #{word} #{-2.abs} #{3r}
TEXT
p pick([]), pick(%w[a bc]), { "k": 1 }, text, "".frozen?, __LINE__
`;
    const { stdout, reasons } = await ruby.run(text, EVERY_TOKEN);
    expect([stdout, reasons]).toEqual(['nil\n[1, 2]\n{:k=>1}\n"ab 2 3/1\\n"\ntrue\n11\n', []]);
  });

  test("a probe fires only when its own piece of code runs", async () => {
    const text = `%w[y-es n-o].each { |name| Object.define_method(name.delete("-")) { 1 } }
yes || no
x = yes ? yes : no
x ||= no
no if !yes
nil&.foo(no)
def called(yes1, b = yes)
  return no unless yes
  yes
rescue KeyError => no1
  no
end
called(1)
def uncalled(no2) = no
[].each { |no3| no }
unused = ->(no4) { no }
case yes
when 1 then yes
when no then no
end
`;
    expect(await ruby.mislabelled(text)).toEqual([]);
  });

  test("a probe does not become the value of a method whose last statement is removed", async () => {
    const [original, fixed] = ["def f\n  a = 1\n  a\nend\np f\n", "def f\n  a = 1\nend\np f\n"];
    expect(await ruby.printed(original, fixed)).toBe("1\n");
    expect(await ruby.reach(original, fixed)).toMatchObject({ ran: 1 });
  });
});

describe("Go", async () => {
  const go = await probing("go", "main.go");

  test("a probe fires only when its own piece of code runs", async () => {
    const text = `package main

type flag bool

func ok(...any) flag { return true }

func called(yes1 int) {}

func uncalled(no1 int) int { return 1 }

var yes2 = 1

func main() {
	called(1)
	_ = ok("yes") || ok("no")
	_ = func(no2 int) { ok("no") }
	if ok("yes") {
		ok("yes")
	} else if ok("no") {
		ok("no")
	}
	switch 1 {
	case 1:
		ok("yes")
	case len("no"):
		ok("no")
	}
}
`;
    expect(await go.mislabelled(text)).toEqual([]);
    expect((await go.run(text, EVERY_TOKEN)).status).toBe(0);
  });

  test("a function still ends in its return when the dead one after it is removed", async () => {
    const fixed = "package main\n\nfunc f() int {\n\tfor {\n\t\treturn 1\n\t}\n}\n\nfunc main() { f() }\n";
    const { unmeasured } = await go.reach(fixed.replace("\t}\n", "\t}\n\treturn 0\n"), fixed);
    expect(unmeasured).toEqual([{ line: 7, why: "No probe can take the place of the removed code." }]);
  });
});

describe("C++", async () => {
  const cpp = await probing("cpp", "main.cpp");

  test("a probe on every token leaves a program working", async () => {
    const text = `#include <cerrno>
#include <cstdio>
#include <memory>
#define TWICE(x) ((x) + (x))
#define EACH(i) for (int i = 0; i < 2; i++)
#define TEXT(x) #x
int left = 0, right = 0;
constexpr int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
consteval int three() { if (true) { return 3; } return 0; }
template <class T, int N = 2> struct Box {
  T items[N]{};
  Box(T first) : items{first} {}
  T get() const { if constexpr (N > 1 && N < 9) return items[0]; else return T(); }
};
std::unique_ptr<int> make(bool some) { auto made = std::make_unique<int>(4); if (some) return made; return nullptr; }
static_assert(factorial(3) == 6 && [] { return true; }());
int main() {
  errno = 7;
  int sum = 0, *none = sum ? &sum : 0;
  EACH(i) sum += i;
  EACH(i) { sum += TWICE(i); }
  switch (sum) { case 3: sum++; [[fallthrough]]; default: break; }
  for (int i = 0; i < 2; i++) if (i) sum++; else continue;
  (sum ? left : right) = 1;
  printf("%d %d %d %d %d %d %s %d %d\\n", errno, sum, three(), Box<int>(5).get(), *make(1), !none, TEXT(a || b), left, __LINE__);
}
`;
    expect((await cpp.run(text, EVERY_TOKEN)).stdout).toBe("7 5 3 5 4 1 a || b 1 25\n");
  });

  test("a probe fires only when its own piece of code runs", async () => {
    const text = `using yes1 = int;
constexpr bool ok(const char *) { return true; }
constexpr int twice(int yes2) { return 2; }
template <class T> T unused(T no1) { return ok("no"); }
struct Made { int n; Made(int yes3) : n(ok("yes")) {} void method(int no2) {} };
struct Never { int n; Never() : n(ok("no")) {} };
int main(int count, char **) {
  Made made(twice(count));
  ok("yes") || ok("no");
  count ? ok("yes") : ok("no");
  auto lambda = [](int no3) { ok("no"); };
  if (!ok("yes")) return ok("no");
  else if (count) ok("yes");
  else ok("no");
#if 0
  ok("no");
#endif
  try { ok("yes"); } catch (int no4) {}
}
`;
    expect(await cpp.mislabelled(text)).toEqual([]);
  });

  test("a piece that can take no probe says why, and costs no other", async () => {
    const text = `#define ZERO(x) (0 * sizeof(piece))
struct S { int n = sizeof("piece"); S(const S &piece) = default; };
consteval int f() { return sizeof("piece"); }
int main() {
  int piece = 0;
  return ZERO(piece);
}
`;
    expect((await cpp.run(text, /piece/g)).labels).toEqual([
      "No probe fits into the definition of a macro.",
      "No probe fits into the default value of a member or a parameter.",
      "The function has no statement that would show whether it is called.",
      "Only the compiler runs a consteval function, and no probe sees that.",
      true,
      "No probe fits into the arguments of a macro, which may never evaluate them.",
    ]);
  });

  test.each([
    ["g++", "c++11"],
    ["g++", "c++20"],
    ["gcc", "c11"],
  ])("headers that two files include build without a warning under %s -std=%s", async (compiler, standard) => {
    const [folder, syntax, probed] = [scratchFolder(), await syntaxOf("cpp"), noProbes()];
    const constant = compiler === "g++" ? "constexpr" : "static inline";
    const files = {
      "a.h": `#ifndef A_H\n#define A_H\ntypedef int number;\n${constant} int one(int n) { return n ? 1 : 2; }\n#endif\n`,
      "b.h": '#pragma once\n#include "a.h"\nstatic inline int two(void) { return one(1) + 1; }\nint other(void);\n',
      "one.cpp": '#include "a.h"\n#include "b.h"\nint other(void) { return two(); }\n',
      "two.cpp": '#include "b.h"\n#include "a.h"\nint main(void) { return other() - two(); }\n',
    };
    for (const [file, text] of Object.entries(files))
      writeFileSync(join(folder, file), probedAt(syntax, file, text, EVERY_TOKEN, "/hits", probed).text);
    const flags = [`-std=${standard}`, "-Wall", "-Wextra", "-Wpedantic", "-Wmissing-declarations", "-Werror"];
    const dialect = compiler === "g++" ? "-xc++" : "-xc";
    expect(execaSync(compiler, [...flags, dialect, "one.cpp", "two.cpp"], { cwd: folder }).stderr).toBe("");
    expect([...probed.unmeasured.keys()].flatMap(({ added }) => added)).toEqual(["#", "define", "A_H"]);
  });
});

test.each([
  ["Style/Not", "rubocop", "rb", "def f(a)\n  p((not a))\nend\nCALL\n", "f(1)", 2],
  ["modernize-use-nullptr", "clang-tidy@18.1.8", "cpp", "int *f() {\n  return 0;\n}\nint main() { CALL; }\n", "f()", 2],
  [
    "staticcheck/S1002",
    "golangci-lint",
    "go",
    "package main\n\nfunc F(a bool) {\n\tif a == true {\n\t\tprintln()\n\t}\n}\n\nfunc main() { CALL }\n",
    "F(false)",
    4,
  ],
])("check of %s is unreached until the function is called", async (rule, tool, extension, text, call, line) => {
  const subject = await subjectFor(rule, tool);
  const verdictOn = async (code: string) =>
    (await collect(check(subject, { text: text.replace("CALL", code), extension }))).find(
      ({ type }) => type === "verdict",
    );
  expect(await verdictOn("")).toMatchObject({ verdict: "unreached", detail: expect.stringContaining(`line ${line} `) });
  expect(await verdictOn(call)).toMatchObject({
    verdict: "same",
    detail: "The program does the same before and after the fix.",
  });
});

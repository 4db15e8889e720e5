import { addNodeModules, addPythonPackages, addToxEnvironments, PYTEST, TOX } from "./packages.js";

// The same four tests for each runner. Test n leaves mark n, as a probe would, and does what word n of the file `plan`
// says: pass, fail, stumble (fail on the first attempt only), exit (end the process with status 0) or die (by a signal).

/** Each of the first three names holds the one before, which fools a filter that matches parts. */
export const NAMES = ["a", "a_2", "a_2_3", "b"];

type Files = Record<string, string>;

export interface Variant {
  command: string;
  files: Files;
}

interface Runner {
  name: string;
  plain: Variant;
  /** Each is absent where the runner has no such feature. `expecting` marks the first test as one that fails. */
  retries?: Variant[];
  parallel?: Variant[];
  expecting?: Variant;
  /** Tests that the runner counts in ways of its own, with how many of them can be trusted. */
  oddities: (Variant & { trusted: number })[];
}

interface Language {
  name: string;
  files: Files;
  install?(root: string): void;
  runners: Runner[];
}

const each = (write: (name: string, n: number) => string) => NAMES.map(write).join("\n");

const pytestFile = (mark = (_: number) => "") => ({
  "test_all.py": `import pytest\nfrom act import act\n${each((name, n) => `${mark(n)}\ndef test_${name}(): act(${n})`)}\n`,
});
const unittestFile = (mark = (_: number) => "") => ({
  "test_all.py": `import unittest\nfrom act import act\nclass T(unittest.TestCase):\n${each((name, n) => `${mark(n)}\n  def test_${name}(self): act(${n})`)}\n`,
});
const first =
  (text: string, others = "") =>
  (n: number) =>
    n === 0 ? text : others;
const xfail = pytestFile(first("@pytest.mark.xfail"));
const toxIni = (commands: string, more = "") => ({
  "tox.ini": `[tox]\nenvlist = py\nskipsdist = true\n[testenv]\ndeps =\n  ${PYTEST.join("\n  ")}\ncommands = ${commands}\n${more}`,
});

const ODD_PYTHON = {
  "test_odd.py": `import unittest, pytest
@pytest.fixture
def spoilt():
    yield
    raise ValueError
def test_passes_then_errs(spoilt): pass
def test_fails_then_errs(spoilt): assert False
@pytest.mark.xfail
def test_passes_unexpectedly(): pass
@pytest.mark.parametrize("text", ["a b", "a (b)", "é::", "bad [x]", "bad"])
def test_texts(text): assert text != "bad"
def test_subtests(subtests):
    for n in range(3):
        with subtests.test(n=n): pass
class T(unittest.TestCase):
    def test_documented(self):
        """One ... FAIL"""
    def test_good_subtests(self):
        for n in range(3):
            with self.subTest(n=n): pass
    def test_bad_subtests(self):
        for n in range(3):
            with self.subTest(n=n): assert n == 0
    @unittest.skip("later")
    def test_skipped(self): pass
class Unready(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise ValueError
    def test_never(self): pass
`,
};

const python: Language = {
  name: "Python",
  files: {
    ...toxIni("python -m pytest {posargs}"),
    "act.py": `import os, sys, time
def act(n):
    mark = f".fixhunt/results/{n}"
    is_first, word = not os.path.exists(mark), open("plan").read().split()[n]
    open(mark, "w").close()
    print("test_b (test_all.T.test_b) ... ok", file=sys.__stderr__)
    time.sleep(0.02 * (4 - n))
    if word == "exit": os._exit(0)
    if word == "die": os.kill(os.getpid(), 9)
    assert word != "fail" and not (word == "stumble" and is_first), f"wrong {n}"
`,
  },
  install(root) {
    addPythonPackages(root, [...PYTEST, "flaky==3.8.1", TOX]);
    addToxEnvironments(root);
  },
  runners: [
    {
      name: "pytest",
      plain: { command: "python -m pytest -x", files: pytestFile() },
      retries: [
        { command: "python -m pytest --reruns 2", files: pytestFile() },
        { command: "PYTHONPATH=. pytest -qq --reruns 2 -n 2", files: pytestFile() },
        { command: "python -m pytest -p no:rerunfailures --force-flaky", files: pytestFile() },
      ],
      parallel: [{ command: "python -m pytest -n 2", files: pytestFile() }],
      expecting: { command: "python -m pytest", files: xfail },
      oddities: [{ command: "python -m pytest -ra", files: ODD_PYTHON, trusted: 8 }],
    },
    {
      name: "unittest",
      plain: { command: "python -m unittest discover -f", files: unittestFile() },
      expecting: { command: "python -m unittest", files: unittestFile(first("  @unittest.expectedFailure")) },
      oddities: [{ command: "python -m unittest", files: ODD_PYTHON, trusted: 2 }],
    },
    {
      name: "tox",
      plain: { command: "tox", files: pytestFile() },
      retries: [{ command: "tox -- --reruns 2", files: pytestFile() }],
      parallel: [{ command: "tox run-parallel -- -n 2", files: pytestFile() }],
      expecting: {
        command: "tox -e py",
        files: { ...toxIni("python -m unittest"), ...unittestFile(first("  @unittest.expectedFailure")) },
      },
      oddities: [
        {
          command: "tox",
          files: {
            ...ODD_PYTHON,
            ...toxIni(
              "\n  python -V\n  pytest -x --junitxml=own.xml\n  python -m unittest",
              "ignore_errors = true\nsetenv = PYTHONPATH = none\n",
            ),
          },
          trusted: 11,
        },
      ],
    },
  ],
};

const ACT_JS = `const fs = require("node:fs");
module.exports = async (n) => {
  const mark = ".fixhunt/results/" + n, isFirst = !fs.existsSync(mark), word = fs.readFileSync("plan", "utf8").split(" ")[n];
  fs.writeFileSync(mark, "");
  console.log("a test prints this");
  await new Promise((resolve) => setTimeout(resolve, 20 * (4 - n)));
  if (word === "exit") process.reallyExit(0);
  if (word === "die") process.kill(process.pid, 9);
  if (word === "fail" || (word === "stumble" && isFirst)) throw new Error("wrong " + n);
};`;
const described = (top: string, it = (_: number) => "it", options = "") =>
  `${top}\ndescribe("all", ${options}() => {\n${each((name, n) => `${it(n)}("${name}", () => act(${n}));`)}\n});\n`;
const REQUIRE = 'const act = require("../act.cjs");';
const vitestFile = (it?: (n: number) => string) => ({
  "test/all.test.mjs": described('import { describe, it } from "vitest"; import act from "../act.cjs";', it),
});
const globalFile = (top = "", it?: (n: number) => string, options?: string) => ({
  "test/all.test.js": described(REQUIRE + top, it, options),
});
const NODE_TEST = 'const { describe, it } = require("node:test");';
const tapeFile = (options = (_: number) => "") => ({
  "test/all.js": `${REQUIRE} const test = require("tape");\n${each(
    (name, n) =>
      `test("${name}", ${options(n)}(t) => act(${n}).catch((error) => error).then((error) => t.error(error, "${name}")));`,
  )}`,
});

const odd = (top: string, before: string, more: string) => `${top}
describe("outer", () => {
  it("twin", () => {});
  it("twin", () => {});
  it.skip("later", () => {});
  describe("inner (a)", () => { it("good # é", () => {}); it("bad", () => { throw new Error("bad"); }); });
  describe.skip("not now", () => { it("inside", () => {}); });
});
describe("unready", () => { ${before}(() => { throw new Error("no"); }); it("never", () => {}); });
${more}`;

const javascript: Language = {
  name: "JavaScript",
  files: { "package.json": "{}", "act.cjs": ACT_JS },
  install: addNodeModules,
  runners: [
    {
      name: "vitest",
      plain: { command: "vitest run --bail 1", files: vitestFile() },
      retries: [{ command: "vitest run --retry 2", files: vitestFile() }],
      parallel: [{ command: "vitest run", files: vitestFile(() => "it.concurrent") }],
      expecting: { command: "vitest run", files: vitestFile(first("it.fails", "it")) },
      oddities: [
        { command: "vitest run --globals", files: { "a.test.mjs": odd("", "beforeAll", 'it.todo("x");') }, trusted: 3 },
      ],
    },
    {
      name: "jest",
      plain: { command: "jest --bail", files: globalFile() },
      retries: [{ command: "jest", files: globalFile("jest.retryTimes(2);") }],
      parallel: [{ command: "jest --maxWorkers 2", files: globalFile("", () => "it.concurrent") }],
      oddities: [{ command: "jest", files: { "a.test.js": odd("", "beforeAll", 'it.todo("x");') }, trusted: 3 }],
    },
    {
      name: "mocha",
      plain: { command: "mocha --bail", files: globalFile() },
      retries: [{ command: "mocha --retries 2 --parallel --jobs 2", files: globalFile() }],
      parallel: [{ command: "mocha --parallel --jobs 2", files: globalFile() }],
      oddities: [{ command: "mocha", files: { "test/a.js": odd("", "before", 'it("x");') }, trusted: 3 }],
    },
    {
      name: "node:test",
      plain: { command: "node --test test/all.test.js", files: globalFile(NODE_TEST) },
      parallel: [
        { command: "node --test test/all.test.js", files: globalFile(NODE_TEST, undefined, "{ concurrency: 4 }, ") },
      ],
      expecting: { command: "node --test test/all.test.js", files: globalFile(NODE_TEST, first("it.todo", "it")) },
      oddities: [
        {
          command: "node --test a.js",
          files: {
            "a.js": odd(
              NODE_TEST,
              // Node 20 runs a suite's hooks even if it runs none of its tests, so no hook fails here.
              "String",
              'describe("empty", () => {}); it("parent", (t) => t.test("child", () => console.log("pass 9")));',
            ),
          },
          trusted: 6,
        },
      ],
    },
    {
      name: "tape",
      plain: { command: "tape test/all.js", files: tapeFile() },
      expecting: { command: "tape test/all.js", files: tapeFile(first("{ todo: true }, ")) },
      oddities: [
        {
          command: "tape a.js",
          files: {
            "a.js": `const test = require("tape");
              test("a", (t) => { t.pass(); t.pass(); t.skip("later"); t.test("b", (t) => { t.plan(1); t.pass(); }); });
              test("c", (t) => { t.fail(); t.fail(); t.end(); });
              test.skip("d", () => {});`,
          },
          trusted: 3,
        },
      ],
    },
  ],
};

const rspecFile = (top = "", before = (_: number) => "") => ({
  "spec/all_spec.rb": `require "act"\n${top}\nRSpec.describe "all" do\n${each((name, n) => `it("${name}") { ${before(n)}act(${n}) }`)}\nend\n`,
});
const rubyClass = (top: string, inside = "", body = (n: number) => `act(${n})`) => ({
  "test/test_all.rb": `require "act"\n${top}\n${inside}\n${each((name, n) => `def test_${name}; ${body(n)}; end`)}\nend\n`,
});
const MINITEST = 'ENV["MT_CPU"] = "4"\nrequire "minitest/autorun"\nclass AllTest < Minitest::Test';
const TEST_UNIT = 'require "test/unit"\nclass AllTest < Test::Unit::TestCase';
/** What the minitest-retry gem does, which Debian does not package. */
const RETRY = `Minitest.singleton_class.prepend(Module.new do
  def run_one_method(*) = super.then { |result| result.passed? ? result : super }
end)`;
const ONE_FILE = "ruby test/test_all.rb";

const ODD_MINITEST = {
  "test/test_all.rb": `require "minitest/autorun"
class Minitest::Test
  alias plain_run run
  def run = plain_run
end
describe "a thing" do
  it("is é") { puts "9 runs, 9 assertions, 0 failures, 0 errors, 0 skips" }
  it("is\\nlong") {}
  it("waits") { skip }
  describe("inside") { it("fails") { _(1).must_equal 2 } }
end`,
};
const ODD_TEST_UNIT = `require "test/unit"
class Odd < Test::Unit::TestCase
  data(one: 1, two: 2)
  test("with data") { |n| assert(n == 2) }
  test("notes") { notify "hello" }
  test("waits") { omit }
  sub_test_case("twice") { teardown { raise "after" }; test("fails") { flunk } }
  sub_test_case("inside") { test("passes") {} }
end
class Unready < Test::Unit::TestCase; def self.startup = raise("no"); def test_a = flunk; end
`;

const ruby: Language = {
  name: "Ruby",
  files: {
    Rakefile: 'require "rake/testtask"\nRake::TestTask.new\n',
    "lib/act.rb": `def act(n)
  mark = ".fixhunt/results/#{n}"
  is_first, word = !File.exist?(mark), File.read("plan").split[n]
  File.write(mark, "")
  puts "AllTest#test_b = 0.00 s = ."
  sleep 0.02 * (4 - n)
  exit 0 if word == "exit"
  Process.kill(9, Process.pid) if word == "die"
  raise "wrong #{n}" if word == "fail" || (word == "stumble" && is_first)
end
`,
  },
  runners: [
    {
      name: "RSpec",
      plain: { command: "rspec --fail-fast spec", files: rspecFile() },
      retries: [
        {
          command: "rspec",
          files: rspecFile('require "rspec/retry"\nRSpec.configure { |it| it.default_retry_count = 2 }'),
        },
      ],
      parallel: [
        {
          command: "parallel_rspec -n 2 spec",
          files: { ...rspecFile(), "spec/more_spec.rb": 'RSpec.describe("more") { it("later") }\n' },
        },
      ],
      expecting: { command: "rspec", files: rspecFile("", first("pending; ")) },
      oddities: [
        {
          command: "rspec",
          files: {
            "spec/a_spec.rb": `RSpec.describe 1 do
              it { is_expected.to eq 1 }
              it { is_expected.to eq 2 }
              it("é \\"twin\\"") {}
              it("é \\"twin\\"") { raise "\\xff" }
              xit("later") {}
              context("unready") { before(:all) { raise "no" }; it("never") {} }
            end`,
          },
          trusted: 2,
        },
      ],
    },
    {
      name: "Minitest",
      plain: { command: ONE_FILE, files: rubyClass(MINITEST) },
      retries: [{ command: ONE_FILE, files: rubyClass(MINITEST, RETRY) }],
      parallel: [{ command: ONE_FILE, files: rubyClass(MINITEST, "parallelize_me!") }],
      oddities: [{ command: ONE_FILE, files: ODD_MINITEST, trusted: 2 }],
    },
    {
      name: "test-unit",
      plain: { command: ONE_FILE, files: rubyClass(TEST_UNIT) },
      expecting: {
        command: "rake test",
        files: rubyClass(TEST_UNIT, "", (n) => (n === 0 ? "pend { act(0) }" : `act(${n})`)),
      },
      oddities: [{ command: ONE_FILE, files: { "test/test_all.rb": ODD_TEST_UNIT }, trusted: 3 }],
    },
    {
      name: "rake",
      plain: { command: "rake test", files: rubyClass(TEST_UNIT) },
      retries: [{ command: "rake test", files: rubyClass(MINITEST, RETRY) }],
      parallel: [{ command: "rake test", files: rubyClass(MINITEST, "parallelize_me!") }],
      oddities: [
        {
          command: "rake test",
          files: {
            ...ODD_MINITEST,
            "more/odd.rb": ODD_TEST_UNIT.replace("== 2", "> 0").replace(/.*Unready.*|.*twice.*/g, ""),
            Rakefile: `require "rake/testtask"
              Rake::TestTask.new(:more) { |task| task.pattern = "more/*.rb" }
              Rake::TestTask.new(test: :more)`,
          },
          trusted: 6,
        },
      ],
    },
  ],
};

const goFile = (before = "") => ({
  "all_test.go": `package example\nimport "testing"\n${each((name, n) => `func Test_${name}(t *testing.T) { ${before}if !act(${n}) { t.Error("wrong ${n}") } }`)}\n`,
});

const go: Language = {
  name: "Go",
  files: {
    "go.mod": "module example\n\ngo 1.22\n",
    ...goFile(),
    "act.go": `package example
import ("fmt"; "os"; "strings"; "syscall"; "time")
func act(n int) bool {
	mark := fmt.Sprint(".fixhunt/results/", n)
	_, absent := os.Stat(mark)
	plan, _ := os.ReadFile("plan")
	word := strings.Fields(string(plan))[n]
	os.WriteFile(mark, nil, 0o644)
	fmt.Println("--- PASS: Test_b (0.00s)")
	time.Sleep(time.Duration(20*(4-n)) * time.Millisecond)
	if word == "exit" { syscall.Exit(0) }
	if word == "die" { syscall.Kill(os.Getpid(), 9) }
	return word != "fail" && !(word == "stumble" && absent != nil)
}
`,
  },
  runners: [
    {
      name: "go test",
      plain: { command: "go test -failfast ./...", files: goFile() },
      retries: [{ command: "go test -count=2 ./...", files: goFile() }],
      parallel: [{ command: "go test -parallel 4 ./...", files: goFile("t.Parallel(); ") }],
      oddities: [
        {
          command: "go test -cover -bench . -benchtime 1x ./...",
          files: {
            "none/none.go": "package none\n",
            "all_test.go": `package example
              import ("fmt"; "testing")
              func TestTable(t *testing.T) { t.Run("a b", func(*testing.T) { fmt.Print("no line end") }) }
              func TestBad(t *testing.T) { t.Run("bad", func(t *testing.T) { t.Fatal() }) }
              func TestLater(t *testing.T) { t.Skip() }
              func BenchmarkNothing(*testing.B) {}
              func Example() {
                fmt.Println(1)
                // Output: 1
              }`,
          },
          trusted: 3,
        },
      ],
    },
  ],
};

const ctestFile = { "CTestTestfile.cmake": each((name, n) => `add_test(${name} /bin/sh act.sh ${n})`) };

const cpp: Language = {
  name: "C++",
  files: {
    "a.cpp": "",
    "compile_commands.json": "[]",
    // Each test is a process of its own, so it is ctest that has to go.
    "act.sh": `mark=.fixhunt/results/$1 word=$(cut -d " " -f $(($1 + 1)) plan)
[ $word = stumble ] && [ ! -e $mark ] && word=fail
: >$mark
echo "100% tests passed, 0 tests failed out of 9"
case $word in exit) kill $PPID ;; die) kill -9 $PPID ;; fail) echo "wrong $1"; exit 1 ;; esac
`,
  },
  runners: [
    {
      name: "ctest",
      plain: { command: "ctest --stop-on-failure --output-on-failure", files: ctestFile },
      retries: [{ command: "ctest --repeat until-pass:2", files: ctestFile }],
      parallel: [{ command: "ctest -j 4", files: ctestFile }],
      oddities: [
        {
          command: "ctest",
          files: {
            "CTestTestfile.cmake": `add_test("good (a+b)" /bin/true)
              add_test(off /bin/true)
              add_test(later /bin/false)
              add_test(setup /bin/false)
              add_test(needy /bin/true)
              add_test(missing /no/such)
              set_tests_properties(off PROPERTIES DISABLED ON)
              set_tests_properties(later PROPERTIES SKIP_RETURN_CODE 1)
              set_tests_properties(setup PROPERTIES FIXTURES_SETUP db)
              set_tests_properties(needy PROPERTIES FIXTURES_REQUIRED db)`,
          },
          trusted: 1,
        },
      ],
    },
  ],
};

export const LANGUAGES = [python, javascript, ruby, go, cpp];

import { describe, expect, test } from "vitest";
import { withScratch } from "../../src/core/scratch.js";
import { CHECKS, trialOf } from "../../src/hunt/conformance.js";
import { mend } from "../../src/language/go/mend.js";
import { confirm } from "../../src/oracle/confirm.js";
import { coloursFor } from "../../src/report/colours.js";
import { renderBreak } from "../../src/report/scan.js";
import { openWorkspace } from "../../src/scan/project/open.js";
import { Repository } from "../../src/scan/project/repository.js";
import { createScreen } from "../../src/screen/screen.js";
import { containment } from "../language/containment.js";
import { projectWith, scanOf } from "../support/projects.js";
import { host, subjectFor } from "../support/subjects.js";

const subject = await subjectFor("staticcheck/S1002", "golangci-lint");
const { runner } = subject;

const go = (text: string) => ({ text: mend(`package main\n\n${text}\n`), extension: "go" });
const runAll = async (programs) =>
  (await runner.runBatch(programs.map((original) => ({ original, fixed: null })))).map(([run]) => run);
const gist = (run) => run && { stdout: run.stdout, status: run.status, error: run.error };

describe("golangci-lint", async () => {
  const trial = await trialOf(subject);
  test.each(CHECKS)("$name", ({ run }) => run(trial));
});

describe("a batch", () => {
  test("does what each program does alone", async () => {
    const programs = [
      'type T struct{}\nvar _, _ = fmt.Println("var")\nfunc init() { fmt.Println("é\\"") }\nfunc main() { fmt.Printf("%T", T{}) }',
      "func init() { os.Exit(3) }\nfunc main() {}",
      "func main() { fmt.Println(os.Args[1]) }",
      'func main() { fmt.Println(strings.ToUpper("last")) }',
    ].map(go);
    const alone = await Promise.all(programs.map((program) => runner.run(program, 0, 10)));
    expect(alone[2].error).toBe("panic: runtime error");
    expect((await runAll(programs)).map(gist)).toEqual(alone.map(gist));
  });

  test("is not spoilt by programs that do not compile or end", async () => {
    const programs = [
      "func main() { missing() }",
      "func main() { {",
      'import _ "example.invalid/nonesuch"\nfunc main() {}',
      'func main() { for { fmt.Println("again") } }',
      "func main() {}",
    ].map(go);
    expect((await runAll(programs)).map((run) => run?.status ?? null)).toEqual([null, null, null, "hang", 0]);
  });

  const start = (...argv: string[]) =>
    `os.StartProcess("/bin/${argv[0]}", []string{${argv.map((word) => JSON.stringify(word))}}, &os.ProcAttr{Files: []*os.File{nil, os.Stdout}})`;
  containment(() => runner, go, {
    neighbour: (name) => `var room []byte
func main() {
	room = make([]byte, 1<<27)
	child, _ := ${start("sleep", "0.02")}
	_, err := child.Wait()
	for _, folder := range []string{".", "/tmp", "/dev/shm"} { err = errors.Join(err, os.WriteFile(folder+"/${name}", room[:9000], 0o666)) }
	if _, missing := os.Lstat("left"); err == nil && missing != nil { fmt.Println("${name}") }
}`,
    loop: "func main() { for {} }",
    fillProcesses: (seconds) =>
      `func main() { for { if _, err := ${start("sleep", seconds)}; err != nil { return } } }`,
    shell: (script) => `func main() { child, _ := ${start("sh", "-c", script)}; child.Wait() }`,
    fillMemory: "var kept [][]byte\nfunc main() { for { kept = append(kept, make([]byte, 1<<26)) } }",
    flood: (stream) => `func main() { for { os.S${stream.slice(1)}.Write(make([]byte, 1e5)) } }`,
    more: {
      "takes memory before main":
        "var kept [][]byte\nfunc init() { for range 6 { kept = append(kept, make([]byte, 1<<26)) } }\nfunc main() {}",
      "writes a file before main": 'var _ = os.WriteFile("left", nil, 0o666)\nfunc main() {}',
    },
  });

  test("tells one compile error from another", async () => {
    const original = go("func main() {}");
    const fixes = ['import "os"\nfunc main() {}', "func main() { missing() }"].map((it) => `package main\n${it}\n`);
    const runs = await runner.runBatch(fixes.map((fixed) => ({ original, fixed })));
    expect(runs.map(([, , rejection]) => rejection)).toEqual(["imported", "undefined"]);
  });
});

describe("imports that a fix leaves to goimports", () => {
  const judged = async (rule: string, text: string) => {
    const [subject, program] = [await subjectFor(rule, "golangci-lint"), go(text)];
    return [(await createScreen(subject)([program]))[0], await confirm(subject, program)];
  };

  test("are no finding", async () => {
    const [screened, confirmed] = await judged("staticcheck/S1039", 'func main() { println(fmt.Sprintf("a")) }');
    expect([screened.verdict, confirmed.verdict]).toEqual(["same", "same"]);
  });

  test("hide no change of behaviour", async () => {
    const fault = 'type Fault string\n\nfunc (Fault) Error() string { return "error" }\n';
    const main = 'func main() { os.Stdout.WriteString(fmt.Sprintf("%s", Fault("ann"))) }';
    const [screened, confirmed] = await judged("staticcheck/S1025", fault + main);
    expect(screened.difference).toMatchObject({ change: "value", finished: true });
    expect(confirmed.evidence).toMatchObject({ change: "value", after: { stdout: "ann" } });
  });

  test("excuse no other error", async () => {
    const main = "func main() {\n\terrors := 0\n\tvar err error\n\tprintln(errors, err == io.ErrShortWrite)\n}";
    const [screened, confirmed] = await judged("err113", main);
    expect([screened.difference.kind, confirmed.verdict]).toEqual(["syntax", "syntax"]);
  });
});

test("a scan blames the check that breaks a test, and verifies only the fixes that ran", async () => {
  const root = projectWith({
    "go.mod": "module example\n\ngo 1.22\n",
    ".golangci.yml":
      'version: "2"\nlinters: {default: none, enable: [staticcheck, godot], settings: {staticcheck: {checks: [S1002, SA6005]}}}\n',
    "names.go":
      'package example\n\nimport "strings"\n\nfunc Same(a, b string) bool {\n\treturn strings.ToLower(a) == strings.ToLower(b)\n}\n',
    "flags.go":
      "package example\n\nfunc On(flag bool) bool {\n\treturn flag == true\n}\n\n// Off negates\nfunc Off(flag bool) bool {\n\treturn flag == false\n}\n",
    "all_test.go": `package example

import "testing"

func TestSame(t *testing.T) {
	t.Run("long s", func(t *testing.T) {
		if Same("ſ", "s") {
			t.Error("taken for s")
		}
	})
}

func TestOn(t *testing.T) {
	if !On(true) {
		t.Error("off")
	}
}
`,
  });
  const report = await scanOf(root);
  expect(report.findings.map(({ rules }) => rules)).toEqual([["staticcheck/SA6005"]]);
  expect(report.hunks.map(({ line, label }) => [line, label])).toEqual([
    [4, "executed"],
    [7, "same-tree"],
    [9, "never-executed"],
  ]);
});

describe("a module with several packages", () => {
  const FILES = {
    "go.mod": "module example\n\ngo 1.22\n",
    "flags.go":
      'package example\n\nimport "encoding/csv"\n\nvar _ = csv.ErrQuote\n\nfunc On(flag bool) bool {\n\treturn flag == true\n}\n',
    "flags_test.go": 'package example\n\nimport "testing"\n\nfunc TestOn(t *testing.T) { On(true) }\n',
  };

  test("is left unjudged where one gives up before its first test", async () => {
    const main = 'package db\n\nimport "testing"\n\nfunc TestMain(*testing.M) { panic("no database") }\n';
    const { unjudged } = await scanOf(projectWith({ ...FILES, "db/db_test.go": main }));
    expect(unjudged.reason).toMatch(/could not run.*example\/db.*no database/);
  });

  test("has its imports compiled once, into entries that no run can change", () =>
    withScratch(async (scratch) => {
      const repository = await Repository.open(projectWith(FILES), undefined, scratch, host);
      const { sandbox, place } = await openWorkspace(repository, {}, host);
      const sh = async (script: string) => {
        const limits = { seconds: 120, memoryBytes: 2 ** 33, processes: 256, diskBytes: 2 ** 30 };
        return `${(await sandbox.run(place.image, { argv: ["sh", "-c", script], env: place.env, limits })).stdout}`;
      };
      await sh('for entry in "$GOCACHE"/*/*; do echo spoilt >"$entry"; done; rm -rf "$GOCACHE"');
      expect(await sh("go build -v ./... 2>&1")).toBe("example\n");
    }));
});

test("a fix that does not compile is shown whole with the compiler's words, and the rest is still measured", async () => {
  const root = projectWith({
    "go.mod": "module example\n\ngo 1.22\n",
    "row.go":
      "package example\n\ntype Row struct {\n\tA bool\n\tB int64\n\tC bool\n}\n\nvar First = Row{true, 2, false}\n\nfunc Size() int64 { return First.B }\n",
    "on.go":
      'package example\n\n/* Before the imports. */\n\nimport "os"\n\nfunc On(flag bool) bool {\n\treturn flag == true && os.Args != nil\n}\n',
    "all_test.go": 'package example\n\nimport "testing"\n\nfunc TestOn(t *testing.T) { On(true) }\n',
  });
  const { findings, hunks } = await scanOf(root, { rules: ["govet/fieldalignment", "staticcheck/S1002"] });
  const [broken] = findings;
  expect(broken.changes[0].error).toMatch(/^\S*row.go:9:\d+: cannot use/);
  expect(broken.hunks).toHaveLength(2);
  expect(renderBreak(broken, coloursFor(process.stdout))).not.toContain("TAB");
  expect(hunks).toMatchObject([{ file: "on.go", label: "executed" }]);
});

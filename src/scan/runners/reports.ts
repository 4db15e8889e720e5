import { inspect } from "node:util";
import { XMLParser } from "fast-xml-parser";
import { Parser } from "tap-parser";
import { type TestResult, unstarted } from "./runner.js";

/** Numbers the repeats of an id, such as a suite's many "should be equal". */
export function withUniqueIds(results: TestResult[]): TestResult[] {
  const seen = new Map<string, number>();
  return results.map((result) => {
    let { id } = result;
    // A test's own name may end in a number too.
    while (seen.has(id)) {
      const count = (seen.get(result.id) ?? 1) + 1;
      seen.set(result.id, count);
      id = `${result.id} (${count})`;
    }
    seen.set(id, 1);
    return { ...result, id };
  });
}

type Element = Record<string, unknown> & {
  "@name"?: string;
  "@classname"?: string;
  "@message"?: string;
  "@status"?: string;
  "@file"?: string;
};

const xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  parseTagValue: false,
  htmlEntities: true,
  alwaysCreateTextNode: true,
});

const childrenOf = (element: Element, tag: string) => [element[tag] ?? []].flat() as Element[];

/** Whether a case stands for tests that could not run. Each runner has its own way to say so. */
type Unstarted = (testCase: { name: string; owner: string | undefined; message: string }) => boolean;

function casesIn(element: Element, isUnstarted?: Unstarted): TestResult[] {
  const own = childrenOf(element, "testcase").map((testCase): TestResult => {
    const [failure] = [...childrenOf(testCase, "failure"), ...childrenOf(testCase, "error")];
    const name = testCase["@name"] ?? "";
    const isSkipped = "skipped" in testCase || /^(disabled|notrun)$/.test(testCase["@status"] ?? "");
    const outcome = failure ? "failed" : isSkipped ? "skipped" : "passed";
    const error = [failure?.["@message"], failure?.["#text"]].filter(Boolean).join("\n");
    // ctest says only "Failed", or nothing, and gives the cause as output.
    const printed = failure && /^(Failed)?$/.test(error) ? childrenOf(testCase, "system-out")[0]?.["#text"] : "";
    const owner = testCase["@classname"];
    const id = owner && owner !== name ? `${owner}::${name}` : name;
    const message = (failure ?? childrenOf(testCase, "skipped")[0])?.["@message"] ?? "";
    if (outcome !== "passed" && isUnstarted?.({ name, owner, message })) return unstarted(id, error || message);
    return { id, name, file: testCase["@file"], outcome, error: String(printed || error) };
  });
  const suites = ["testsuites", "testsuite"].flatMap((tag) => childrenOf(element, tag));
  return [...own, ...suites.flatMap((suite) => casesIn(suite, isUnstarted))];
}

/** A report that was cut off has no tests, which counts as their vanishing. */
export function parseJunit(report = "", isUnstarted?: Unstarted): TestResult[] {
  try {
    return casesIn(xml.parse(report), isUnstarted);
  } catch {
    return [];
  }
}

/** Not JSON, as a value that a test compared may hold itself. */
const WHOLE = { depth: 20, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };

type TapEvent = [type: string, data: unknown];

function assertionsIn(events: TapEvent[], path: string[], hasHeadings: boolean): TestResult[] {
  let heading = "";
  let children: TapEvent[] = [];
  return events.flatMap(([type, data]): TestResult[] => {
    if (hasHeadings && type === "comment" && !/^# Subtest/.test(String(data)))
      heading = String(data).replace(/^# |\n$/g, "");
    if (type === "child") children = data as TapEvent[];
    if (type !== "assert") return [];
    const {
      ok,
      name = "",
      skip,
      todo,
      diag,
    } = data as { ok: boolean; name?: string; skip: unknown; todo: unknown; diag?: object | string };
    const inner = assertionsIn(children, [...path, name], hasHeadings);
    children = [];
    const error = Object.entries(typeof diag === "string" ? { message: diag } : (diag ?? {}))
      .filter(([key]) => !["duration_ms", "type", "failureType", "code"].includes(key))
      .map(([key, value]) => `${key}: ${typeof value === "string" ? value : inspect(value, WHOLE)}`)
      .join("\n");
    const outcome = skip || todo ? "skipped" : ok ? "passed" : "failed";
    // A suite only repeats what its tests say, with less of the cause.
    const isSuite = (diag as { type?: string } | undefined)?.type === "suite" && inner.length > 0;
    if (isSuite && (ok || inner.some((result) => result.outcome === "failed"))) return inner;
    const id = [...path, heading, name].filter(Boolean).join(" > ");
    // node:test gives an exit code only for a file whose process failed outside any test.
    const hasDied = outcome === "failed" && typeof diag === "object" && "exitCode" in (diag ?? {});
    return [...inner, hasDied ? unstarted(id, error) : { id, name, outcome, error: ok ? "" : error }];
  });
}

/** tape names a test in a comment above its assertions. Other runners turn what a test prints into comments. */
export const parseTap = (output: string): TestResult[] =>
  /^(TAP version \d+|1\.\.\d+)/m.test(output)
    ? assertionsIn(Parser.parse(output) as TapEvent[], [], !/^# Subtest/m.test(output))
    : [];

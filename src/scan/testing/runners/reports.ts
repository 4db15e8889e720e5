import { XMLParser } from "fast-xml-parser";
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
  "@type"?: string;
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
type Unstarted = (message: string) => boolean;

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
    const [skip] = childrenOf(testCase, "skipped");
    const message = (failure ?? skip)?.["@message"] ?? "";
    if (outcome !== "passed" && isUnstarted?.(message)) return unstarted(id, error || message);
    const isExpectedToFail = skip?.["@type"] === "pytest.xfail";
    return {
      id,
      name,
      fullName: id,
      file: testCase["@file"],
      outcome,
      error: String(printed || error),
      isExpectedToFail,
    };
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

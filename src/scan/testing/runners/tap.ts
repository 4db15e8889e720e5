import { inspect } from "node:util";
import { Parser } from "tap-parser";
import { sumOf } from "./agreement.js";
import { type Reading, type TestResult, type Totals, unstarted } from "./runner.js";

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
    const isSuite = (diag as { type?: string } | undefined)?.type === "suite";
    if (isSuite && (ok || inner.some((result) => result.outcome === "failed"))) return inner;
    const id = [...path, heading, name].filter(Boolean).join(" > ");
    // node:test gives an exit code only for a file whose process failed outside any test.
    const hasDied = outcome === "failed" && typeof diag === "object" && "exitCode" in (diag ?? {});
    const own = {
      id,
      name,
      fullName: heading.replace(/^TODO /, "") || [...path, name].join("\n"),
      isExpectedToFail: Boolean(todo) && !ok,
    };
    return [...inner, hasDied ? unstarted(id, error) : { ...own, outcome, error: ok ? "" : error }];
  });
}

/** tape names a test in a comment above its assertions. Other runners turn what a test prints into comments. */
const resultsOf = (stream: string) => assertionsIn(Parser.parse(stream) as TapEvent[], [], !/^# Subtest/m.test(stream));

function totalsOf(stream: string): Totals | undefined {
  // A test may print such lines too, but the runner's come last.
  const summary = stream.slice(Math.max(0, stream.lastIndexOf("\n# tests ")));
  const count = (word: string) => Number(new RegExp(`^# ${word} +(\\d+)$`, "m").exec(summary)?.[1] ?? 0);
  const isNode = /^# suites /m.test(summary);
  // An old node:test counts only the outermost tests.
  if (!/^# pass +\d/m.test(summary) || (!isNode && /^ +# Subtest/m.test(stream))) return undefined;
  // The others count what is skipped or to do as passed or as failed.
  const slack = isNode ? 0 : (stream.match(/^(not )?ok .*# (skip|todo)/gim)?.length ?? 0);
  return { passed: count("pass"), failed: count("fail") + count("cancelled"), slack };
}

/** A script may run several programs, each of which prints a stream of its own. */
export function readTap(output: string): Reading {
  const streams = output.split(/^(?=TAP version \d+$)/m).filter((it) => /^(TAP version \d+|1\.\.\d+)/m.test(it));
  return { results: streams.flatMap(resultsOf), totals: sumOf(streams.map(totalsOf)) };
}

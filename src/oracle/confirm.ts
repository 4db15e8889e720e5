import type { Finding } from "../core/finding.js";
import type { Observation } from "../core/observation.js";
import type { Program } from "../core/program.js";
import type { Runner } from "../language/runner.js";
import type { FixOutcome, Selection } from "../linter/linter.js";
import { changeBetween, type Difference, differenceBetween, failureOf } from "./difference.js";
import type { Subject } from "./subject.js";

/** A fair coin shows one side n times, then the other n times, with chance 2 / 4^n: 1 in 2,048 for n = 6. */
const RUNS_TO_CONFIRM = 6;
const RUNS_TO_ACQUIT = 2;
/** Some linters fix one layer of nested code in each call. */
const MAX_FIX_CALLS = 10;

const SAME = "The program does the same before and after the fix.";
const STUB = "The fixed stub parses. A stub never runs, so there is no behaviour to compare.";
const UNDEFINED = "The program is not clean under the sanitizers, so no difference can be blamed on the fix.";

export type Evidence = Difference &
  Pick<
    Finding,
    "fixed" | "before" | "after" | "complaint" | "message" | "labelledSafe" | "needsPreview" | "typeError" | "attempted"
  >;

type NoFinding =
  | { verdict: "same"; evidence?: undefined; detail: string; before: Observation; fixed: string }
  | { verdict: "unfixed" | "flaky" | "invalid"; evidence?: undefined; detail: string };

export type Confirmation = NoFinding | { verdict: Evidence["kind"]; evidence: Evidence };

type Observed = Difference & Pick<Evidence, "fixed" | "after" | "complaint">;

type Judgement =
  NoFinding | { verdict: Evidence["kind"]; evidence: Observed & Pick<Evidence, "before">; outcome: FixOutcome };

const flaky = (which: string): NoFinding => ({
  verdict: "flaky",
  detail: `The ${which} program does not do the same on every run, so no difference can be blamed on the fix.`,
});

/** Judges one program, and describes the fix if it is at fault. Nothing else makes a finding. */
export async function confirm(subject: Subject, program: Program, patience?: number): Promise<Confirmation> {
  const judged = await judge(subject, program, { patience });
  if (!judged.evidence) return judged;
  const { verdict, evidence, outcome } = judged;
  const [switches, remarks] = await Promise.all([
    circumstances(subject, program, outcome),
    remarksOn(subject, program, outcome),
  ]);
  return { verdict, evidence: { ...evidence, ...switches, ...remarks } };
}

interface Terms {
  /** Seconds for the original. */
  patience?: number;
  /** What was confirmed of this program before. */
  known?: Pick<Finding, "fixed" | "before" | "after">;
}

/** The same fix with the same two results has had its repeated runs already. */
const isAsKnown = ({ known }: Terms, fixed: string, before: Observation, after: Observation) =>
  known?.fixed === fixed && known.after && !changeBetween(known.before, before) && !changeBetween(known.after, after);

/** The verdict of the plain commands, each in a fresh sandbox. */
export async function judge(subject: Subject, program: Program, terms: Terms): Promise<Judgement> {
  const { runner, selection, language, linter } = subject;
  const { patience = 10 } = terms;
  const started = performance.now();
  const [invalid, before, outcome] = await Promise.all([
    runner.compile(program),
    runner.run(program, 0, patience),
    fixOne(subject, selection, program),
  ]);
  if (invalid) return { verdict: "invalid", detail: `The program does not compile:\n${invalid}` };
  const elapsed = performance.now() - started;
  const [illTyped] = language.needsTypes(program.extension) ? await runner.typeErrors([program]) : [];
  if (illTyped) return { verdict: "invalid", detail: `The program has a type error:\n${illTyped}` };
  if (before.status === "hang") {
    return { verdict: "invalid", detail: `The program runs for over ${patience} s or prints over 1 MiB.` };
  }
  if (outcome.type === "unfixed") return { verdict: "unfixed", detail: await whyUnfixed(subject, program) };
  if (outcome.type === "failed" && language.module.isRejection?.(outcome.complaint)) {
    return { verdict: "invalid", detail: `${linter.tool.id} cannot compile the program:\n${outcome.complaint}` };
  }

  const confirmed = async (observed: Observed): Promise<Judgement> => {
    const unclean = await objection(runner, program, before, patience);
    if (unclean) return { verdict: "invalid", detail: `${UNDEFINED}\n${unclean.stderr}`.trim() };
    return { verdict: observed.kind, evidence: { ...observed, before }, outcome };
  };
  if (outcome.type === "failed") {
    return confirmed({ ...failureOf(outcome.kind), fixed: null, after: null, complaint: outcome.complaint });
  }

  const fixed = await finished(subject, { ...program, text: outcome.text });
  // Generous, so that a slow machine is never taken for a hang.
  const seconds = Math.ceil((elapsed * 5) / 1000);
  const [complaint, after] = await Promise.all([runner.compile(fixed), runner.run(fixed, 0, seconds)]);
  if (complaint) return confirmed({ ...failureOf("syntax"), fixed: fixed.text, after: null, complaint });

  const difference = differenceBetween(before, after);
  const runs = !difference ? RUNS_TO_ACQUIT : isAsKnown(terms, fixed.text, before, after) ? 1 : RUNS_TO_CONFIRM;
  for (let variation = 1; variation < runs; variation++) {
    const [beforeAgain, afterAgain] = await Promise.all([
      runner.run(program, variation, patience),
      runner.run(fixed, variation, seconds),
    ]);
    if (changeBetween(before, beforeAgain)) return flaky("original");
    // A fix that brings in undefined behaviour may go wrong in a new way each time. Chance mimics that no more often.
    const staysWrong = language.spec.vet && difference && changeBetween(before, afterAgain);
    if (changeBetween(after, afterAgain) && !staysWrong) return flaky("fixed");
  }
  if (difference) return confirmed({ ...difference, fixed: fixed.text, after, complaint: null });

  const checked = await objection(runner, fixed, after, seconds);
  const hidden = checked && differenceBetween(before, checked);
  if (hidden) return confirmed({ ...hidden, fixed: fixed.text, after: checked, complaint: checked.stderr });

  const unsettled = await failureToSettle(subject, fixed);
  if (unsettled) return confirmed({ ...unsettled, fixed: fixed.text, after: null });
  const detail = language.runs(program.extension) ? SAME : STUB;
  return { verdict: "same", detail, before, fixed: fixed.text };
}

/** The fixed program, with what the linter leaves to another tool done, if that is all that it needs to compile. */
async function finished({ language, runner }: Subject, fixed: Program): Promise<Program> {
  const text = language.module.finishFix?.(fixed.text) ?? fixed.text;
  if (text === fixed.text || !(await runner.compile(fixed))) return fixed;
  const mended = { ...fixed, text };
  return (await runner.compile(mended)) ? fixed : mended;
}

/** The checked run, where it does not do what the plain run did: that shows undefined behaviour. */
async function objection(runner: Runner, program: Program, plain: Observation, seconds: number) {
  const checked = await runner.vet(program, seconds);
  return checked && changeBetween(plain, checked) ? checked : null;
}

async function fixOne({ linter }: Subject, selection: Selection, program: Program): Promise<FixOutcome> {
  const [outcome] = await linter.fix(selection, [program]);
  return outcome as FixOutcome;
}

async function failureToSettle(subject: Subject, fixed: Program) {
  let program = fixed;
  for (let call = 1; call < MAX_FIX_CALLS; call++) {
    const outcome = await fixOne(subject, subject.selection, program);
    if (outcome.type === "unfixed") return null;
    if (outcome.type === "failed") return { ...failureOf(outcome.kind), complaint: outcome.complaint };
    program = await finished(subject, { ...program, text: outcome.text });
  }
  return { ...failureOf("fixpoint"), complaint: `The fix still changes the program after ${MAX_FIX_CALLS} calls.` };
}

async function whyUnfixed({ linter, selection }: Subject, program: Program): Promise<string> {
  const [diagnostics = []] = await linter.lint(selection, [program]);
  if (diagnostics.length === 0) return `${selection.rule} reports nothing in this program.`;
  if (diagnostics.some(({ unsafe }) => unsafe)) {
    return `${selection.rule} has only an unsafe fix for this program; add --unsafe to test it.`;
  }
  return `${selection.rule} reports this program but offers no fix for it.`;
}

/** What a type checker says against the original, and the broken text of a fix that the linter took back. */
async function remarksOn({ language, runner, linter, selection }: Subject, program: Program, outcome: FixOutcome) {
  const tookBack = outcome.type === "failed" && outcome.kind === "syntax";
  const [[typeError], attempted] = await Promise.all([
    language.needsTypes(program.extension) ? [] : runner.typeErrors([program]),
    tookBack ? linter.attempted(selection, program) : undefined,
  ]);
  return { ...(typeError && { typeError }), ...(attempted !== undefined && { attempted }) };
}

const gistOf = (outcome: FixOutcome) => (outcome.type === "failed" ? outcome.kind : JSON.stringify(outcome));

/** Which switches the fix needs, found by trying it without each. */
async function circumstances(subject: Subject, program: Program, outcome: FixOutcome) {
  const { linter, selection } = subject;
  const needs = async (name: "unsafe" | "preview") =>
    selection[name] &&
    Boolean(linter.spec.switches?.[name]) &&
    gistOf(await fixOne(subject, { ...selection, [name]: false }, program)) !== gistOf(outcome);
  const crashed = outcome.type === "failed" && outcome.kind === "crash";
  const [needsUnsafe, needsPreview, [diagnostics = []]] = await Promise.all([
    needs("unsafe"),
    needs("preview"),
    crashed ? [] : linter.lint(selection, [program]),
  ]);
  return { labelledSafe: !needsUnsafe, needsPreview, message: diagnostics[0]?.message ?? "" };
}

// A reporter that records each test. Vitest's own show neither retries nor the tests that are expected to fail.
import { writeFileSync } from "node:fs";

const OUTCOMES = { pass: "passed", fail: "failed", skip: "skipped", todo: "skipped" };
const textOf = (errors = []) => errors.map((error) => `${error?.message ?? error}\n${error?.stack ?? ""}`).join("\n");
const unstarted = (id, errors) => ({ id, name: id, outcome: "failed", error: textOf(errors), isUnstarted: true });

function recordsOf(task, file, above) {
  const { state = task.mode, errors, retryCount } = task.result ?? {};
  const path = [...above, task.name];
  const name = path.join(" > ");
  const outcome = OUTCOMES[state];
  const own = {
    id: `${file.name}::${name}`,
    name,
    file: `${file.name} ${file.projectName ?? ""}`,
    outcome,
    error: outcome === "failed" ? textOf(errors) : "",
    wasRetried: outcome === "passed" && retryCount > 0 && !task.fails,
    isExpectedToFail: outcome === "passed" && task.fails === true,
  };
  if (!task.tasks) return outcome ? [own] : [];
  // A suite has errors of its own where a hook fails.
  return [...task.tasks.flatMap((inner) => recordsOf(inner, file, path)), ...(own.error ? [own] : [])];
}

export default class Recorder {
  onInit(vitest) {
    this.ignoresErrors = vitest.config.dangerouslyIgnoreUnhandledErrors;
  }

  /** From Vitest 3 on. */
  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }

  onFinished(files = [], errors = []) {
    const records = files.flatMap((file) => [
      ...file.tasks.flatMap((task) => recordsOf(task, file, [])),
      ...(file.result?.errors?.length ? [unstarted(file.name, file.result.errors)] : []),
    ]);
    if (errors.length > 0 && !this.ignoresErrors) records.push(unstarted("(errors outside any test)", errors));
    const lines = [...records, { isEnd: true }].map((entry) => `${JSON.stringify(entry)}\n`);
    writeFileSync(`${process.env.FIXHUNT_REPORT}.records`, lines.join(""));
  }
}

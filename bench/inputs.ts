import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../src/core/paths.js";
import { withStore } from "../src/jobs/store.js";
import { bankedFindings } from "../src/triage/bank.js";

const STORED = 300;
const RULES = "PIE808,UP025,UP018,UP032,UP034,F541,RUF010,FURB129,SIM300,UP012".split(",");

const CALL = {
  service: "model",
  purpose: "grade",
  model: "m",
  promptTokens: 1,
  completionTokens: 1,
  usd: 0,
  seconds: 1,
  failure: null,
} as const;

/** Run 1 is a sweep whose findings are real ones, with the ids f0, f1 and so on. */
function fillStore(home: string, size: number): Promise<void> {
  process.env.FIXHUNT_HOME = home;
  const real = bankedFindings({ tool: "ruff" });
  const stats = { generated: 1, compared: 1, suspects: 1, confirmed: 1, seconds: 1 };
  return withStore((store) =>
    store.exclusively(() => {
      const run = store.runs.add({ command: "sweep", tool: "ruff", subject: "*", isPrivate: false });
      for (let index = 0; index < STORED * size; index++) {
        const finding = { ...real[index % real.length], id: `f${index}` };
        store.saveFinding(finding);
        store.runs.addEvent(run, { type: "finding", finding });
        store.ledger.add(CALL);
      }
      store.runs.addEvent(run, { type: "finished", stats });
    }),
  );
}

/** A store, a program, a project and the size of a search, each `size` times the usual. */
export async function inputsOf(folder: string, size: number) {
  mkdirSync(folder);
  const [home, program, project] = ["home", "main.py", "project"].map((name) => join(folder, name));
  await fillStore(home, size);
  writeFileSync(program, "print(list(range(0, 3)))\n".repeat(30 * size));
  cpSync(packagePath("examples", "inventory"), project, { recursive: true });
  const source = readFileSync(join(project, "inventory", "stock.py"));
  for (let copy = 1; copy < 5 * size; copy++) writeFileSync(join(project, "inventory", `stock${copy}.py`), source);
  const ids = Array.from({ length: 2 * size }, (_, index) => `f${index}`);
  return { folder, home, program, project, ids, programs: 3000 * size, rules: RULES.slice(0, size) };
}

export type Inputs = Awaited<ReturnType<typeof inputsOf>>;

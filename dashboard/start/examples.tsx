import { ApiForm } from "../components/api-form.js";

/** Plain requests, each of which finds a real bug with no key. A count of programs finds the same on any machine. */
const EXAMPLES = [
  {
    kind: "Python · ruff",
    title: "Hunt FURB129",
    about: "Dropping .readlines() can change what a loop sees.",
    request: { command: "hunt", tool: "ruff", rule: "FURB129", programs: 10_000, seed: 1 },
  },
  {
    kind: "JavaScript · ESLint",
    title: "Hunt object-shorthand",
    about: "A function that becomes a method is no longer a constructor.",
    request: { command: "hunt", tool: "eslint", rule: "object-shorthand", programs: 1500, seed: 1 },
  },
  {
    kind: "A project with tests",
    title: "Scan the example",
    about: "See which safe fix breaks a small inventory's tests.",
    request: { command: "scan", repository: "example" },
  },
];

export const Examples = () => (
  <section class="examples" aria-label="Worked examples">
    {EXAMPLES.map(({ kind, title, about, request }) => (
      <ApiForm path="/api/runs" body={request} after="open-run">
        <button type="submit" class="example">
          <small>{kind}</small>
          <strong>{title}</strong>
          <span>{about}</span>
        </button>
      </ApiForm>
    ))}
  </section>
);

// Makes docs/findings/: a folder with the sheet and fixture of each banked finding that docs/findings.md links to.
import { readFileSync, rmSync } from "node:fs";
import { packagePath } from "../src/core/paths.js";
import { writeEvidence } from "../src/report/evidence.js";
import { siblingRules } from "../src/report/groups.js";
import { bankedFindings } from "../src/triage/bank.js";

const page = readFileSync(packagePath("docs", "findings.md"), "utf8");
const ids = new Set(page.match(/(?<=\]\(findings\/)\w+(?=\/evidence\.md\))/g));
const bank = bankedFindings();
const findings = bank.filter(({ id }) => ids.has(id));

const missing = [...ids].filter((id) => !findings.some((finding) => finding.id === id));
if (missing.length > 0) {
  console.error(`docs/findings.md links to findings that are not in the bank: ${missing.join(", ")}`);
  process.exit(1);
}

rmSync(packagePath("docs", "findings"), { recursive: true, force: true });
for (const finding of findings) {
  // A shelf is a sweep of the newest release.
  const advisory = { newest: { version: finding.tool.version, hasBug: true } };
  writeEvidence(
    { ...finding, advisory },
    siblingRules(finding, bank),
    packagePath("docs", "findings", finding.id, "evidence.md"),
  );
}
console.log(`Wrote ${findings.length} sheets to docs/findings.`);

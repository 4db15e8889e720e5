import { type Finding, STATES } from "../../src/core/finding.js";
import { named } from "../../src/report/words.js";
import { capitalised } from "../format.js";
import { ApiForm } from "./api-form.js";

const pathOf = ({ id }: Finding, action: string) => `/api/findings/${encodeURIComponent(id)}/${action}`;

export const StatusForm = ({ finding }: { finding: Finding }) => (
  <ApiForm path={pathOf(finding, "status")} method="PUT" after="reload" class="stack status-form">
    <div class="segments" role="radiogroup" aria-label="Status">
      {STATES.map((state) => (
        <label>
          <input type="radio" name="state" value={state} checked={state === (finding.status?.state ?? "new")} />
          {capitalised(state)}
        </label>
      ))}
    </div>
    <label class="field report-link">
      <span>Link to the report</span>
      <input name="link" inputmode="url" placeholder="https://" value={finding.status?.link} />
    </label>
    <p class="soft">It holds for this bug in later runs and in other versions.</p>
    <button type="submit">Save status</button>
  </ApiForm>
);

export const RerunForm = ({ finding }: { finding: Finding }) => (
  <ApiForm path={pathOf(finding, "rerun")} after="open-run">
    <button type="submit" class="primary">
      Rerun on {named(finding.tool)}
    </button>
  </ApiForm>
);

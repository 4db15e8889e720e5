import { bugKey, type Finding } from "../../src/core/finding.js";
import { FILTERS, FindingIndex, type FindingQuery } from "../../src/report/finding-index.js";
import { FindingList } from "../components/finding-list.js";
import { links, loadData, required } from "./page.js";

/** With no server to read the address's filters, the browser does, with the same index and component. */
export async function filterInBrowser(list: HTMLElement): Promise<void> {
  const query: FindingQuery = Object.fromEntries(new URLSearchParams(location.search));
  if (!Object.values(query).some(Boolean)) return;
  for (const name of FILTERS) {
    const control = required<HTMLInputElement | HTMLSelectElement>(`#filters [name=${name}]`);
    const value = query[name] ?? "";
    control.value = value;
    if (control instanceof HTMLSelectElement && control.value !== value)
      control.add(new Option(value, value, true, true));
  }
  list.hidden = true;
  const findings = await loadData<Finding[]>(`${links.root}findings.js`);
  const index = new FindingIndex();
  index.add(findings);
  const statuses = new Map(findings.flatMap((it) => (it.status ? [[bugKey(it), it.status] as const] : [])));
  list.innerHTML = `${FindingList({ found: index.page(query, { statuses, maySee: () => true }), query, links })}`;
  list.hidden = false;
}

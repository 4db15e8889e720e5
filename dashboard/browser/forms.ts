import { api } from "./api.js";
import { links, required } from "./page.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function contentOf(control: Control): unknown {
  // Every space of a program counts.
  if (control instanceof HTMLTextAreaElement) return control.value;
  if (control.type === "checkbox") return true;
  if (control.type === "number") return Number(control.value);
  return "list" in control.dataset ? control.value.split(/[\s,]+/).filter(Boolean) : control.value.trim();
}

/** Empty fields are left out, and of two with one name the later counts. */
function bodyOf(form: HTMLFormElement): object {
  const filled = [...form.querySelectorAll<Control>("[name]")].filter(
    (control) => control.value.trim() !== "" && !control.matches(":is([type=radio], [type=checkbox]):not(:checked)"),
  );
  const { version, ...fields } = Object.fromEntries(filled.map((control) => [control.name, contentOf(control)]));
  if (version) fields.tool = `${fields.tool}@${version}`;
  return { ...JSON.parse(form.dataset.body ?? "{}"), ...fields };
}

function cameFrom(): string {
  const isOurs = document.referrer.startsWith(`${location.origin}/`) && document.referrer !== location.href;
  return isOurs ? document.referrer : links.start();
}

async function send(form: HTMLFormElement, method: string): Promise<void> {
  const refusal = required(".refusal", form);
  refusal.textContent = "";
  form.ariaBusy = "true";
  try {
    const answer = await api<{ id: number }>(method, form.action, bodyOf(form));
    const { after } = form.dataset;
    if (after === "open-run") location.assign(links.run(answer.id));
    if (after === "go-back") location.replace(cameFrom());
    if (after === "reload") location.reload();
  } catch (error) {
    refusal.textContent = (error as Error).message;
  } finally {
    form.ariaBusy = null;
  }
}

/** Keeps the filters that are not set out of the address. */
export function leaveOutEmptyFields(form: HTMLElement): void {
  form.addEventListener("formdata", (event) => {
    const { formData } = event as FormDataEvent;
    for (const [name, value] of [...formData]) if (value === "") formData.delete(name);
  });
}

/** Listens on the document, as a run's view gains and loses forms. */
export function sendFormsToApi(): void {
  document.addEventListener("submit", (event) => {
    const form = event.target as HTMLFormElement;
    if (!form.dataset.method) return;
    event.preventDefault();
    if (!form.ariaBusy) void send(form, form.dataset.method);
  });
}

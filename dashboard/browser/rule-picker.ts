import Combobox from "@github/combobox-nav";
import { count } from "../../src/report/words.js";
import { api } from "./api.js";
import { required } from "./page.js";

interface Rule {
  id: string;
  name: string;
  unsafeOnly: boolean;
}

const listings = new Map<string, Promise<Rule[]>>();

function rulesOf(tool: string): Promise<Rule[]> {
  const listing =
    listings.get(tool) ?? api<{ rules: Rule[] }>("GET", `/api/tools/${tool}/rules`).then(({ rules }) => rules);
  listings.set(tool, listing);
  return listing;
}

function optionFor({ id, name, unsafeOnly }: Rule): HTMLElement {
  const part = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
  const option = document.createElement("div");
  option.role = "option";
  option.dataset.rule = id;
  const about = [id.endsWith(name) ? "" : name, unsafeOnly ? "unsafe fixes only" : ""].filter(Boolean).join(" · ");
  option.append(part("code", id), " ", part("span", about));
  return option;
}

export function rulePicker(picker: HTMLElement): void {
  const input = required<HTMLInputElement>("input", picker);
  const [list, hint] = [required("[role=listbox]", picker), required("[role=status]", picker)];
  const tool = required<HTMLSelectElement>("[name=tool]", input.form as HTMLFormElement);
  const combobox = new Combobox(input, list, { tabInsertsSuggestions: false });
  let isWanted = false;

  function close(): void {
    isWanted = false;
    list.hidden = true;
    combobox.stop();
  }

  function show(rules: Rule[]): void {
    const words = input.value.toLowerCase().match(/\S+/g) ?? [];
    const matching = rules.filter(({ id, name }) =>
      words.every((word) => `${id} ${name}`.toLowerCase().includes(word)),
    );
    hint.textContent = `${matching.length} of ${count(rules.length, "rule")} with a fix`;
    list.replaceChildren(...matching.map(optionFor));
    list.hidden = matching.length === 0;
    if (list.hidden) combobox.stop();
    else combobox.start();
  }

  async function open(): Promise<void> {
    const asked = tool.value;
    isWanted = true;
    if (!listings.has(asked)) hint.textContent = "Listing the rules…";
    try {
      const rules = await rulesOf(asked);
      if (isWanted && tool.value === asked) show(rules);
      else hint.textContent = "";
    } catch (error) {
      hint.textContent = `The rules cannot be listed, but you can type an id. ${(error as Error).message}`;
    }
  }

  for (const type of ["focus", "input", "click"]) input.addEventListener(type, open);
  input.addEventListener("blur", close);
  input.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") close();
    if (key === "ArrowDown" && list.hidden) void open();
  });
  // Or the input would lose the focus, and the list close, before the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("combobox-commit", ({ target }) => {
    input.value = (target as HTMLElement).dataset.rule ?? "";
    hint.textContent = "";
    close();
  });
  tool.addEventListener("change", () => hint.replaceChildren());
}

import type { JSX, PropsWithChildren } from "hono/jsx";
import type { Versioned } from "../../src/core/finding.js";
import { named } from "../../src/report/words.js";

const LITERAL = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export const Field = ({
  label,
  isWide,
  ...input
}: { label: string; isWide?: boolean } & JSX.IntrinsicElements["input"]) => (
  <label class={isWide ? "field wide" : "field"}>
    <span>{label}</span>
    <input {...LITERAL} {...input} />
  </label>
);

const Tick = ({ name, children }: PropsWithChildren<{ name: string }>) => (
  <label class="tick">
    <input type="checkbox" name={name} /> {children}
  </label>
);

export const Unsafe = () => <Tick name="unsafe">Also apply fixes that are labelled unsafe</Tick>;

export const SendCode = () => (
  <Tick name="sendCode">Let my code go to this server's models, searches and remote sandbox</Tick>
);

/** With `none`, the choice can be left to the project. */
export const ToolField = ({ tools, none }: { tools: Versioned[]; none?: string }) => (
  <label class="field">
    <span>Linter</span>
    <select name="tool">
      {none ? <option value="">{none}</option> : null}
      {tools.map((tool) => (
        <option value={tool.id} selected={!none && tool.id === "ruff"}>
          {named(tool)}
        </option>
      ))}
    </select>
  </label>
);

export const VersionField = () => <Field label="Another version" name="version" placeholder="such as 0.9.6" />;

/** The browser code makes it a combobox of the chosen linter's rules. Any text can still be sent. */
export const RulePicker = ({ id }: { id: string }) => (
  <div class="field wide picker">
    <label for={id}>Rule</label>
    <input
      {...LITERAL}
      id={id}
      name="rule"
      required
      placeholder="Search by id or name"
      aria-describedby={`${id}-hint`}
    />
    <div id={`${id}-list`} role="listbox" aria-label="Rules" tabindex={-1} hidden />
    <small id={`${id}-hint`} role="status" />
  </div>
);

export const More = ({ children }: PropsWithChildren) => (
  <details class="more">
    <summary>More options</summary>
    <div class="fields">{children}</div>
  </details>
);

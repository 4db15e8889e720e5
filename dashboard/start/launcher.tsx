import type { PropsWithChildren } from "hono/jsx";
import type { Versioned } from "../../src/core/finding.js";
import { ApiForm } from "../components/api-form.js";
import type { Session } from "../frame.js";
import { Field, More, RulePicker, SendCode, ToolField, Unsafe, VersionField } from "./fields.js";

interface Props {
  session: Session;
  tools: Versioned[];
}

const TABS = { hunt: "Hunt", sweep: "Sweep", scan: "Scan", check: "Check" };

const Launch = ({ command, about, children }: PropsWithChildren<{ command: keyof typeof TABS; about: string }>) => (
  <ApiForm
    path="/api/runs"
    body={{ command }}
    after="open-run"
    class={`body stack for-${command}`}
    label={TABS[command]}
  >
    <p class="soft">{about}</p>
    {children}
    <button type="submit" class="primary">
      Start the {command}
    </button>
  </ApiForm>
);

const Seconds = ({ label, usual }: { label: string; usual: string }) => (
  <Field label={label} name="time" type="number" min="0.1" max="3600" step="any" placeholder={usual} />
);
const Seed = () => <Field label="Seed" name="seed" type="number" min="0" placeholder="random" />;
const Options = () => <Field label="The rule's options" name="options" placeholder="as its linter spells them" />;
const Rules = ({ usual }: { usual: string }) => (
  <Field label="Rules, as ids or globs" name="rules" data-list placeholder={usual} isWide />
);

const Hunt = ({ tools }: Props) => (
  <Launch command="hunt" about="Generate programs on which one rule's fix goes wrong.">
    <div class="fields">
      <ToolField tools={tools} />
      <RulePicker id="hunt-rule" />
      <Seconds label="Seconds" usual="10" />
    </div>
    <More>
      <VersionField />
      <Options />
      <Field label="Most programs" name="programs" type="number" min="1" placeholder="no limit" />
      <Seed />
      <Unsafe />
    </More>
  </Launch>
);

const Sweep = ({ tools }: Props) => (
  <Launch command="sweep" about="Hunt many rules of a linter. All of them take about ten minutes.">
    <div class="fields">
      <ToolField tools={tools} />
      <Rules usual="all, or such as FURB*, UP018" />
      <Seconds label="Seconds a rule" usual="automatic" />
    </div>
    <More>
      <VersionField />
      <Seed />
      <Unsafe />
    </More>
  </Launch>
);

const Scan = ({ tools, session: { projects, repoHosts, isRemote } }: Props) => (
  <Launch command="scan" about="Find the fixes that break a project, and get those with evidence as a patch.">
    <div class="fields">
      <label class="field">
        <span>Project</span>
        <select name="repository">
          {projects.map((name) => (
            <option value={name}>{name}</option>
          ))}
        </select>
      </label>
      <Field
        label={`Or a public repository on ${repoHosts.join(", ")}`}
        name="repository"
        type="url"
        placeholder={`https://${repoHosts[0]}/owner/name`}
        isWide
      />
    </div>
    <div class="fields">
      <Field label="Test command" name="run" placeholder="the project's" isWide />
      {isRemote ? <Field label="Set-up command, run with a network" name="setup" placeholder="none" isWide /> : null}
    </div>
    <SendCode />
    <More>
      <ToolField tools={tools} none="the project's" />
      <Rules usual="the project's, or ALL" />
      <Field label="Subfolder" name="subfolder" placeholder="none" />
      <Unsafe />
    </More>
  </Launch>
);

const Check = ({ tools }: Props) => (
  <Launch command="check" about="Run a program of your own before and after one rule's fix.">
    <div class="fields">
      <ToolField tools={tools} />
      <RulePicker id="check-rule" />
    </div>
    <label class="field">
      <span>Program</span>
      <textarea name="program" rows={8} required spellcheck={false} placeholder="One file that prints something" />
    </label>
    <SendCode />
    <More>
      <VersionField />
      <Options />
      <Field label="File name" name="fileName" placeholder="such as main.ts" />
      <Unsafe />
    </More>
  </Launch>
);

export const Launcher = (props: Props) => (
  <section class="panel launcher" aria-label="Start a run">
    <div class="tabs" role="radiogroup" aria-label="Kind of run">
      {Object.entries(TABS).map(([command, label]) => (
        <label>
          <input type="radio" name="launch" value={command} checked={command === "hunt"} />
          {label}
        </label>
      ))}
    </div>
    <Hunt {...props} />
    <Sweep {...props} />
    <Scan {...props} />
    <Check {...props} />
  </section>
);

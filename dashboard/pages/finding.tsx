import type { Finding } from "../../src/core/finding.js";
import { releaseName } from "../../src/core/version.js";
import { diffLines } from "../../src/report/diff.js";
import { historyWords, newestWords } from "../../src/report/releases.js";
import { reproductionScript } from "../../src/report/reproduce.js";
import { inputName } from "../../src/report/sheet.js";
import { shellCommand } from "../../src/report/shell.js";
import { visible } from "../../src/report/visible.js";
import { headline, hidesCharacters, listingName, named, originOf, ruleNames } from "../../src/report/words.js";
import { Opinions, UpstreamReports } from "../components/advice.js";
import { Download, Facts, Panel, RankBadge, StatusBadge, WebLink } from "../components/basics.js";
import { Copyable, Diff, Outputs, Phrase } from "../components/code.js";
import { RerunForm, StatusForm } from "../components/finding-actions.js";
import { Relatives } from "../components/groups.js";
import { Layout } from "../components/layout.js";
import { canStartJobs, type Frame } from "../frame.js";

const MOST_RELATIVES = 24;

interface Props {
  frame: Frame;
  finding: Finding;
  relatives: Finding[];
  playground?: string;
  /** The names of its downloads. */
  files: string[];
  /** The run that showed it in this form. */
  run?: number;
  /** Whether the store has it, which a rerun and a status need. */
  isStored: boolean;
}

function checkCommand(finding: Finding): string {
  const { rule, tool, labelledSafe, options } = finding;
  const flags = [...(labelledSafe ? [] : ["--unsafe"]), ...(options ? ["--options", options] : [])];
  return shellCommand(["fixhunt", "check", rule, inputName(finding), "--tool", releaseName(tool), ...flags]);
}

function Evidence({ finding, playground }: Pick<Props, "finding" | "playground">) {
  const { advisory, message, extension } = finding;
  return (
    <>
      <Panel title={listingName(finding)} aside={visible(message)}>
        <Diff lines={diffLines(finding)} extension={extension} />
        {hidesCharacters(finding) ? <p class="foot">Each ⟨…⟩ stands for one invisible character.</p> : null}
      </Panel>
      <Panel title="What happens">
        <Outputs finding={finding} />
      </Panel>
      {advisory?.grade || advisory?.draft ? (
        <Panel title="A model's opinion">
          <div class="body stack">
            <Opinions advice={advisory} />
          </div>
        </Panel>
      ) : null}
      <Panel title="Upstream reports">
        <div class="body">
          <UpstreamReports upstream={advisory?.upstream} />
        </div>
      </Panel>
      <Panel title="Reproduce" aside={playground && <WebLink url={playground}>Open in the playground</WebLink>}>
        <div class="body stack">
          <Copyable label="In sh or bash, with no sandbox" text={reproductionScript(finding)} />
          <Copyable label="With fixhunt, on the downloaded input" text={checkCommand(finding)} />
        </div>
      </Panel>
    </>
  );
}

const Details = ({ finding }: { finding: Finding }) => (
  <Facts
    rows={[
      ["Rule", <WebLink url={finding.docsUrl}>{visible(finding.rule)}</WebLink>],
      ["Options", finding.options && <code>{visible(finding.options)}</code>],
      ["Linter", named(finding.tool) + (finding.needsPreview ? ", preview" : "")],
      ["Newest", finding.advisory?.newest && newestWords(finding)],
      ["Brought by", finding.advisory?.history && historyWords(finding.advisory.history).brought],
      ["Mended", finding.advisory?.history && historyWords(finding.advisory.history).mended],
      ["Run with", named(finding.language)],
      ["Labelled", finding.labelledSafe ? "safe" : "unsafe"],
      ["Found by", originOf(finding) + (finding.source === "model" ? ". The program is model-written." : "")],
      ["Type error", finding.typeError && visible(finding.typeError)],
      ["Report", finding.status?.link && <WebLink url={finding.status.link}>{finding.status.link}</WebLink>],
      ["From", finding.banked ? "the bank that ships with fixhunt" : null],
      ["Id", <code>{finding.id}</code>],
    ]}
  />
);

export function FindingPage({ frame, finding, relatives, playground, files, run, isStored }: Props) {
  const { links, session } = frame;
  const rule = visible(finding.rule);
  return (
    <Layout frame={frame} title={visible(headline(finding))} section="Findings">
      <div class="heading">
        <div>
          <nav class="crumbs" aria-label="Breadcrumbs">
            {run === undefined ? <a href={links.findings()}>Findings</a> : <a href={links.run(run)}>Run {run}</a>}
            <a href={links.findings({ tool: finding.tool.id, rule: finding.rule })}>All for {rule}</a>
          </nav>
          <h1>
            <span class="rule">{visible(ruleNames(finding))}</span> <Phrase text={finding.title} />
          </h1>
          <p>
            <Phrase text={finding.summary} />
          </p>
          <div class="meta">
            <RankBadge rank={finding.rank} />
            <StatusBadge status={finding.status} />
            <span>{visible(finding.reason)}</span>
          </div>
        </div>
        {isStored && canStartJobs(session) ? <RerunForm finding={finding} /> : null}
      </div>
      <div class="columns">
        <div class="stack">
          <Evidence finding={finding} playground={playground} />
        </div>
        <div class="stack">
          <Panel title="Details">
            <Details finding={finding} />
          </Panel>
          {isStored && session ? (
            <Panel title="Status">
              <div class="body">
                {session.needsCode ? (
                  <p class="soft">
                    <a href={links.signIn()}>Sign in</a> to change the status or to rerun it.
                  </p>
                ) : (
                  <StatusForm finding={finding} />
                )}
              </div>
            </Panel>
          ) : null}
          <Panel title="Sheet and fixture">
            <div class="body meta">
              {files.map((name) => (
                <Download href={links.findingFile(finding.id, name, run)} name={name} />
              ))}
            </div>
          </Panel>
          {relatives.length > 0 ? (
            <Panel title="Same bug">
              <div class="body meta">
                <Relatives of={finding} findings={relatives} most={MOST_RELATIVES} links={links} />
              </div>
            </Panel>
          ) : null}
        </div>
      </div>
    </Layout>
  );
}

import { unique } from "../core/collections.js";
import { shortHash } from "../core/digest.js";
import { type Finding, rulesOf } from "../core/finding.js";
import { type Identity, identify, type LinterFacts } from "../identity/identify.js";
import { Language } from "../language/language.js";
import { languageIds } from "../language/spec.js";
import { loadSpecs, specFor } from "../linter/specs.js";

/** The fields that fixhunt 0.1.0 did not write. */
export const LATER_FIELDS = ["mechanism", "title", "summary"] as const;

type Later = (typeof LATER_FIELDS)[number];

/** A finding as any release of fixhunt wrote it. Its group and rank are that release's. */
export type Written = Omit<Finding, Later> & Partial<Pick<Finding, Later>>;

export const isPolished = ({ mechanism }: Written): boolean => mechanism !== undefined;

/** Whether they are of one linter and the same rules. */
export const isKin = (a: Written, b: Written): boolean =>
  a.tool.id === b.tool.id && `${rulesOf(a)}` === `${rulesOf(b)}`;

/** The key under which fixhunt 0.1.0 kept the status of a finding that it wrote. */
export const formerCause = ({ tool, rule, kind, change, hazards, group, rank }: Written): string =>
  [tool.id, rule, change ?? kind, hazards.map(({ id }) => id).join("+") || group, rank].join(" ");

/** For a program in a language that this fixhunt lacks. It stays apart from every other bug. */
const unparsed = (written: Written): Identity => ({
  mechanism: written.mechanism ?? "unknown",
  group: isPolished(written) ? written.group : shortHash(formerCause(written)),
  rank: written.rank,
  reason: written.reason,
  title: written.title ?? "the fix goes wrong",
  summary: written.summary ?? written.reason,
});

/** Gives findings the identity that this release sees in their witnesses. They keep their ids. */
export async function identified(findings: Written[], toolFiles: string[] = []): Promise<Finding[]> {
  const specs = loadSpecs(toolFiles);
  const ids = unique(findings.map(({ language }) => language.id)).filter((id) => languageIds().includes(id));
  const languages = await Promise.all(ids.map((id) => Language.load(id)));
  return findings.map((written) => {
    const { id, version } = written.tool;
    const spec = specs.find((it) => it.id === id);
    const facts: LinterFacts = spec ? specFor(spec, version) : { id };
    const language = languages.find((it) => it.id === written.language.id);
    return { ...written, ...(language ? identify(written, language, facts) : unparsed(written)) };
  });
}

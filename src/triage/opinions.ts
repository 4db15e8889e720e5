import { Type } from "@sinclair/typebox";
import type { Draft, Grade, Match } from "../core/advice.js";
import { RANKS, type Rank } from "../core/finding.js";
import { Closed } from "../core/schema.js";
import { clipped, sections } from "../core/text.js";
import { docsForModel, type Rule } from "../linter/rules.js";
import type { Models } from "../services/models/models.js";
import type { Exhibit } from "./exhibit.js";

const MAX_OPINION_LENGTH = 500;

const Sentences = (maxLength: number) => Type.String({ maxLength });
const Graded = Closed({ reason: Sentences(240), rank: Type.Unsafe<Rank>({ type: "string", enum: RANKS }) });

const GRADING = `Each numbered finding is a confirmed case in which a linter's autofix went wrong or changed what a program does. Judge each as the linter's maintainer would, against the rule's docs:
- likely: a bug that real code can hit, such as a silent change of value, a dropped or reordered side effect, broken syntax or a crash.
- contrived: a true difference that needs code that nobody would write, or is only cosmetic.
- intended: the change is the documented purpose of the rule.
Give each finding a reason of one sentence, and then its rank.`;

/** Grades findings of one rule in one call, so that its docs are paid for once. A missing grade is undefined. */
export async function grade(models: Models, rule: Rule, exhibits: Exhibit[]): Promise<(Grade | undefined)[]> {
  const findings = Object.fromEntries(exhibits.map(({ evidence }, index) => [`finding-${index + 1}`, evidence]));
  const answer = await models.ask({
    role: "grader",
    purpose: "grade",
    instructions: GRADING,
    material: sections({ docs: docsForModel(rule), ...findings }),
    // A field for each, because in a list a small model grades one finding, or repeats itself without end.
    answer: Closed(Object.fromEntries(Object.keys(findings).map((name) => [name, Graded]))),
    maxTokens: 60 + 100 * exhibits.length,
    temperature: 0,
  });
  return Object.keys(findings).map((name) => {
    const given = answer?.[name];
    return (
      given && { rank: given.rank, reason: clipped(given.reason, MAX_OPINION_LENGTH), model: models.idOf("grader") }
    );
  });
}

const Explanation = Closed({ explanation: Sentences(MAX_OPINION_LENGTH), query: Sentences(80) });

const EXPLAINING = `A linter's autofix went wrong, as the evidence shows. In at most two plain sentences, explain why.
Then give a query to find a report of this bug in the linter's issue tracker: the rule's name and one or two keywords that a reporter would use.`;

export async function explain(
  models: Models,
  rule: Rule,
  { evidence }: Exhibit,
): Promise<{ draft: Draft; query: string } | undefined> {
  const answer = await models.ask({
    role: "hunter",
    purpose: "explain",
    instructions: EXPLAINING,
    material: sections({ rule: `${rule.id} ${rule.name}`, evidence }),
    answer: Explanation,
    maxTokens: 250,
    temperature: 0.2,
  });
  if (!answer?.explanation.trim()) return undefined;
  return {
    draft: { text: clipped(answer.explanation.trim(), MAX_OPINION_LENGTH), model: models.idOf("hunter") },
    query: answer.query,
  };
}

const Duplicates = Closed({ same: Type.Array(Type.Integer(), { maxItems: 8 }) });

const MATCHING = `The evidence shows a bug in a linter's autofix. List in "same" the numbers of the reports that describe this very bug: the same rule and the same cause. The list is often empty.`;

/** The same matches, with the duplicates marked and first. The model can add no match and remove none. */
export async function markDuplicates(models: Models, exhibit: Exhibit, matches: Match[]): Promise<Match[]> {
  const reports = matches.map(({ title, excerpt }, index) => [
    `report-${index + 1}`,
    clipped(`${title}\n${excerpt}`, 280),
  ]);
  const answer = await models.ask({
    role: "grader",
    purpose: "mark duplicates",
    instructions: MATCHING,
    material: sections({ rule: exhibit.rule, evidence: exhibit.evidence, ...Object.fromEntries(reports) }),
    answer: Duplicates,
    maxTokens: 60,
    temperature: 0,
  });
  if (!answer) return matches;
  return matches
    .map((match, index) => ({ ...match, duplicate: answer.same.includes(index + 1) }))
    .sort((a, b) => Number(b.duplicate) - Number(a.duplicate));
}

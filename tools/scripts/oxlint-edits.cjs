// Finds the edit of each of oxlint's diagnostics. Its language server has settings of its own, so its word on a file
// counts only if its edits, applied as oxlint applies them, give exactly what --fix gave.
const { fixesFromServer } = require("./oxlint-server.cjs");

/** Older servers end a line wherever Unicode does. */
const LINE_BREAKS = [/\r\n|\r|\n/g, /\r\n|[\r\n\v\f\u0085\u2028\u2029]/g, /\r\n|[\r\n\u2028\u2029]/g];

/** Turns the server's positions into offsets. */
function offsetsIn(text, lineBreak) {
  const starts = [0, ...[...text.matchAll(lineBreak)].map((match) => match.index + match[0].length)];
  return ({ line, character }) => starts[line] + character;
}

const ruleIn = (title) => /^Disable (\S+) for this/.exec(title)?.[1];

/** The server lists the actions of every diagnostic in a range, each one's fixes before the offer to disable its rule. */
function ownActions({ code, actions }) {
  return (actions ?? []).filter(({ title, isPreferred }, index) => {
    const owner = actions.slice(index).find((action) => ruleIn(action.title));
    return isPreferred && !ruleIn(title) && (!owner || code.endsWith(`(${ruleIn(owner.title).split("/").at(-1)})`));
  });
}

/** Gives each fix to one report of its rule. Those with one candidate choose first, so nested sites get their own. */
function editsByReport(text, reports, fixes, lineBreak) {
  const offsetOf = offsetsIn(text, lineBreak);
  const editOf = ({ range, newText }) => ({ start: offsetOf(range.start), end: offsetOf(range.end), text: newText });
  const choices = fixes.map((fix) => ({ ...fix, actions: ownActions(fix) }));
  // The oldest servers name no rule, and answer for the first diagnostic in a range, which alone may take that fix.
  const namesRules = fixes.some(({ actions }) => actions?.some(({ title }) => ruleIn(title)));
  const [edits, taken] = [new Map(), new Set()];
  for (const { code, range, actions } of choices.sort((a, b) => a.actions.length - b.actions.length)) {
    if (actions.length === 0) continue;
    const byte = Buffer.byteLength(text.slice(0, offsetOf(range.start)));
    const isIt = (report) => report.code === code && report.labels?.some(({ span }) => span.offset === byte);
    const report = reports.find((each) => isIt(each) && !edits.has(each));
    const candidates = actions.map(({ edit }) => Object.values(edit.changes).flat().map(editOf));
    const keyOf = (each) => JSON.stringify([namesRules && code, each]);
    const own = candidates.find((each) => !taken.has(keyOf(each)));
    if (!report || !own) continue;
    taken.add(keyOf(own));
    edits.set(report, own);
  }
  return edits;
}

/** One pass. A fix that starts less than `gap` after the one before is skipped, and releases differ in that gap. */
function applied(text, edits, gap) {
  let [result, done] = ["", Number.NEGATIVE_INFINITY];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done + gap) continue;
    result += text.slice(Math.max(done, 0), edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(Math.max(done, 0));
}

/**
 * Maps each report whose fix is known to its edits, which are none where it has no fix.
 * `files` holds `{ text, fixed, reports }` by path.
 */
exports.editsOfReports = async (bin, files, settings) => {
  const known = new Map();
  const texts = new Map();
  for (const [file, { text, fixed, reports }] of files) {
    if (text !== fixed) texts.set(file, text);
    else for (const report of reports) known.set(report, []);
  }
  if (texts.size === 0) return known;
  for await (const [file, fixes] of fixesFromServer(bin, texts, settings)) {
    const { text, fixed, reports } = files.get(file);
    const givesFixed = (edits) => [0, 1].some((gap) => applied(text, [...edits.values()].flat(), gap) === fixed);
    const edits = LINE_BREAKS.map((lineBreak) => editsByReport(text, reports, fixes, lineBreak)).find(givesFixed);
    if (!edits) continue;
    const all = [...edits.values()].flat();
    // A fix that overlaps another is skipped, so the comparison cannot show that the server left it out.
    const isAscii = Buffer.byteLength(text) === text.length;
    const isCovered = ({ labels = [] }) =>
      labels.some(({ span }) => {
        const [start, end] = [span.offset, span.offset + span.length].map((at) =>
          isAscii ? at : Buffer.from(text).toString("utf8", 0, at).length,
        );
        return all.some((edit) => edit.start <= end && start <= edit.end);
      });
    for (const report of reports) {
      if (edits.has(report) || !isCovered(report)) known.set(report, edits.get(report) ?? []);
    }
  }
  return known;
};

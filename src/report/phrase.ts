/** A run of backticks, and what stands before the next run of that length, as in Markdown. */
const CODE = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/s;

/** Splits a title or a summary into words and code. A backtick that closes nothing stays among the words. */
export const piecesOf = (phrase: string): { text: string; isCode: boolean }[] =>
  phrase.split(CODE).flatMap((text, index) => {
    // `split` gives the words, the backticks and the code in turn.
    if (index % 3 === 1 || text === "") return [];
    const isCode = index % 3 === 2;
    return { text: isCode ? text.replace(/^ (.*`.*) $/s, "$1") : text, isCode };
  });

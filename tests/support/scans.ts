/** A ruff.toml that enables these rules. */
export const config = (rules: string, more = "") => ({
  "ruff.toml": `${more}\nlint.select = ${JSON.stringify(rules.split(" "))}\n`,
});

/** A unittest file for `lib`, with one test for each body. */
export const unit = (...bodies: string[]) =>
  `import unittest\nimport lib\nclass T(unittest.TestCase):\n${bodies.map((body, index) => `    def test_${index}(self):\n        ${body}\n`).join("")}`;

export const guilty = ({ findings }) => findings.map(({ rules }) => rules.join("+")).sort();

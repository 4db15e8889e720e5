import { expect, test } from "vitest";
import { projectWith, scanOf } from "../support/projects.js";

const PROJECT = {
  ".rubocop.yml": `AllCops: { DisabledByDefault: true, TargetRubyVersion: 3.1 }
Style/NegatedIf: { Enabled: true }
Style/MutableConstant: { Enabled: true }
`,
  "Gemfile.lock": "GEM\n  specs:\n    rubocop (1.39.0)\n",
  "lib/shop.rb": `module Shop
  ITEMS = []

  def self.add(item)
    ITEMS << item
  end

  def self.label(open)
    :closed if !open
  end

  def self.unused(open)
    :closed if !open
  end
end
`,
};

const MINITEST = `require "minitest/autorun"
require "shop"

class ShopTest < Minitest::Test
  def test_adds
    puts rand
    assert_equal [1], Shop.add(1)
  end

  def test_labels = assert_equal(:closed, Shop.label(false))
end
`;

const TEST_UNIT = MINITEST.replace("minitest/autorun", "test/unit").replace("Minitest::Test", "Test::Unit::TestCase");

const RSPEC = `require "shop"

RSpec.describe Shop do
  it("adds") { expect(Shop.add(1)).to eq [1] }
  it("labels") { expect(Shop.label(false)).to eq :closed }
end
`;

test.each([
  ["test/shop_test.rb", "ShopTest#test_adds", MINITEST],
  ["test/test_shop.rb", "ShopTest#test_adds", TEST_UNIT],
  ["spec/shop_spec.rb", "Shop adds", RSPEC],
])("a scan with %s blames the guilty cop, and verifies only what ran", async (path, broken, tests) => {
  const report = await scanOf(projectWith({ ...PROJECT, [path]: tests }), { unsafe: true });
  expect(report.choices).toContainEqual({ what: "Version", value: "1.39.0", from: "Gemfile.lock" });
  expect(report.stats.tests).toBe(2);
  expect(report.findings).toMatchObject([{ rules: ["Style/MutableConstant"], labelledSafe: false }]);
  expect(JSON.stringify(report.findings[0].changes)).toMatch(new RegExp(`${broken}.*FrozenError`));
  expect(report.hunks.map(({ line, label }) => [line, label])).toEqual([
    [9, "executed"],
    [13, "never-executed"],
  ]);
});

test("a file on which a cop crashes is named as not checked", async () => {
  const report = await scanOf(
    projectWith({
      ...PROJECT,
      ".rubocop.yml": `${PROJECT[".rubocop.yml"]}Style/ConditionalAssignment: { EnforcedStyle: assign_inside_condition }\n`,
      "lib/odd.rb": "label = if 3 then else 4 end\n",
      "test/shop_test.rb": MINITEST,
    }),
  );
  expect(report.unread).toEqual([{ file: "lib/odd.rb", error: "rubocop crashed on it" }]);
});

test("a magic comment is code, though the tests load its file", async () => {
  const config = "AllCops: { DisabledByDefault: true }\nStyle/FrozenStringLiteralComment: { Enabled: true }\n";
  const root = projectWith({ ...PROJECT, ".rubocop.yml": config, "test/shop_test.rb": MINITEST });
  const { hunks, patches } = await scanOf(root, { unsafe: true });
  expect(hunks[0]).toMatchObject({ file: "lib/shop.rb", label: "directive", verified: false });
  expect(patches.verified).toBeNull();
});

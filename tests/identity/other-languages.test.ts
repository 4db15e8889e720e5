import { describeLanguage, type Row } from "./table.js";

const go = (body: string, top = "") =>
  `package main\n\nimport "fmt"\n\n${top}func main() {\n\t${body.replaceAll("\n", "\n\t")}\n}\n`;
const goLoad = 'func load() []int {\n\tfmt.Println("load() runs")\n\treturn []int{5}\n}\n\n';
const goLogged = 'func logged[T any](value T) T {\n\tfmt.Println("evaluated")\n\treturn value\n}\n\n';
const goFault = (name: string): Row => ({
  rule: "sprintf",
  program: go(
    `fmt.Println(fmt.Sprintf("%s", ${name}("ann")))`,
    `type ${name} string\n\nfunc (${name}) Error() string { return "error" }\n\n`,
  ),
  edit: ['fmt.Sprintf("%s", ', "string("],
  prints: ["error\n", "ann\n"],
  is: "result-changed likely",
});

await describeLanguage("go", "go", {
  facts: { intended: [{ rules: ["errors"], reason: "Sees wrapped errors.", program: "%w" }] },
  rows: {
    loopBound: {
      rule: "range",
      program: go("for i := 0; i < len(load()); i++ {\n}", goLoad),
      edit: ["i := 0; i < len(load()); i++", "range len(load())"],
      prints: ["load() runs\nload() runs\n", "load() runs\n"],
      is: "evaluated-less likely",
    },
    callWrittenTwice: {
      rule: "delete",
      program: go("if len(load()) > 0 {\n\tclear(load())\n}", goLoad),
      edit: ["if len(load()) > 0 {\n\t\tclear(load())\n\t}", "clear(load())"],
      prints: ["load() runs\nload() runs\n", "load() runs\n"],
      is: "evaluated-less contrived",
    },
    errorMethod: goFault("Fault"),
    renamedErrorMethod: goFault("Problem"),
    comment: {
      rule: "sprintf",
      program: go('name := "ann"\nfmt.Println(fmt.Sprintf("%s", // note\n\tname))'),
      edit: ['fmt.Sprintf("%s", // note\n\t\tname)', "// note name"],
      is: "comment-mishandled likely",
    },
    reboundBuiltin: {
      rule: "bytes",
      program: go('data, len := []byte("a"), 0\nfmt.Println(len, string(data) == "")'),
      edit: ['string(data) == ""', "len(data) == 0"],
      is: "name-captured contrived",
    },
    reboundNil: {
      rule: "append",
      program: go("nil := 0\nfmt.Println([]byte(fmt.Sprint(nil)))"),
      edit: ["[]byte(fmt.Sprint(nil))", "fmt.Append(nil, nil)"],
      is: "invalid-code contrived",
    },
    aliasedImport: {
      rule: "replace",
      program: go('fmt.Println(text.Replace("a-b", "-", "+", -1))', 'import text "strings"\n\n'),
      edit: ['text.Replace("a-b", "-", "+", -1)', 'strings.ReplaceAll("a-b", "-", "+")'],
      is: "invalid-code likely",
    },
    wrappedError: {
      rule: "errors",
      program: go('err := fmt.Errorf("read: %w", io.EOF)\nfmt.Println(err == io.EOF)'),
      edit: ["err == io.EOF", "errors.Is(err, io.EOF)"],
      prints: ["false\n", "true\n"],
      is: "result-changed intended",
    },
    plainError: {
      rule: "errors",
      program: go("err, ready := io.EOF, false\nfmt.Println(err == io.EOF && ready)"),
      edit: ["err == io.EOF && ready", "errors.Is(err, io.EOF)"],
      prints: ["false\n", "true\n"],
      is: "operand-dropped likely",
    },
  },
  together: [["errorMethod", "renamedErrorMethod"]],
  apart: [
    ["errorMethod", "comment"],
    ["wrappedError", "plainError"],
  ],
  plainer: [
    [go("items := []int{5}\nfmt.Println(len(logged(items)))", goLogged), "func load() []int {"],
    [go("fmt.Println(logged(2))", goLogged), "fmt.Println(load())"],
    [go("fmt.Println(2)", goLogged), '"fmt"\n\n\n\nfunc main'],
    [go('fmt.Println(fmt.Sprintf("dear %s"))'), 'Sprintf("dear %s", "text")'],
    [go("fmt.Println()"), 'Println("reached")'],
    [go("_ = 1 + 2"), "fmt.Println(1 + 2)"],
  ],
  louder: [[go("count := 2\ncount++"), "fmt.Println(count)"]],
});

const cpp = (body: string, top = "") => `#include <cstdio>\n${top}int main() {\n  ${body}\n}\n`;
const reserved = (rule: string, body: string): Pick<Row, "rule" | "program" | "is"> => ({
  rule,
  program: cpp(body, "int _Total = 4;\n"),
  is: "name-captured likely",
});
const hidden = 'int Total = 7;\n  std::printf("%d", _Total);';
const renamed = (text: string): [string, string] => [text, text.replaceAll("_Total", "Total")];

await describeLanguage("cpp", "cpp", {
  facts: { kin: [{ name: "reserved", rules: ["reserved", "reserved-alias"] }] },
  rows: {
    hiddenName: {
      ...reserved("reserved", hidden),
      edit: renamed(cpp(hidden, "int _Total = 4;\n")),
      prints: ["4", "7"],
    },
    redefinedName: {
      rule: "reserved-alias",
      program: cpp("", "int Total = 3;\nint _Total = 4;\n"),
      edit: renamed("_Total"),
      is: "name-captured likely",
    },
    constantMacro: {
      rule: "find",
      program: cpp("std::find(ports.begin(), ports.end(), WANTED);", "#define WANTED (40)\nstd::set<int> ports;\n"),
      edit: ["std::find(ports.begin(), ports.end(), WANTED)", "ports.find()"],
      is: "preprocessor-mishandled likely",
    },
    macroArgument: {
      rule: "find",
      program: cpp("CHECK(std::find(ports.begin(), ports.end(), 4));", "#define CHECK(x) (x)\nstd::set<int> ports;\n"),
      edit: ["std::find(ports.begin(), ports.end(), 4))", "ports.find(4)"],
      is: "preprocessor-mishandled likely",
    },
    semicolonMacro: {
      rule: "delete",
      program: cpp("", "#define END ;\nclass File {\n  File(File &)END\n};\n"),
      edit: ["&)END", "&) = deleteEND"],
      is: "preprocessor-mishandled contrived",
    },
    lineBetweenStatements: {
      rule: "return",
      program: cpp("greet();", 'void greet() {\n#ifndef SILENT\n  std::puts("hello");\n#endif\n  return;\n}\n'),
      edit: ["#endif\n  return;\n", ""],
      is: "preprocessor-mishandled likely",
    },
    lineInExpression: {
      rule: "cast",
      program: cpp("int sum = (int)(2 +\n#ifndef SMALL\n  3\n#else\n  1\n#endif\n  );"),
      edit: ["\n#else\n  1\n#endif\n  ", ""],
      is: "preprocessor-mishandled contrived",
    },
    listConstructor: {
      rule: "braces",
      program: cpp(
        "make();",
        'struct Row {\n  Row(int, int) {}\n  Row(std::initializer_list<int>) { std::puts("list"); }\n};\nRow make() { return Row(7, 0); }\n',
      ),
      edit: ["Row(7, 0)", "{7, 0}"],
      prints: ["", "list\n"],
      is: "result-changed likely",
    },
    catchAllOverload: {
      rule: "const",
      program: cpp(
        'int n = 3;\n  std::printf("%d", first(&n));',
        "int first(int *p) { return *p; }\ntemplate <class T> int first(T &&) { return 1; }\n",
      ),
      edit: ["int *p", "const int *p"],
      prints: ["3", "1"],
      is: "result-changed contrived",
    },
    unbracedBranch: {
      rule: "boolean",
      program: cpp('int count = 2;\n  if (count == true) std::puts("yes");'),
      edit: ["count == true", "count"],
      prints: ["", "yes\n"],
      is: "result-changed likely",
    },
  },
  together: [["hiddenName", "redefinedName"]],
  apart: [["constantMacro", "macroArgument"]],
  plainer: [
    [cpp("int size = VALUE;", "#define VALUE 3\n"), "<cstdio>\nint main() {\n  int size = 3;"],
    [cpp("int size = TWICE(3);", "#define TWICE(x) ((void)(x), (x))\n"), "int size = CHECK(3);"],
    [cpp("int size =\n#ifndef DISABLED\n3\n#else\n3\n#endif\n;"), "int size = 3;"],
    [cpp("int size = logged(3);"), "int size = load();"],
    [cpp('"work";'), "{\n  \n}"],
  ],
  louder: [
    ["int main() {}\n", "#include <cstdio>\nint main"],
    [cpp("int size = 3;"), '<cstdio>\nint main() {\n  int size = 3;\n  std::puts("done");'],
  ],
});

const words = (rule: string, list: string, fixed: string): Row => ({
  rule,
  program: `p ${list}\n`,
  edit: [list, fixed],
  is: "invalid-code likely",
});
const undefinedMethod = (line: string): [string, string] => [
  "NoMethodError",
  `main.rb:2:in \`<main>': undefined method ${line} (NoMethodError)`,
];

await describeLanguage("ruby", "rb", {
  facts: { kin: [{ name: "percent", rules: ["words", "symbols"] }] },
  rows: {
    paddedWords: words("words", "%w( a )", "[)'a']"),
    paddedSymbols: words("symbols", "%i[ b c ]", "[a:b, :c]"),
    hereDocumentItem: {
      rule: "words",
      program: "p [<<~TEXT, 'b']\n  a\nTEXT\n",
      edit: ["[<<~TEXT, 'b']", "%W[a\\n b]"],
      is: "line-break-mishandled contrived",
    },
    hereDocumentArgument: {
      rule: "rescue",
      program: "Integer(<<~TEXT) rescue 0\n  a\nTEXT\n",
      edit: ["Integer(<<~TEXT) rescue 0", "begin\n  Integer(<<~TEXT)\nrescue\n  0\nend"],
      is: "line-break-mishandled likely",
    },
    touchingKeyword: {
      rule: "object",
      program: "[1].each_with_object([])do |item| p item end\n",
      edit: ["each_with_object([])", "each"],
      is: "tokens-fused contrived",
    },
    memoValue: {
      rule: "object",
      program: "items = [1]\np(items.each_with_object([]) { |item| item })\n",
      edit: ["each_with_object([])", "each"],
      prints: ["[]\n", "[1]\n"],
      is: "result-changed likely",
    },
    loopValue: {
      rule: "times",
      program: "p((1..5).each { })\n",
      edit: ["(1..5).each", "5.times"],
      prints: ["1..5\n", "5\n"],
      is: "result-changed contrived",
    },
    classValue: {
      rule: "alias",
      program: "p(class Point\n  alias_method :text, :to_s\nend)\n",
      edit: ["alias_method :text, :to_s", "alias text to_s"],
      prints: [":text\n", "nil\n"],
      is: "result-changed contrived",
    },
    callWithoutParentheses: {
      rule: "empty",
      program: "def lookup\n  puts 'lookup runs'\n  []\nend\nreturn unless lookup&.empty?\n",
      edit: ["lookup&.", "lookup && lookup."],
      prints: ["lookup runs\n", "lookup runs\nlookup runs\n"],
      is: "evaluated-more likely",
    },
    float: {
      rule: "even",
      program: "amount = 2.5\np amount % 2 == 0\n",
      edit: ["amount % 2 == 0", "amount.even?"],
      prints: ["false\n", ""],
      raises: undefinedMethod("`even?' for 2.5:Float"),
      is: "type-assumed likely",
    },
    unrelatedType: {
      rule: "empty",
      program: "items = 2\np items.size == 0\n",
      edit: ["size == 0", "empty?"],
      prints: ["false\n", ""],
      raises: undefinedMethod("`empty?' for 2:Integer"),
      is: "type-assumed contrived",
    },
    printedPattern: {
      rule: "escape",
      program: "p(%r{[b]})\n",
      edit: ["[b]", "b"],
      prints: ["/[b]/\n", "/b/\n"],
      is: "printed-form contrived",
    },
  },
  together: [["paddedWords", "paddedSymbols"]],
  apart: [
    ["paddedWords", "hereDocumentItem"],
    ["touchingKeyword", "memoValue"],
  ],
  plainer: [
    ["puts(<<~TEXT)\n  hello\nTEXT\n", "puts('hello')\n"],
    ["Integer(logged(2))\n", "Integer(compute)"],
    ["puts 'yes' if 3\n", "ready = 3\nputs 'yes' if ready"],
    ["def double size\n  size\nend\n", "def double(size)"],
  ],
  louder: [["[1].first\n", "p([1].first)"]],
});

lists:
  integer: ["0", "1", "2", "3", "10", "16", "-1", "-2", "-7", "255", "2147483648", "4294967296", "9007199254740993"]
  fraction: ["0.1", "0.5", "1.5", "-0.5", "-1.5", "1e21", "1e-7"]
  special: [NaN, "-0", Infinity, "-Infinity"]
  text: ['""', '" "', '"a"', '"aa"', '"A"', '"a b"', '" a "', '"a,b"', '"a.b"', '"0"', '"-1"', '"1.5"', '"0x10"', '"12px"', '"a\n"', '"a\nb"']
  unicode: ['"😀"', '"😀😀😀"', '"a😀b"', '"é"', '"ß"', '"İ"', '"\ud83d"']
  array: ["[]", "[0]", "[1, 1]", "[3, 1, 2]", "[10, 9, 1]", "[-1, 0, 1]", '["b", "a", "B"]', '["", "a"]', "[[1], [2]]", "[[1, [2, [3]]]]", "[[]]", "[{}, {}]"]
  oddItems: ["[NaN]", "[0, NaN]", "[-0, 0]", "[null]", "[undefined]", "[undefined, 1]", "[1, null, undefined]", '[0, "", false]']
  nullish: ["null", undefined]
  falsy: ["0", '""', "false", NaN, 0n]
  ordinary: ["2", '"ab"', '"2"', "true", "[1, 2]", "{ a: 1 }"]
  sample: ["@{ordinary}", "@{nullish}", "0", "-1.5", '""', "false", "[]", NaN]
  # Each holds the items of an array, and has some of its methods.
  collection:
    - "new Set(@{it})"
    - "new Map(Object.entries(@{it}))"
    - "new Uint8Array(@{it})"
    - "Buffer.from(@{it})"
    - '@{it}.join("")'
    - 'identity(@{it}.join(""))'
    - "argumentsOf(...@{it})"
    - "{ ...@{it}, length: 2 }"
  oddObject:
    - "Object.create(@{it})"
    - "Object.assign(Object.create(null), @{it})"
    - "Object.assign(Object.create({ inherited: 1 }), @{it})"
    - "Object.freeze(@{it})"
    - 'Object.defineProperty(@{it}, "hidden", { value: 1 })'
    - '{ ...@{it}, [Symbol("key")]: 1 }'
    - "{ ...@{it}, empty: undefined }"
    - "{ ...@{it}, hasOwnProperty: null }"
    - "{ ...@{it}, when: new Date(0), run() {} }"
    - "{ ...@{it}, toJSON: () => 1 }"
    - '{ ...@{it}, ["__proto__"]: { inherited: 1 } }'
  # Operands of low precedence, most of which keep the value.
  loose:
    - "true ? @{it} : null"
    - "false ? null : @{it}"
    - "@{it} || null"
    - "null || @{it}"
    - "true && @{it}"
    - "@{it} ?? null"
    - "null ?? @{it}"
    - "0, @{it}"
    - "!@{it}"
    - "-@{it}"
    - "+@{it}"
    - "@{it} + 1"
    - "@{it} - 1"
    - "@{it} * 2"
    - "@{it} % 7"
    - "@{it} ** 2"
    - "@{it} | 0"
    - "@{it} === 1"
    - "@{it} > 0"
    - '"a" in @{it}'
    - "() => @{it}"
  # Surroundings that bind tightly.
  tight:
    - "@{it} ** 2"
    - "2 ** @{it}"
    - "-@{it}"
    - "2 * @{it}"
    - "@{it} * 2"
    - "10 - @{it}"
    - "@{it} + 1"
    - '"a" + @{it}'
    - "@{it} > 0"
    - "@{it} === false"
    - "true == @{it}"
    - "!@{it}"
    - "typeof @{it}"
    - "@{it}.toString()"
    - "@{it}.length"
    - "@{it}[0]"
    - "@{it} instanceof Object"
    - "0 && @{it}"
    - "@{it} && 7"
    - "@{it} || 7"
    - "@{it} ?? 7"
    - "null ?? @{it}"
    - "@{it} ? 1 : 7"
  # Expressions with the value of @{it} that a statement or an arrow's body cannot start with.
  braced: ["{ value: @{it} }.value", "function () { return @{it}; }()", "class { static value = @{it}; }.value"]
  # Those that continue an unterminated line.
  continuing: ["(@{it})", "[@{it}][0]", "`${@{it}}`", "+@{it}", "-@{it}"]
  continuingLine: ["[1, 2].forEach((item) => console.log(item))", '(() => console.log("next"))()', "`a`.length", '/a/.test("a")', "+1"]
  # What a program may do with an object that it holds.
  use: [".pop()", ".shift()", ".reverse()", ".length = 1", "[0] = 9", "[1] = 9", ".extra = 9", ".clear()", ".add(9)", ".length", ".at(-1)", '.join("-")']
  reserved: [delete, default, class, new, catch, in, await, yield, let, static, enum, arguments, eval, async, of, get, undefined]
  specialKey: [__proto__, constructor, prototype, toString, length, name, then]
  oddKey: ["", "a b", a-b, a.b, 1a, "0", "01", "1e3", "1.0", "-1", "1_0", "0x10", "9007199254740993", "#a", é, 😀, "a'b", 'a\n']
  commonName: [element, item, index, value, key, error, result, i, x, _]
  escape: ['\\', '\n', '\t', '\x41', '\\x41', '\\\x41', '\0', '\x001', '\u00e9', '\\u00e9', '\u{1F600}', '\ud83d\ude00', '\x22', '\x27', '\x60', '\x5c', '\x24{1}', '\d', '\\d', '\"', "\\'", '\`', "\\\n"]
  markup: ["${1}", "$", "{", "$&", "$1", "$$", "%s", "%", ".", "*", "^", "|", "(", "[a]", "/", "//", "/*", " ", ","]
  templateText: ['\${1}', '$\{1}', '\$\{1}', '\\${1}', '\\\${1}', "${1}", '$${"{1}"}', '\`', '\\', "'", '"', "\n", "\r\n", '\n', "\\\n", '${""}', '${"`"}', '${"\\"}', '\0${1}', "${[1, 2]}", "${null}", "${1e21}", "${0x10}", "${-0}", "${1n}", "${/a/}", "${`a`}"]
  regexAtom: ['\\', '\\d', '\.', '\-', '\/', '\$', '\^', '\b', '\B', '\d', '\w', '\s', '\n', '\x41', '\u0041', '\u{41}', '\0', '\1', '\cJ', '\k', '\p{L}', '\{1}', '\\ ', ".", "^", "$", "|", "|a", "?", "*", "+?", "{2}", "{1,}", "{0}", "  ", "  +", "  {2}", "[  ]", "(a)", "(?:a|b)", "(?=a)", "(?<n>a)", "[^]", "[]", "😀", "'", '"', "`"]
  classAtom: ['\\', '\\-', '\-', '-', '\-z', '\\\-', '\^', '\\^', '^', '\]', '\\\]', '\[', '\.', '\/', '\b', '\B', '\d', '\D', '\w-', '0-9', 'a-z', '😀', '&\&', '  ']
  flags: [g, i, m, s, u, v, y, gi, gu, gy]
  comparison: ["==", "!=", "===", "!==", "<", "<=", ">", ">="]
  arithmetic: ["+", "-", "*", "/", "%", "**", "|", "&", "<<", ">>>"]
  logical: ["&&", "||", "??"]
  # Functions that take notice of more arguments than the first.
  variadic: [parseInt, Math.max, Array.of, String, Number, Boolean, "(...all) => all.length"]
  type: ["() => void", "new () => object", "string | number", "A & B", "keyof A", "typeof Math", "readonly string[]", "A extends B ? 1 : 2", "[a: 1, b?: 2]", "{ a: 1 }", "`a${string}`", "-1", "Array<Array<1>>", "unique symbol", any, undefined]
  modifier: [private, public, protected, readonly, static, override, declare, "private static", "public readonly", accessor]

helpers:
  logged: |
    function logged(value) {
      console.log("evaluated", value);
      return value;
    }
  identity: |
    function identity(value) {
      return value;
    }
  argumentsOf: |
    function argumentsOf() {
      return arguments;
    }
  refuse: |
    function refuse() {
      throw new RangeError("refused");
    }
  trace: |
    function* trace(items) {
      for (const item of items) {
        console.log("yielding", item);
        yield item;
      }
    }
  tag: |
    function tag(strings, ...values) {
      return JSON.stringify([strings, strings.raw, values]);
    }
  holder: "const holder = {};"
  specimen: |
    const specimen = "aAb z09_-\\]^[.$/{1}  \n\b'é😀";

reductions:
  - { at: block, become: "{}" }
  # Deletions leave blocks that are half on one line, or have lost a space.
  - { at: block, text: '^(\{ ?\S[^\n]*)\n\s*(.*)$', become: "@{1} @{2}" }
  - { at: block, text: '^(\{)\n\s*(.*\S ?\})$', become: "@{1} @{2}" }
  - { at: block, text: '^\{ ?(\S[^\n]*?) ?\}$', become: "{ @{1} }" }
  - { at: { kind: class_body }, text: '^\{;(.*)$', become: "{@{1}" }
  # A block on its own gives way to its lines, which move out one level.
  - at: { kind: statement_block, inside: { kind: program } }
    text: '^\{\n(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))?(?: {2}([^\n]*\n))? {2}([^\n]*)\n\}$'
    become: "@{1}@{2}@{3}@{4}@{5}@{6}@{7}@{8}@{9}"
  - at: { kind: statement_block, inside: { any: [{ kind: program }, { kind: statement_block }] } }
    text: '^\{\s*(.*?)\s*\}$'
    become: "@{1}"
  - { at: { kind: statement_block, inside: { kind: arrow_function } }, text: '^\{\s*return ([^\n]*?);?\s*\}$', become: "@{1}" }
  - { at: { kind: expression_statement, has: { kind: arrow_function, stopBy: end } }, text: '^[^{]*\(\(\) => (\{.*\})\)\(\)[^}]*$', become: "@{1}" }
  - { at: { kind: if_statement, has: { field: consequence, pattern: $BODY } }, become: "@{BODY}" }
  - { at: { kind: if_statement, has: { field: condition, pattern: $TEST } }, become: "console.log@{TEST};" }
  - { at: { kind: labeled_statement }, text: '^\w+:\s*(.*)$', become: "@{1}" }
  - { at: { kind: export_statement }, text: "^export (?:default )?(.*)$", become: "@{1}" }
  - { at: string, text: '^(["''])(.+)\1$', become: '"text"' }
  - { at: template, text: '^`([^\n]*)`$', become: '"@{1}"' }
  - { at: &characters { any: [{ kind: string_fragment }, { kind: regex_pattern }] }, text: '^(.{2,}?)(\W.*)$', become: ["@{1}", "@{2}"] }
  - { at: function, text: "^async (.*)$", become: "@{1}" }
  - { at: { kind: return_statement }, text: "^return (.+?);?$", become: "console.log(@{1});" }
  - { at: definition, become: ["console.log(@{VALUE});", "@{VALUE};"] }
  - { at: { kind: call_expression, not: { inside: { any: [{ kind: expression_statement }, { kind: member_expression }] } } }, become: "1" }
  - { at: object, text: '^\{\s+\}$', become: "{}" }
  - { at: { any: [{ kind: binary_expression }, { kind: member_expression }, { kind: object }], not: { inside: { any: [{ kind: member_expression }, { kind: call_expression }] } } }, become: "1" }
  - { at: { kind: member_expression, inside: { kind: arguments } }, become: undefined }

# What makes a program unusual or awkward. docs/languages.md explains the fields.

name: JavaScript
wellKnown: >-
  Array BigInt Boolean Buffer Date Error Function Infinity Iterator JSON Map Math NaN Number Object Promise Proxy RangeError
  Reflect RegExp Set String Symbol TypeError URL WeakMap WeakSet console eval global globalThis isFinite isNaN module
  parseFloat parseInt process queueMicrotask require setTimeout structuredClone undefined window
printedForm: '^.*(?:\) ?=>|function\*? \w*\(|class \w+ \{).*|^/.+/|\[(?:Async)?(?:Generator)?Function\b|\[class |(?:^|\s)/[^\s/].*/[dgimsuvy]*(?:$|[ ,])|Promise \{[^]*'
typeErrors: '^TypeError: .*(?:is not a function|is not iterable|Cannot read properties|Cannot convert|is not an (?:entry )?object)'
# tsc reads every file as strict code.
falseAlarms: 'strict mode|Escape sequence|Octal (?:escape|literal)|''let'' is not allowed|''with'' statement'

nodes:
  comment: &comment { kind: comment }
  content: { any: [{ kind: string_fragment }, { kind: escape_sequence }, { kind: regex_pattern }] }
  import: { kind: import_statement }
  operation: &operation
    any:
      - kind: binary_expression
      - kind: unary_expression
      - kind: ternary_expression
      - kind: assignment_expression
      - kind: sequence_expression
      - kind: arrow_function
      - kind: await_expression
      - kind: yield_expression
      - kind: as_expression
  call: { kind: call_expression }
  effect:
    any:
      - { kind: call_expression, has: { field: function, regex: '^console\.log$|\.(pop|shift|push|next|splice)$' } }
      - { kind: update_expression, not: { inside: { kind: for_statement } } }
      - kind: yield_expression
  member:
    kind: property_identifier
    any:
      - inside: { field: name, kind: method_definition }
      - inside: { field: key, kind: pair, has: { field: value, any: &functions [{ kind: arrow_function }, { kind: function_expression }] } }
      - inside: { field: property, kind: member_expression, inside: { field: left, kind: assignment_expression } }

traits:
  # --- Layout

  - id: odd-white-space
    about: the file has an unusual space or line end
    code: '[\f\v\xa0\u2028\u2029]|\r(?!\n)'
    anywhere: true
    mechanism: characters-miscounted
    splits: true
    rare: true
    plainer: [{ become: [" ", "\n"] }]
  - { id: crlf, about: lines end in CRLF, text: '\r(?=\n)', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: byte-order-mark, about: the file starts with a byte-order mark, text: '^\uFEFF', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: tab, about: the code is indented with tabs, code: '\t', plainer: [{ become: "  " }] }

  - { id: comment, about: a comment splits a construct, at: *comment, after: '^\s*(?:[=,;]|extends\b|=>)', mechanism: comment-mishandled, rare: true }
  - id: comment
    about: a comment splits a construct
    at: *comment
    before: '(?:\.|[\w"'')\]]\[|\b(?:type|new|typeof|void|await|function|(?:const|let|var)(?: \w+)?|interface \w+|class \w+|import|export))\s*$'
    mechanism: comment-mishandled
    rare: true
  - { id: comment, about: a comment stands between a head and its brace, at: *comment, before: '\w\s*$', after: '^\s*[{(]', mechanism: comment-mishandled, rare: true }
  - { id: comment, about: a comment follows `=` or an opening parenthesis on its line, at: *comment, text: '^//', before: '(?: =|\w\() *$', mechanism: comment-mishandled, rare: true }
  - id: comment
    about: a block comment inside an expression spans lines
    at: { kind: comment, not: { inside: { any: [{ kind: program }, { kind: statement_block }, { kind: class_body }, { kind: object }] } } }
    text: '\n'
    mechanism: comment-mishandled
    rare: true
  - id: comment
    about: a comment pushes a closing bracket onto a line of its own
    at: { any: [{ kind: arguments }, { kind: array }, { kind: object }] }
    text: '^(\W) ?([^\n]*//[^\n]*)\n\s*(\W)$'
    mechanism: comment-mishandled
    rare: true
    plainer: [{ become: "@{1}\n  @{2}\n@{3}" }]
  - { id: comment, about: a comment stands in or beside the code, at: *comment, mechanism: comment-mishandled }

  - id: touching-keyword
    about: a keyword touches its operand
    code: '(?<![.\w$])(await|case|delete|else|export|import(?![.(])|in|instanceof|new(?!\.)|of|return|throw|typeof|void|yield)(?=[-+~!(\[{"''`/.])'
    unless: &spaces '^\s*$'
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: "@{1} " }]
  - id: touching-keyword
    about: a keyword touches its operand
    code: '(?<=[\])}"''`/])(in|instanceof|of|as)\b'
    unless: *spaces
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: " @{1}" }]

  - id: shared-line
    about: two statements share a line
    at:
      follows: { any: [{ kind: expression_statement }, { kind: lexical_declaration }, { kind: variable_declaration }, { kind: if_statement }, { kind: statement_block }, { kind: interface_declaration }, { kind: type_alias_declaration }, { kind: function_declaration }, { kind: class_declaration }, { kind: import_statement }, { kind: export_statement }, { kind: return_statement }] }
      inside: &lists { any: [{ kind: program }, { kind: statement_block }, { kind: switch_case }] }
      not: { any: [{ regex: '^[};]$' }, *comment] }
    before: '[;}] *$'
    unless: '^[;\s]*$'
    mechanism: statements-joined
    rare: true
    plainer: [{ become: "\n@{node}", tight: true }]
  - id: no-semicolon
    about: a statement has no semicolon
    at:
      any:
        - kind: expression_statement
        - kind: lexical_declaration
        - kind: variable_declaration
        - kind: return_statement
        - kind: throw_statement
        - kind: break_statement
        - kind: continue_statement
        - kind: import_statement
        - kind: type_alias_declaration
        - { kind: export_statement, not: { has: { field: declaration, regex: "" } } }
      not: { regex: ';$' }
    after: '^(?! *;)'
    mechanism: statements-joined
    plainer: [{ become: "@{it};" }]

  - id: line-break
    about: a line breaks where no formatter would break it
    code: '(?<=\.|\b(?:new|typeof|void|await|delete)|!) *\n\s*'
    mechanism: line-break-mishandled
    rare: true
    plainer: [{ become: ["", " "] }]
  - id: line-break
    about: an expression spans lines
    at:
      any: [{ kind: arguments }, { kind: array }, { kind: object }, { kind: parenthesized_expression }, { kind: formal_parameters }, { kind: member_expression }, { kind: binary_expression }, { kind: ternary_expression }, { kind: named_imports }]
      not: { has: { kind: statement_block, stopBy: end } }
    code: '\n'
    unless: *spaces
    mechanism: line-break-mishandled
    plainer:
      - { at: { any: [{ kind: formal_parameters }, { kind: parenthesized_expression }, { kind: named_imports }] }, text: '^([^\n]*)\n\s*([^\n]*)(?:\n\s*([^\n]*))?(?:\n\s*(.*))?$', become: "@{1}@{2}@{3}@{4}" }

  - id: parentheses
    about: a name, a call or a literal has parentheses of its own
    at:
      kind: parenthesized_expression
      has: { any: [{ kind: identifier }, { kind: member_expression }, { kind: call_expression }, { kind: string }, { kind: number }, { kind: "true" }, { kind: array }, { kind: parenthesized_expression }] }
      not:
        any:
          - inside: { any: [{ kind: if_statement }, { kind: while_statement }, { kind: do_statement }, { kind: switch_statement }, { kind: with_statement }] }
          - { regex: '^\(\d', inside: { kind: member_expression } }
          - regex: '^\((\{|function\b|class\b)'
    text: '^\( *([^\n]*?) *\)$'
    unless: &brackets '^(?=.*\()(?=.*\))[()\s]*$'
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: "@{1}" }]
  - id: parentheses
    about: an expression has parentheses that it does not need
    at:
      kind: parenthesized_expression
      not: { has: { kind: sequence_expression } }
      inside: { any: [{ kind: arguments }, { kind: variable_declarator }, { kind: return_statement }] }
    text: '^\(\s*(.*?)\s*\)$'
    unless: *brackets
    mechanism: parentheses-mishandled
    plainer: [{ become: "@{1}" }]

  # --- Constructs that few programs have

  - id: continuing-line
    about: a statement starts with a template, a pattern or a sign
    at: { kind: expression_statement }
    text: '^[`/+].*?(;?)$'
    rare: true
    plainer: [{ become: '[1, 2].forEach((item) => console.log(item))@{1}' }]
  - { id: continuing-line, about: a line starts with a bracket and no semicolon guards it, at: { kind: expression_statement, follows: { any: [{ kind: if_statement }, { kind: statement_block }, { kind: export_statement }] } }, text: '^[(\[]', before: '\}\s*$', rare: true }
  - id: idle-statement
    about: a statement computes a value and drops it
    at:
      inside: { kind: expression_statement }
      any:
        - any: [*operation, { kind: identifier }, { kind: member_expression }, { kind: subscript_expression }, { kind: string }, { kind: number }, { kind: array }, { kind: template_string }, { kind: regex }, { kind: new_expression }, { kind: non_null_expression }]
        - kind: call_expression
          has: { field: function, regex: '^((Math|Array)\.\w+|Array|String|Number|Boolean|RegExp|parseInt|parseFloat)$|\.(toString|toFixed|slice|concat|includes|startsWith|endsWith|test|match|indexOf|at|flat|hasOwnProperty|trim\w*)$' }
      not:
        any:
          - kind: assignment_expression
          - kind: await_expression
          - kind: yield_expression
          - regex: '^(delete |["'']use \w+["'']$|void [\w.]+\()'
          - { any: [{ kind: ternary_expression }, { kind: binary_expression, regex: '&&|\|\||\?\?' }], regex: '\)$' }
    rare: true
    plainer:
      - { text: '^(?:async )?(?:\(.*?\)|\w+) =>', become: "const @{fresh} = @{it}", names: [run, step] }
      - { become: "console.log(@{it})" }
  - { id: changed-environment, about: the program overwrites a built-in, code: '\b(?:globalThis|Promise|Object|Array|Math|Number|String|Symbol)(?:\.\w+)+ = |\bassign\(globalThis\b', anywhere: true, splits: true, rare: true, behaviour: true }
  - { id: own-source, about: the program reads its own source or stack, code: '\.stack\b|readFileSync\((?:__filename|process\.argv)', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: introspection
    about: the program inspects its own functions or objects
    code: '\beval\(|\bwith \(|\bgetOwnProperty\w+\(|\.(?:source|lastIndex|raw)\b|\bnew Proxy\b|\bObject\.is\('
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - { id: masked-error, about: the program catches an error of its own making, text: '\bundeclared\b|\brefuse\(|console\.log\("failed"', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: comma-operator
    about: an operand uses the comma operator
    at: { kind: sequence_expression, not: { inside: { kind: for_statement } } }
    splits: true
    rare: true
    plainer:
      - at: { kind: parenthesized_expression }
        text: '^\((\w+\+\+), (.+)\)$'
        become: "@{fresh}()"
        statement: "function @{fresh}() {\n  @{1};\n  return @{2};\n}\n@{it}"
        names: [count, tick]
  - { id: yield-operand, about: an operand is a `yield`, at: { kind: yield_expression, not: { inside: { any: [{ kind: expression_statement }, { kind: variable_declarator }] } } }, splits: true, rare: true }
  - id: function-operand
    about: a function or a class is the operand of an operator
    at:
      any: [{ kind: function_expression }, { kind: class, has: { kind: class_body } }]
      inside: { any: [{ kind: binary_expression }, { kind: unary_expression }, { kind: member_expression }, { kind: call_expression }] }
    splits: true
    rare: true
  - { id: spread, about: a literal is spread into arguments, at: { kind: spread_element, inside: { kind: arguments } }, text: '^\.\.\.["''\[]', splits: true, rare: true }
  - { id: quoted-method, about: a method is named by a string, at: { kind: subscript_expression, inside: { kind: call_expression, field: function } }, text: '^(.*)\[["''](\w+)["'']\]$', splits: true, rare: true, plainer: [{ become: "@{1}.@{2}" }] }
  - { id: optional-builtin, about: a built-in is reached through `?.`, code: '\b[A-Z]\w+\?\.', splits: true, rare: true }
  - { id: odd-target, about: a pattern assigns to a property, at: { any: [{ kind: member_expression }, { kind: subscript_expression }], inside: { any: [{ kind: pair_pattern }, { kind: array_pattern }] } }, splits: true, rare: true }
  - { id: odd-target, about: a property of a temporary is assigned, at: { kind: assignment_expression }, code: '^(?:\[|new )[^=]*\.\w+ = ', splits: true, rare: true }
  - id: accessor
    about: reading or converting an object runs code
    code: '\b(?:[gs]et \w+|valueOf|toString)\([^()]*\) \{|\bSymbol\.toPrimitive\b'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - { id: special-key, about: a key is `__proto__`, text: '__proto__', anywhere: true, splits: true, rare: true, behaviour: true }
  - { id: continued-string, about: a backslash continues a string, at: { kind: escape_sequence }, text: '\n', splits: true, rare: true }
  - { id: odd-name, about: a name is not ASCII, code: '[^\x00-\x7f\uFEFF]', splits: true, rare: true }
  - id: rebound-builtin
    about: a well-known name is rebound
    at: binding
    wellKnown: true
    anywhere: true
    rare: true
    plainer: [{ all: same, become: "@{fresh}", names: [value, item, entry, other] }]
  - { id: rebound-undefined, about: '`undefined` is rebound', code: '\b(?:function \w*\(|const |let |var )undefined\b', anywhere: true, splits: true, rare: true }
  - { id: hole, about: an array has a hole, at: { kind: array }, code: '[\[,]\s*,', anywhere: true, splits: true, rare: true, behaviour: true }
  - { id: negative-zero, about: a number is -0, code: '(?<![\w)\]] ?)-0(?![.\w])', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: "0" }] }
  - { id: own-chain, about: a loop goes over its own variable, code: '\bfor \(var (\w+) (?:in|of) \1\b', splits: true, rare: true }

  # --- Ordinary constructs that a fix may overlook

  - { id: optional-chain, about: the code uses `?.`, at: { kind: optional_chain }, splits: true, plainer: [{ become: [".", ""] }] }
  - { id: spread, about: arguments are spread, at: { kind: spread_element, inside: { kind: arguments } }, splits: true }
  - { id: tagged-template, about: a template has a tag, at: { kind: template_string, inside: { kind: call_expression, field: arguments } }, splits: true }
  - { id: own-this, about: a function uses `arguments` or `new.target`, code: '\barguments\b(?!;\s*\})|\bnew\.target\b', splits: true }
  - { id: await, about: an operand is awaited, at: { kind: await_expression, not: { inside: { any: [{ kind: expression_statement }, { kind: variable_declarator }] } } }, splits: true }

  # --- Values

  - { id: quote, about: a string holds a quote, at: { kind: string_fragment }, text: '["''`]', splits: true, plainer: [{ become: text }] }
  - { id: escape, about: a string holds a backslash, at: { any: [{ kind: string }, { kind: template_string }] }, text: '\\', splits: true, plainer: [{ become: '"text"' }] }
  - { id: wide-character, about: a string is not ASCII, at: { kind: string_fragment }, text: '[^\x00-\x7f]', anywhere: true, splits: true, plainer: [{ become: text }] }
  - id: other-type
    about: a collection is not an array
    code: '\bnew (?:Set|Map|Date|\w+\d+Array)\b|\bBuffer\.from\(|\.values\(\)|\bfunction\* |\breturn arguments;'
    anywhere: true
    behaviour: true
    mechanism: type-assumed
  - { id: missing-length, about: an object with no length is measured, code: '\{\}\)?\.(?:length|size)\b|= \{\};[^]{0,200}?\.(?:length|size)\b', anywhere: true, behaviour: true, mechanism: type-assumed, rare: true }
  - { id: not-a-number, about: a number is NaN or infinite, code: '\b(?:NaN|Infinity)\b', anywhere: true, splits: true, behaviour: true, plainer: [{ become: ["1", "0", undefined] }] }
  - { id: falsy, about: 'a value is null, undefined or empty', at: { any: [{ kind: "null" }, { kind: undefined }, { kind: string, regex: '^..$' }], not: { inside: { any: [{ kind: binary_expression }, { kind: literal_type }] } } }, anywhere: true, plainer: [{ become: ['"text"', "1"] }] }

  # --- What only reads badly

  - { id: empty-collection, about: an array is empty, at: array, text: '^\[\]$', plainer: [{ become: ["[1, 2]", '["a", "b"]'] }] }
  - id: logged-operand
    about: an operand is wrapped to show when it runs
    at: { kind: call_expression }
    text: '^logged\((.*)\)$'
    plainer:
      - become: "@{fresh}()"
        program: "function @{fresh}() {\n  console.log(\"@{fresh} ran\");\n  return @{1};\n}\n@{it}"
        names: [compute, load, measure]
  - id: print-as-operand
    about: a `console.log` is an operand
    at: { kind: call_expression, regex: '^console\.log\(', not: { inside: { any: [{ kind: expression_statement }, { kind: arrow_function }] } } }
    plainer: [{ become: "@{fresh}()", program: "function @{fresh}() {\n  console.log(\"@{fresh} ran\");\n}\n@{it}", names: [report, notify] }]
  - { id: trailing-comma, about: a comma ends a list on its line, code: ',(?= *[)\]])', plainer: [{ become: "" }] }
  - { id: inner-space, about: a space stands inside a bracket, code: '(?<=[(\[]) +(?![ \n])|(?<=\S) +(?=[)\]])', plainer: [{ become: "" }] }
  - { id: blank-output, about: a `console.log` prints nothing, code: '\bconsole\.log\(\)', plainer: [{ become: 'console.log("reached")' }] }
  - id: literal-receiver
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: array }, { kind: object }, { kind: "null" }, { kind: undefined }, { kind: number }, { kind: string }]
      inside: { field: object, any: [{ kind: member_expression }, { kind: subscript_expression }] }
    plainer:
      - { text: '^\[', become: "@{fresh}", statement: &declared "const @{fresh} = @{node};\n@{it}", names: [items, others] }
      - { text: '^["'']', become: "@{fresh}", statement: *declared, names: [text, label] }
      - { text: '^[^\["'']', become: "@{fresh}", statement: *declared, names: [value, box] }
  - id: literal-condition
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: number }, { kind: string }, { kind: "true" }, { kind: "false" }]
      nthChild: 1
      inside:
        any:
          - { kind: parenthesized_expression, inside: { any: [{ kind: if_statement }, { kind: switch_statement }] } }
          - kind: ternary_expression
          - { kind: binary_expression, regex: '&&|\|\|' }
    plainer: [{ become: "@{fresh}", statement: *declared, names: [ready, enabled, valid] }]
  - { id: untyped-parameter, about: a parameter has no type, at: { any: [{ kind: required_parameter }, { kind: optional_parameter }], inside: { inside: { any: [{ kind: function_declaration }, { kind: method_definition }] } } }, text: '^\w+\??$' }
  - { id: empty-statement, about: a statement is empty, code: ';;', plainer: [{ become: ";" }] }
  - id: ragged-block
    about: a block is half on one line
    at: block
    code: '^\{ *\S[^\n]*\n|\n[^\n]*\S ?\}$|^\{[^\s}]|[^\s{]\}$'
    plainer:
      - { at: block, text: '^\{( //[^\n]*)?\s*([^\n]+?)\s*\}$', become: "{@{1}\n  @{2}\n}" }
      - { at: block, text: '^\{ ?([^\s/][^\n]*)\n\s*([^\n]+?)\s*\}$', become: "{\n  @{1}\n  @{2}\n}" }
  - { id: stray-indent, about: a line at the top level is indented, at: { inside: { kind: program }, not: *comment }, before: '(?:^|\n) +$', plainer: [{ at: token, text: '^ {2,}$', become: "" }] }
  - { id: ragged-object, about: an empty object holds spaces, code: '\{ {2,}\}', plainer: [{ become: "{}" }] }
  - { id: constant-callback, about: a callback gives a bare number, at: { kind: arrow_function, inside: { kind: arguments }, has: { field: body, kind: number } } }
  - { id: idle-callback, about: a loop's callback does nothing, code: '\.forEach\(\(\w*\) => \w+\)' }

showing:
  - { at: { kind: call_expression }, text: '^console\.log\(([^,]+)\)$', become: "console.log(JSON.stringify(@{1}))" }
  - { at: { kind: call_expression, inside: { kind: expression_statement }, not: { regex: '^console\.log\(' } }, become: "console.log(@{it})" }
  - { at: definition, become: "@{it}\nconsole.log(@{NAME});" }
  - { at: program, program: "@{it}\nconsole.log(\"done\");" }

extensions: [mjs, cjs, js, ts]
fences: { js: mjs, javascript: mjs, mjs: mjs, jsx: mjs, cjs: cjs, ts: ts, typescript: ts, tsx: ts }

runtime:
  name: Node.js
  commands: [node]
  probe:
    - -p
    - |
      const bin = fs.realpathSync(process.execPath);
      [process.versions.node, bin, path.resolve(bin, "../../lib")].join("\n")
  versions: ">=20.19"
  # Not a slim one: a scan needs git.
  image: docker.io/library/node:22-bookworm

tools:
  esbuild:
    version: 0.28.2
    install:
      binary: esbuild
      routes: [{ from: npm, package: esbuild, native: "@esbuild/{platform}-{arch}/bin/esbuild" }]
  tsc:
    version: 7.1.2
    install:
      binary: tsc
      routes:
        - { from: npm, package: typescript, with: ["@types/node@20.19.43"], native: "@typescript/typescript-{platform}-{arch}/lib/tsc" }

checkers:
  - name: tsc
    extensions: [ts]
    required: true
    # Implicit `any` is allowed by `ignored`: with noImplicitAny off, tsc would reject `const a = []; a.push(1)`.
    argv: ["{tsc}", --strict, --useUnknownInCatchVariables, "false", --ignoreConfig, --noEmit, --pretty, "false", --singleThreaded, --skipLibCheck, --moduleDetection, force, --target, esnext, --module, preserve, --typeRoots, "{tsc.modules}/@types", --types, node, "{files}"]
    statuses: [1, 2]
    error: &error '^(?<file>[^\s(]+)\(\d+,\d+\): error TS\d+: (?<message>.*)'
    # A module that is not installed, and the 7000s, which are noImplicitAny's.
    ignored: '^\S+ error TS(?:2307|2664|2882|70\d\d):'
    alone: &alone '\bdeclare\s+(?:global|module)\b|\bexport\s+as\s+namespace\b|///\s*<reference\b'
    unsound: &unsound "Math.abs('');"
  - name: tsc
    extensions: [mjs, cjs, js]
    argv: ["{tsc}", --allowJs, --checkJs, --strict, "false", --ignoreConfig, --noEmit, --pretty, "false", --singleThreaded, --skipLibCheck, --moduleDetection, force, --target, esnext, --module, preserve, --typeRoots, "{tsc.modules}/@types", --types, node, "{files}"]
    statuses: [1, 2]
    error: *error
    # Also two unequal literals of one type: a small program has a constant where a real one has any value.
    ignored: '^\S+ error TS(?:2307|2664|2882|70\d\d):|TS2365:|TS2554: Expected 0 arguments|TS(?:2367|2678): [^'']*''(?:-?[\d.]+''[^'']*''-?[\d.]+|"[^"]*"''[^'']*''"[^"]*")'''
    alone: *alone
    unsound: *unsound

compile: ["{bin}", --check, "{file}"]
run: ["{bin}", "{file}"]
dialects:
  # `node --check` passes any .js file in which it sees `import` or `export`, however broken the rest.
  js:
    compile: [sh, -c, '"$0" --no-experimental-detect-module --check "$1" || "$0" --input-type=module --check <"$1"', "{bin}", "{file}"]
  ts:
    compile: ["{esbuild}", "{file}", --target=node20, --log-level=error, --outfile=main.mjs]
    products: [main.mjs]
    run: ["{bin}", main.mjs]
env: { TZ: UTC, LANG: C.UTF-8 }
uncaught: '^\[?(\w*(?:Error|Exception))\b'
harness:
  file: harness.cjs
  argv: ["{bin}", --experimental-vm-modules, --no-warnings, --single-threaded, "{file}", "{batch}", "{esbuild}"]
  programs: 400
# Each step starts the linter twice, which takes a second for some.
reduction: { steps: 6, candidates: 100 }

# A stack trace, or the source text of a function or class, changes with every edit.
unstable: '\n +at .*:\d+:\d+|\bfunction\b[ *\w]*\([^)]*\) ?\{|\) => |\bclass [\w ]*\{'
preamble: '^(?:#!.*\n)?(?:["'']use strict["''];?\n|import [^(\n]*["''];?\n)*'
keywords: >-
  async await break case catch class const continue debugger default delete do else enum export extends false finally
  for function if import in instanceof let new null of return static super switch this throw true try typeof var void
  while with yield
literal: >-
  "(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|\b\d[\w.]*

# The kinds are those of the TypeScript grammar, which also reads JavaScript.
roles:
  statement: &statement
    not: { any: [{ inside: { kind: for_statement, field: initializer } }, { inside: { kind: for_statement, field: condition } }] }
    any:
      - kind: expression_statement
      - kind: return_statement
      - kind: throw_statement
      - kind: break_statement
      - kind: continue_statement
      - kind: debugger_statement
      - kind: empty_statement
      - kind: import_statement
      - kind: export_statement
      - kind: if_statement
      - kind: for_statement
      - kind: for_in_statement
      - kind: while_statement
      - kind: do_statement
      - kind: try_statement
      - kind: with_statement
      - kind: switch_statement
      - kind: labeled_statement
      - { kind: statement_block, inside: { any: [{ kind: program }, { kind: statement_block }] } }
      - not: { inside: { any: [{ kind: export_statement }, { kind: ambient_declaration }] } }
        any:
          - kind: lexical_declaration
          - kind: variable_declaration
          - kind: function_declaration
          - kind: generator_function_declaration
          - kind: function_signature
          - kind: class_declaration
          - kind: abstract_class_declaration
          - kind: enum_declaration
          - kind: interface_declaration
          - kind: type_alias_declaration
          - kind: ambient_declaration
          - kind: module
  # Parts of a statement that it can do without.
  optional:
    any:
      - kind: comment
      - kind: decorator
      - kind: else_clause
      - kind: catch_clause
      - kind: finally_clause
      - kind: switch_case
      - kind: switch_default
      - kind: class_heritage
      - kind: class_static_block
      - kind: public_field_definition
      - { kind: method_definition, inside: { kind: class_body } }
      - kind: template_substitution
      - kind: string_fragment
      - kind: escape_sequence
      - kind: regex_flags
      - kind: type_annotation
      - kind: type_arguments
      - kind: type_parameters
      - kind: accessibility_modifier
      - kind: property_signature
      - kind: method_signature
  # One of several things that commas separate.
  item:
    not: { any: [{ regex: '^([,;()\[\]{}]|var|let|const)$' }, { kind: comment }] }
    inside:
      any:
        - kind: arguments
        - kind: formal_parameters
        - kind: array
        - kind: object
        - kind: array_pattern
        - kind: object_pattern
        - kind: named_imports
        - kind: export_clause
        - kind: enum_body
        - { kind: lexical_declaration, has: { regex: "^,$" } }
        - { kind: variable_declaration, has: { regex: "^,$" } }
  defined: &defined
    any: [{ kind: identifier }, { kind: type_identifier }]
    inside:
      field: name
      any:
        - kind: function_declaration
        - kind: generator_function_declaration
        - kind: class_declaration
        - kind: abstract_class_declaration
        - kind: enum_declaration
        - kind: internal_module
        - kind: variable_declarator
          has: { field: value, any: [{ kind: function_expression }, { kind: arrow_function }, { kind: class }] }
  binding: &binding
    any:
      - *defined
      - kind: shorthand_property_identifier_pattern
      - kind: identifier
        any:
          - inside: { field: name, any: [{ kind: variable_declarator }, { kind: function_expression }] }
          - inside: { field: pattern, any: [{ kind: required_parameter }, { kind: optional_parameter }] }
          - inside: { field: parameter, any: [{ kind: arrow_function }, { kind: catch_clause }] }
          - inside: { field: left, any: [{ kind: for_in_statement }, { kind: assignment_pattern }] }
          - inside: { field: value, kind: pair_pattern }
          - inside: { any: [{ kind: array_pattern }, { kind: rest_pattern }, { kind: import_clause }, { kind: namespace_import }] }
          - { inside: { kind: import_specifier }, not: { precedes: { regex: "^as$" } } }
  variable: &variable
    any: [*binding, { kind: identifier }, { kind: shorthand_property_identifier }]
    not: { regex: "^console$" }
  target: &target
    any:
      - inside: { field: left, any: [{ kind: assignment_expression }, { kind: augmented_assignment_expression }] }
      - inside: { field: argument, kind: update_expression }
  literal: &literal
    not: &notValue
      any:
        - inside: { field: key, any: [{ kind: pair }, { kind: pair_pattern }] }
        - inside:
            any:
              - kind: literal_type
              - kind: predefined_type
              - kind: import_statement
              - kind: import_specifier
              - kind: export_specifier
    any:
      - kind: string
      - { kind: template_string, not: { inside: { kind: call_expression, field: arguments } } }
      - kind: number
      - kind: regex
      - kind: "true"
      - kind: "false"
      - kind: "null"
      - kind: undefined
      - kind: array
      - kind: object
  expression: &expression
    any:
      - *literal
      - { kind: identifier, not: *binding }
      - kind: this
      - kind: call_expression
      - kind: new_expression
      - kind: member_expression
      - kind: subscript_expression
      - kind: binary_expression
      - kind: unary_expression
      - kind: update_expression
      - kind: ternary_expression
      - kind: assignment_expression
      - kind: augmented_assignment_expression
      - kind: sequence_expression
      - kind: arrow_function
      - kind: function_expression
      - kind: generator_function
      - kind: class
      - kind: await_expression
      - kind: yield_expression
      - kind: as_expression
      - kind: satisfies_expression
      - kind: non_null_expression
      - kind: type_assertion
      - kind: parenthesized_expression
        not:
          inside:
            any: [{ kind: if_statement }, { kind: while_statement }, { kind: do_statement }, { kind: switch_statement }, { kind: with_statement }]
    not:
      any:
        - *target
        - *notValue
        - regex: '^console(\.log)?$'
        - regex: '^[A-Z][a-z]\w*$|^JSON$'
          any: [{ inside: { kind: new_expression, field: constructor } }, { inside: { kind: member_expression } }]
  operand: &operand
    all: [*expression]
    not:
      any:
        - inside: { kind: call_expression, field: function }
        - inside: { kind: new_expression, field: constructor }
        - { regex: '^console\.log\(', inside: { kind: expression_statement } }
        - { regex: '^[A-Z]\w*\.prototype$', inside: { kind: member_expression } }
  atom:
    all: [*operand]
    any: [{ kind: identifier }, { kind: string }, { kind: number }]
  name: { kind: identifier, all: [*operand] }
  callee:
    any: [{ inside: { kind: call_expression, field: function } }, { inside: { kind: new_expression, field: constructor } }]
    not: { regex: '^console\.log$' }
  # What a property is read from, or a loop goes over.
  receiver:
    all: [*operand]
    any:
      - inside: { field: object, any: [{ kind: member_expression }, { kind: subscript_expression }] }
      - inside: { field: right, kind: for_in_statement }
      - inside: { kind: spread_element }
  arguments: &arguments { kind: arguments, not: { follows: { regex: '^console\.log$' } } }
  argument:
    inside: *arguments
    not: { any: [{ regex: "^[,()]$" }, { kind: comment }] }
  function: &function
    any:
      - kind: function_declaration
      - kind: function_expression
      - kind: generator_function_declaration
      - kind: generator_function
      - kind: arrow_function
      - kind: method_definition
  loop: &loop { any: [{ kind: for_statement }, { kind: for_in_statement }, { kind: while_statement }, { kind: do_statement }] }
  block: { kind: statement_block }
  # The brace after which a template can put a first statement.
  blockStart: { regex: '^\{$', inside: { kind: statement_block } }
  functionStart: { regex: '^\{$', inside: { kind: statement_block, inside: *function } }
  loopStart: { regex: '^\{$', inside: { kind: statement_block, inside: *loop } }
  # A statement that declares nothing, and so can move into a block or a function.
  action:
    all: [*statement]
    not: { regex: '^(const|let|class|function|async function|import|export|enum|type|interface|abstract|declare)\b' }
  condition:
    all: [*operand]
    any:
      - inside: { kind: parenthesized_expression, inside: { field: condition, any: [{ kind: if_statement }, *loop] } }
      - inside: { field: condition, any: [{ kind: ternary_expression }, { kind: for_statement }] }
      - inside: { kind: unary_expression, regex: "^!" }
      - inside: { kind: binary_expression, has: { field: operator, regex: '^(&&|\|\||\?\?)$' } }
  callback: { any: [{ kind: arrow_function }, { kind: function_expression }], inside: *arguments }
  parameters: { kind: formal_parameters }
  regex: { kind: regex }
  template: { kind: template_string }
  string: { kind: string, all: [*literal] }
  number: { kind: number, all: [*literal] }
  array: { kind: array }
  object: { kind: object }
  property: &property
    any: [{ kind: property_identifier }, { kind: shorthand_property_identifier }, { kind: shorthand_property_identifier_pattern }]
    not: { regex: "^log$" }
  # A property's name that is not a built-in's, and so can be changed throughout a program.
  ownKey: &ownKey
    all: [*property]
    not:
      any:
        - regex: "^(length|size|prototype|constructor)$"
        - inside: { kind: member_expression, regex: '^[A-Z]\w*\.\w+$' }
        - regex: "^(map|filter|forEach|push|slice|join|concat|indexOf|includes|find|some|call|apply|bind|then|test|split|replace)$"
  word: { any: [*variable, *ownKey] }
  class: { any: [{ kind: class_declaration }, { kind: abstract_class_declaration }, { kind: class, has: { kind: class_body } }] }
  declaration: { any: [{ kind: lexical_declaration }, { kind: variable_declaration }] }
  type:
    not: { regex: '^[:<>,|&]$' }
    any:
      - inside: { any: [{ kind: type_annotation }, { kind: type_arguments }, { kind: union_type }, { kind: intersection_type }] }
      - inside: { kind: type_alias_declaration, field: value }
      - { inside: { kind: as_expression }, follows: { regex: "^as$" } }
      - { inside: { kind: array_type }, nthChild: 1 }
  definition:
    any: [{ kind: lexical_declaration }, { kind: variable_declaration }]
    not: { any: [{ has: { regex: "^,$" } }, { inside: { kind: for_statement } }] }
    has:
      kind: variable_declarator
      all:
        - has: { field: name, kind: identifier, pattern: $NAME }
        - has: { field: value, pattern: $VALUE }

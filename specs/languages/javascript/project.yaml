# A .js file may hold JSX.
sources: { js: tsx, mjs: mjs, cjs: cjs, jsx: tsx, ts: ts, mts: ts, cts: ts, tsx: tsx }
manifest: "package.json"
tests:
  - "**/{test,tests,spec,e2e,__tests__,__mocks__}/**"
  - "**/{test,tests,test-*,*.test,*.spec,*-test,*_test,*.test-d,*.config,*.setup,*.workspace,.*rc}.*"
data: ["**/{__fixtures__,fixtures,__snapshots__}/**"]
stubs: ["**/*.d.{ts,mts,cts}"]
environments: [node_modules]
caches: [.nyc_output, .turbo, .vite, .vite-temp, .vitest]
cacheFiles: ["{.tmp,.cache,.cache/*,vitest/dist,.pnpm/vitest@*/node_modules/vitest/dist}/*.tsbuildinfo"]
installedCopy: "{name}/{path}"
path: [node_modules/.bin]
env: { npm_config_update_notifier: "false" }
plant: throw new Error("{message}");
# These rules serve two grammars, so JSX is known by its look: only one of them has kinds for it.
trivia:
  not: { any: [{ kind: string_fragment }, { kind: regex_pattern }, &inTag { inside: { regex: "^<" } }] }
  any:
    - kind: comment
    - kind: formal_parameters
    - kind: required_parameter
    # Parentheses end an optional chain, and make a directive a plain string.
    - kind: parenthesized_expression
      not:
        any:
          - { regex: '\?\.', inside: { any: [{ kind: member_expression }, { kind: subscript_expression }, { kind: call_expression }] } }
          - { has: { kind: string }, inside: { kind: expression_statement } }
    - { regex: "^[();\"']$" }
    - { regex: "^,$", not: { inside: { any: [{ kind: array }, { kind: array_pattern }] } } }
    # In an array, only a comma that makes no hole.
    - { regex: "^,$", not: { follows: { any: [{ regex: '^[,\[]$' }, { kind: comment }] } } }
annotations:
  any:
    - kind: type_annotation
    - kind: type_predicate_annotation
    - kind: asserts_annotation
    - kind: type_arguments
    - kind: type_parameters
    - kind: interface_declaration
    - kind: type_alias_declaration
    - kind: function_signature
imports: { kind: import_statement }
prologue: { kind: string, inside: { kind: expression_statement } }
directives:
  program: '^#!|^.use \w+|[@#]__(PURE|NO_SIDE_EFFECTS)__|@jsx|@(vitest|jest)-environment|webpack[A-Z]\w+:|@vite-ignore|[@#] ?source(Mapping)?URL|@ngInject'
  types: '@ts-(ignore|expect-error|nocheck|check)|^///\s*<reference|@flow\b|\$Flow'
  linter: '^/[/*]\s*((es|ox)lint|biome-ignore|globals?\s|exported\s)'
  other: '^/[/*]\s*((istanbul|c8|v8|node:coverage) (ignore|disable|enable)|prettier-ignore|tslint:|jshint\b)|@(license|preserve|internal)\b'
load:
  extensions: [js, mjs, cjs]
  argv:
    - node
    - -e
    - |
      import(require("node:url").pathToFileURL(process.argv.pop())).then(
        () => process.exit(0),
        (error) => { console.error(`\n${error}`.split("\n", 2).join("\n")); process.exit(1); });
checkers:
  - program: tsc
    role: types
    clues: [{ file: tsconfig.json }]
    defaults: [--noEmit]
    statuses: [0, 1, 2]
    problem: &tscProblem '^(?<file>[^\n]+?)\((?<line>\d+),\d+\): error (?<code>TS\d+): .*(?:\n  .*)*'
    spare:
      version: 5.9.3
      install: { binary: tsc, routes: [{ from: npm, package: typescript }] }
      command: "{folder}/bin/tsc"
  - { program: tsgo, role: types, clues: [], defaults: [--noEmit], statuses: [0, 1, 2], problem: *tscProblem }
  - program: standard
    role: linter
    clues: [{ file: package.json, pattern: '"standard": *["{]' }]
    defaults: [""]
    statuses: [0, 1]
    problem: '^ +(?<file>[^\n:]+):(?<line>\d+):\d+: .*?(?:\((?<code>[\w/-]+)\))?$'
formatters:
  - program: prettier
    clues:
      - { file: "{.prettierrc,.prettierrc.*,prettier.config.*}" }
      - { file: package.json, pattern: '"prettier": *(\{|"[@a-z.])|\bprettier (-|\.|src\b)' }
    writing: --write
    styleOptions: '(--config|--ignore-path|--print-width|--tab-width|--trailing-comma)[ =]\S+|--(single-quote|no-semi|use-tabs)\b'
    spare:
      version: 3.10.3
      install: { binary: prettier, routes: [{ from: npm, package: prettier }] }
      command: "{folder}/bin/prettier"
  - program: oxfmt
    clues: [{ file: ".oxfmtrc.{json,jsonc}" }, { file: package.json, pattern: '"oxfmt":' }]
    writing: ""
probes:
  # Probes hide conditions from TypeScript, and runners such as ts-jest refuse a file with a type error.
  header: |
    // @ts-nocheck
  # Tests may stub `fs` or remove `process`, so the recorder takes what it needs as the file loads. It must never throw.
  # A factory of `jest.mock` may use only those outer names that start with "mock".
  recorder: ;mockFixhunt();
  footer: |
    function mockFixhunt(number = 0) { try { var self = mockFixhunt; self.write = self.write || globalThis.process.getBuiltinModule("fs").writeFileSync; if (number && self[number] !== true) { self[number] = true; self.write({folder} + "/" + number, ""); } } catch (error) {} }
  # A function may be sent as text to a worker or a browser, which has no recorder.
  expression: '(typeof mockFixhunt === "function" && mockFixhunt({number}), @{it})'
  statement: ;typeof mockFixhunt === "function" && mockFixhunt({number});
  operands:
    any:
      - kind: string
      - kind: template_string
      - kind: number
      - kind: regex
      - kind: array
      - kind: object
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
      - kind: await_expression
      - kind: yield_expression
      - kind: as_expression
      - kind: non_null_expression
      - kind: parenthesized_expression
      - kind: undefined
      - kind: "true"
      - kind: "false"
      - kind: "null"
      - kind: identifier
        inside: { any: [{ kind: binary_expression }, { kind: ternary_expression }, { kind: arguments }, { kind: return_statement }, { kind: arrow_function }] }
      - { kind: identifier, follows: { regex: "^=$" }, inside: { any: [{ kind: required_parameter }, { kind: assignment_pattern }, { kind: object_assignment_pattern }, { kind: public_field_definition }] } }
    not:
      any:
        # A wrapped start of a statement would join the line above, unless it is the body of a branch or a loop.
        - inside:
            kind: expression_statement
            inside: &lists { any: [{ kind: program }, { kind: statement_block }, { kind: switch_case }, { kind: switch_default }] }
        - not: { any: [{ follows: { regex: "" } }, { inside: { kind: expression_statement } }] }
        # A wrapped function loses its inferred name, and a condition needs its own parentheses.
        - { kind: parenthesized_expression, has: { any: [{ kind: function_expression }, { kind: arrow_function }, { kind: class }] } }
        - { kind: parenthesized_expression, inside: { any: [{ kind: if_statement }, { kind: while_statement }, { kind: do_statement }, { kind: switch_statement }, { kind: with_statement }] } }
        # References and names, which are not values.
        - inside: { kind: unary_expression, regex: "^(typeof|delete)" }
        - { inside: { kind: parenthesized_expression }, any: [{ kind: identifier }, { kind: member_expression }, { kind: subscript_expression }, { kind: as_expression }] }
        - inside: { any: [{ kind: array_pattern }, { kind: pair_pattern }, { kind: rest_pattern }] }
        - inside: { kind: for_in_statement, field: left }
        - inside: { field: name, any: [{ kind: method_definition }, { kind: public_field_definition }, { kind: generator_function }, { kind: module }] }
        - inside: { kind: export_statement, field: source }
        - inside: { kind: namespace_export }
        - *inTag
        - { kind: string, inside: *inTag }
        - inside: { any: [{ kind: update_expression }, { kind: literal_type }, { kind: export_specifier }] }
        - inside: { kind: new_expression, field: constructor }
        - inside: { kind: arrow_function, field: parameter }
        - { kind: template_string, inside: { kind: call_expression } }
        # Bundlers and Node.js find imports and the exports of CommonJS by their look.
        - inside: { kind: arguments, follows: { regex: "^(require|import)$" } }
        - inside:
            kind: expression_statement
            regex: '^(module\.exports\s*=|Object\.defineProperty\(\s*(module\.)?exports\b)'
            stopBy: { any: [{ kind: statement_block }, { kind: arrow_function }, { kind: class_body }, { kind: ternary_expression }, { kind: binary_expression }] }
        # So do test runners find the mocks that they hoist.
        - regex: '^(await\s+)?(vi|vitest|jest)\s*\.\s*(hoisted|mock|unmock)\b'
        - inside: { kind: arguments, follows: { regex: '^(vi|vitest|jest)\b[\s\S]*\.\s*(mock|unmock|deepUnmock)$' } }
        # A factory of `jest.mock` may use a constant whose value is plain.
        - inside:
            kind: lexical_declaration
            inside: { kind: program }
            stopBy:
              any:
                - { any: [{ kind: arguments }, { kind: statement_block }, { kind: arrow_function }, { kind: formal_parameters }, { kind: class_body }] }
                - { any: [{ kind: ternary_expression }, { kind: subscript_expression }, { kind: object_pattern }, { kind: array_pattern }] }
                - { kind: binary_expression, has: { field: operator, regex: '^(&&|\|\||\?\?)$' } }
        # Wrapped, these have another type.
        - regex: '^Symbol(\.for)?\('
        - inside: { kind: computed_property_name }
        - inside:
            kind: as_expression
            regex: '\bconst$'
            stopBy: { any: [{ kind: statement_block }, { kind: arrow_function }, { kind: arguments }] }
        - inside: &neverRun
            stopBy: end
            any:
              - kind: import_statement
              - kind: import_alias
              - kind: ambient_declaration
              - kind: interface_declaration
              - kind: type_alias_declaration
              - kind: type_annotation
              - kind: type_predicate_annotation
              - kind: asserts_annotation
              - kind: type_arguments
              - kind: type_query
              - kind: index_signature
              - kind: decorator
              - kind: enum_body
              - kind: template_literal_type
  anchors:
    inside: *lists
    not:
      any:
        - kind: import_statement
        - inside: *neverRun
        - { kind: expression_statement, has: { kind: string } }
        # Nothing may stand between a function's overloads.
        - follows: { any: [{ kind: function_signature }, { kind: export_statement, has: { kind: function_signature } }] }
  branches:
    pattern: $_
    not: { any: [{ kind: statement_block }, { kind: comment }, { kind: function_declaration }] }
    any:
      - inside: { kind: if_statement, field: consequence }
      - inside: { kind: else_clause }
      - inside: { field: body, any: [{ kind: for_statement }, { kind: for_in_statement }, { kind: while_statement }] }
  braces: { kind: statement_block, not: { inside: *neverRun } }
  lazy:
    any:
      - kind: switch_case
      - kind: switch_default
      - kind: else_clause
      - kind: catch_clause
      - { kind: public_field_definition, not: { has: { regex: "^static$" } } }
      - inside: { kind: arrow_function, field: body }
      - inside: { kind: ternary_expression, field: consequence }
      - inside: { kind: ternary_expression, field: alternative }
      - inside: { kind: for_statement, field: increment }
      - inside: { field: value, any: [{ kind: required_parameter }, { kind: optional_parameter }] }
      - inside: { field: right, any: [{ kind: assignment_pattern }, { kind: object_assignment_pattern }] }
      - inside:
          field: right
          any: [{ kind: binary_expression }, { kind: augmented_assignment_expression }]
          has: { field: operator, regex: '^(&&|\|\||\?\?)=?$' }
      # What an optional chain skips. The pattern leaves out a `?.` in an earlier call's arguments.
      - kind: arguments
        has: { pattern: $_, not: { kind: comment } }
        follows: &optional { regex: '^([^()]|\([^()]*\))*\?\.' }
      - { inside: { kind: subscript_expression, field: index }, follows: { all: [*optional], stopBy: end } }
  functions:
    any:
      - kind: function_declaration
      - kind: function_expression
      - kind: generator_function_declaration
      - kind: generator_function
      - kind: arrow_function
      - kind: method_definition
  sealed:
    - rule: { kind: decorator }
      why: No probe fits into a decorator.

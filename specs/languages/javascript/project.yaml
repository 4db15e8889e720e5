sources: { js: js, mjs: mjs, cjs: cjs, jsx: tsx, ts: ts, mts: ts, cts: ts, tsx: tsx }
tests:
  - "**/{test,tests,spec,e2e,__tests__,__mocks__,__fixtures__,fixtures}/**"
  - "**/{test,tests,test-*,*.test,*.spec,*-test,*_test,*.test-d,*.config,*.setup,*.workspace,.*rc}.*"
environments: [node_modules]
caches: [.nyc_output, .turbo]
path: [node_modules/.bin]
env: { npm_config_update_notifier: "false" }
plant: throw new Error("{message}");
trivia:
  any:
    - kind: comment
    - kind: parenthesized_expression
    - { regex: "^[();\"']$" }
    - { regex: "^,$", not: { inside: { any: [{ kind: array }, { kind: array_pattern }] } } }
probes:
  recorder: |
    // @ts-ignore
    function _fixhunt(number = 0) { const seen = (_fixhunt.seen ??= {}); if (!seen[number]) { seen[number] = true; globalThis.process.getBuiltinModule("fs").writeFileSync({folder} + "/" + number, ""); } }
  expression: "(_fixhunt({number}), @{it})"
  statement: ;_fixhunt({number});
  operands:
    not:
      any:
        - inside: { kind: expression_statement }
        - inside: { kind: unary_expression, regex: "^(typeof|delete)" }
        - inside: { kind: arguments, follows: { regex: "^(require|import)$" } }
        - inside: { stopBy: end, any: [{ kind: type_annotation }, { kind: type_query }, { kind: decorator }, { kind: enum_body }] }
        - inside: { any: [{ kind: jsx_attribute }, { kind: jsx_opening_element }, { kind: jsx_closing_element }, { kind: jsx_self_closing_element }] }
        # A wrapped function loses its inferred name, and a wrapped start of a statement joins the line above.
        - any: [{ kind: function_expression }, { kind: arrow_function }, { kind: class }]
        - { not: { follows: { regex: "" } } }
  anchors:
    inside: { any: [{ kind: program }, { kind: statement_block }, { kind: switch_case }, { kind: switch_default }] }
    not: { any: [{ kind: import_statement }, { kind: function_signature }, { regex: "^[\"']" }, { follows: { kind: function_signature } }] }

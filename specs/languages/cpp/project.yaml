sources: { cpp: cpp, cc: cpp, cxx: cpp, h: cpp, hh: cpp, hpp: cpp, hxx: cpp }
manifest: "{CMakeLists.txt,meson.build,compile_commands.json}"
tests:
  - "**/{test,tests,unittest,unittests}/**"
  - "**/{test,tests,test_*,*_test,*_tests,*_unittest,*.test}.*"
data: ["**/{third_party,extern,external,_deps,CMakeFiles}/**"]
testProgram: '\bmain\s*\(|#\s*include.*\b(gtest|catch2?|doctest|boost/test)\b'
environments: []
caches: []
path: []
env: {}
# A library's tests are often off, so that those who include it do not build them.
testSwitches:
  file: CMakeLists.txt
  project: '^[ \t]*project\s*\(\s*"?(\w+)'
  pattern: '^[ \t]*(?:cmake_dependent_)?option\s*\(\s*(?!(?:\w+_)?(?:no|not|skip|disable|without|exclude)_)((?:{project}_|(?:\w+_)?(?:build|with|enable)_)?(?:unit_?)?test(?:s|ing)?)\s+"[^"]*"\s*(?:\)|(?:off|false|no|0)\b)'
  argument: -D{name}=ON
plant: "#error {message}"
trivia: { kind: comment }
imports: { kind: preproc_include }
directives:
  program: 'falls?[ -]?thr(ough|u)'
  linter: 'NOLINT'
  other: 'clang-format (on|off)|IWYU pragma|[LG]COVR?_EXCL|cppcheck-suppress'
formatters:
  - { program: clang-format, clues: [{ file: .clang-format }], writing: -i }
probes:
  # It includes nothing, and so hides no missing include and adds no name that could clash. A header may be read as C,
  # or twice. The compiler may evaluate any lambda or constexpr function, and must then not meet the recorder.
  recorder: |
    #ifndef FIXHUNT_{unit}
    int fixhunt_create{unit}(const char *, unsigned) __asm__("creat");
    int fixhunt_close{unit}(int) __asm__("close");
    int *fixhunt_errno{unit}(void) __asm__("__errno_location");
    int fixhunt_record{unit}(int, const char *);
    __attribute__((weak)) int fixhunt_record{unit}(int fixhunt_number, const char *fixhunt_path) {
      static char fixhunt_seen[{last} + 1];
      if (!__atomic_exchange_n(&fixhunt_seen[fixhunt_number], 1, __ATOMIC_RELAXED)) {
        int fixhunt_error = *fixhunt_errno{unit}();
        fixhunt_close{unit}(fixhunt_create{unit}(fixhunt_path, 0644));
        *fixhunt_errno{unit}() = fixhunt_error;
      }
      return 1;
    }
    #if defined(__cplusplus) && __cplusplus >= 201103L
    constexpr bool fixhunt_probe{unit}(int fixhunt_number, const char *fixhunt_path) noexcept {
      return __builtin_is_constant_evaluated() || fixhunt_record{unit}(fixhunt_number, fixhunt_path);
    }
    #define FIXHUNT_{unit}(number) static_cast<void>(fixhunt_probe{unit}(number, {folder} "/" #number))
    #else
    #define FIXHUNT_{unit}(number) (void)fixhunt_record{unit}(number, {folder} "/" #number)
    #endif
    #if defined(__cplusplus) && __cplusplus >= 201402L
    #define FIXHUNT_CONSTANT_{unit}(number) FIXHUNT_{unit}(number)
    #else
    #define FIXHUNT_CONSTANT_{unit}(number)
    #endif
    #endif
    #line {line}
  declaration: |
    #ifndef FIXHUNT_LOADED_{number}
    #define FIXHUNT_LOADED_{number}
    __attribute__((constructor)) static void fixhunt_load{number}(void) { FIXHUNT_{unit}({number}); }
    #endif
    #line {line}
  statement: FIXHUNT_{unit}({number});
  expression: (FIXHUNT_{unit}({number}), @{it})
  # In C++11, a constexpr function can hold nothing but its `return`.
  constant:
    rule:
      kind: function_definition
      any: [{ regex: '^[^{(]*(constexpr|CONSTEXPR)' }, { follows: { regex: '^[^{};]*(constexpr|CONSTEXPR)[^{};]*$' } }]
    statement: FIXHUNT_CONSTANT_{unit}({number});
  # Macros make the grammar take some classes and namespaces for functions.
  functions: &function
    any:
      - kind: lambda_expression
      - kind: function_definition
        regex: '^[^{]*\)'
        not: { regex: '^[^{;]*\bnamespace\b|^([A-Z_\s]+\s)?(class|struct|union|enum)\s+\w+\s*\(|^([A-Z_\s]+\s)?class\b' }
  braces: &braces
    kind: compound_statement
    not: { inside: { any: [{ kind: switch_statement }, { kind: ERROR }] } }
    inside: &inFunction { all: [*function], stopBy: { any: [{ kind: function_definition }, { kind: field_declaration_list }] } }
  anchors:
    all:
      - &action
        any:
          - { kind: expression_statement, regex: ';$' }
          - kind: return_statement
          - kind: co_return_statement
          - kind: co_yield_statement
          - kind: if_statement
          - kind: for_statement
          - kind: for_range_loop
          - kind: while_statement
          - kind: do_statement
          - kind: switch_statement
          - kind: try_statement
          - kind: throw_statement
          - kind: break_statement
          - kind: continue_statement
          - kind: goto_statement
          - kind: declaration
      - inside: *inFunction
      - not: { inside: { kind: ERROR } }
    # A pragma or a macro, such as a loop's head, may govern the statement after it.
    not:
      follows:
        stopBy: { not: { kind: comment } }
        any: [{ kind: preproc_call }, { kind: ERROR }, { pattern: $_, not: { kind: comment }, regex: '\)$' }, { kind: expression_statement, regex: '\w$' }, { kind: declaration, regex: '\w$' }]
  branches:
    all: [*action, { inside: *inFunction }, { regex: '[;}]$' }, { not: { regex: '(?m)^\s*#' } }]
    any: &bodies
      - inside: { kind: if_statement, field: consequence }
      - inside: { kind: else_clause }
      - inside: { field: body, any: [{ kind: for_statement }, { kind: for_range_loop }, { kind: while_statement }] }
  # Only what is lazy is wrapped, as a comma changes the meaning of a null pointer, a `throw` or a returned variable.
  operands:
    any: &lazyOperands
      - inside: { kind: binary_expression, field: right, has: { field: operator, regex: '^(?:&&|\|\||and|or)$' } }
      - inside: { kind: conditional_expression, field: consequence }
      - inside: { kind: conditional_expression, field: alternative }
      - inside: { kind: for_statement, field: update }
    inside: *inFunction
    not:
      any:
        - regex: '^\(*(?:0[uUlL]*|NULL|__null)\)*$|^\(*throw\b|^\{|\.\.\.$|\n\s*#|^requires\b'
        - &compileTime
          inside:
            stopBy: { kind: compound_statement }
            any:
              - kind: template_argument_list
              - kind: template_parameter_list
              - kind: requires_clause
              - kind: requires_expression
              - kind: static_assert_declaration
              - kind: noexcept
              - kind: decltype
              - kind: sizeof_expression
              - kind: array_declarator
              - kind: enumerator
              - { kind: condition_clause, follows: { regex: "^constexpr$" } }
              - { kind: declaration, regex: '^(static|constexpr)\b' }
        - inside: { stopBy: { kind: compound_statement }, any: [{ kind: ERROR }, { kind: parameter_list }, { kind: argument_list, follows: { regex: '^([A-Z][A-Z_\d]+|assert)$' } }] }
        - inside: { stopBy: { kind: compound_statement }, any: [{ kind: preproc_if }, { kind: preproc_elif }], field: condition }
  lazy:
    any:
      - kind: case_statement
      - kind: else_clause
      - kind: catch_clause
      - { pattern: $_, not: { kind: comment }, any: *bodies }
      - { any: *lazyOperands, not: *compileTime }
      - { any: [{ kind: preproc_if }, { kind: preproc_ifdef }, { kind: preproc_else }, { kind: preproc_elif }], inside: *inFunction }
  sealed:
    - rule: { any: [{ kind: preproc_def }, { kind: preproc_function_def }] }
      why: No probe fits into the definition of a macro.
    - rule:
        kind: argument_list
        follows: { regex: '^([A-Z][A-Z_\d]+|assert)$', not: { regex: '^(EXPECT|ASSERT|CHECK|REQUIRE)(_|$)' } }
      why: No probe fits into the arguments of a macro, which may never evaluate them.
    - rule: { any: [{ inside: { kind: field_declaration, field: default_value } }, { inside: { kind: optional_parameter_declaration, field: default_value } }] }
      why: No probe fits into the default value of a member or a parameter.
    - rule: { kind: function_definition, has: { kind: type_qualifier, regex: "^consteval$" } }
      wholly: true
      why: Only the compiler runs a consteval function, and no probe sees that.
    - rule: { kind: template_declaration }
      why: No probe fits into a template outside the body of a function.
    # An include guard is no condition.
    - rule:
        any: [{ kind: preproc_if }, { kind: preproc_ifdef }, { kind: preproc_else }, { kind: preproc_elif }]
        not: { any: [{ inside: *inFunction }, { regex: '^#\s*ifndef\s+\w+\s+#\s*define\s+\w+[ \t]*\r?\n', inside: { kind: translation_unit } }] }
      why: No probe shows whether a declaration under `#if` is compiled.
    - rule: { kind: ERROR }
      why: &unparsed The code could not be parsed, as happens around some macros.
    # What the grammar takes for this body may lie outside the function. A node without text is one that it missed.
    - rule:
        kind: compound_statement
        inside: *function
        any:
          - has: &flaw
              stopBy: end
              any:
                - kind: ERROR
                - kind: template_declaration
                - kind: namespace_definition
                - { regex: "^$", inside: { not: { kind: expression_statement } } }
          - { regex: '^\{\}$', follows: { stopBy: end, any: [{ kind: ERROR }, { has: *flaw }] } }
      wholly: true
      why: *unparsed

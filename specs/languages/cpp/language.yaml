extensions: [cpp, cc, cxx]
fences: { cpp: cpp, c++: cpp, cxx: cpp, cc: cpp }

runtime:
  name: g++
  commands: [g++]
  # No flag prints both the version and the path, so the driver is asked to start a shell in place of the compiler.
  probe:
    - -E
    - -xc++
    - /dev/null
    - -wrapper
    - >-
      sh,-c,bin=$(command -v "$COLLECT_GCC"); "$bin" -dumpfullversion; echo "$bin"; dirname "$(dirname "$(realpath "$bin")")"
  versions: ">=10"
  image: docker.io/library/gcc:14-bookworm

compile: ["{bin}", -std=c++20, "{file}", -o, main]
products: [main]
run: [./main]
env: { TZ: UTC, LANG: C }
uncaught: "^terminate called after throwing an instance of '(.+)'"
vet:
  compile:
    - "{bin}"
    - -std=c++20
    - -fsanitize=address,undefined
    - -fno-sanitize-recover=all
    - -D_GLIBCXX_ASSERTIONS
    - -Werror=uninitialized
    - "{file}"
    - -o
    - main
  env: { ASAN_OPTIONS: "detect_leaks=0:detect_stack_use_after_return=1:hard_rss_limit_mb=512:symbolize=0" }
  sound: "int main() {}"
# The flags of every batch, and of the precompiled header that holds the harness.
harness:
  file: harness.hpp
  argv: ["{bin}", -std=c++20, -pipe, -D_GLIBCXX_ASSERTIONS, -fno-diagnostics-show-caret, --param=ggc-min-heapsize=786432]
  programs: 600
reduction: { steps: 4, candidates: 40 }

# An address, or the pattern that a batch gives to uninitialised variables.
unstable: '0x[0-9a-f]{9,}|-16843010|4278124286|-72340172838076674|\xfe'
preamble: '^(?:#include.*\n)*'
keywords: >-
  alignas alignof and auto bool break case catch char class const const_cast consteval constexpr continue decltype
  default define defined delete do double dynamic_cast elif else endif enum explicit extern false final float for friend
  goto if ifdef ifndef include inline int long mutable namespace new noexcept not nullptr operator or override private
  protected public register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct
  switch template this throw true try typedef typename undef union unsigned using virtual void volatile while
literal: >-
  \bR"\([^]*?\)"|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\.)+'|\b\d[\w.]*

roles:
  # Declarations count, at any level, so that every edit lies in some statement.
  statement:
    not: { any: [{ kind: comment }, { regex: '^(?:[{};:]|#include[\s\S]*|#\w+|public|private|protected|case|default|\s*)$' }] }
    any:
      - inside: { any: [{ kind: translation_unit }, { kind: compound_statement }, { kind: declaration_list }, { kind: field_declaration_list }] }
      - inside: { any: [{ kind: case_statement }, { kind: preproc_ifdef }, { kind: preproc_if }, { kind: preproc_else }] }
        regex: '[;}]$'
  # A statement that runs.
  action: &action
    inside: { any: [{ kind: compound_statement }, { kind: case_statement }] }
    any:
      - kind: expression_statement
      - kind: return_statement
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
  local: { kind: declaration, inside: { kind: compound_statement } }
  member:
    inside: { kind: field_declaration_list }
    any: [{ kind: field_declaration }, { kind: function_definition }, { kind: declaration }]
  block: { kind: compound_statement, not: { inside: { kind: function_definition } } }
  body: { kind: compound_statement }
  optional:
    any:
      - kind: comment
      - kind: else_clause
      - kind: type_qualifier
      - kind: storage_class_specifier
      - kind: virtual_specifier
      - kind: noexcept
      - kind: attribute_declaration
      - kind: base_class_clause
      - kind: field_initializer_list
      - kind: string_content
      - kind: escape_sequence
  item:
    not: { any: [{ regex: '^[,:(){}\[\]]$' }, { kind: comment }, { regex: '^"[^"]*%' }] }
    inside:
      any:
        - { kind: argument_list, not: { follows: { regex: "printf$" } } }
        - kind: parameter_list
        - kind: initializer_list
        - kind: field_initializer_list
        - kind: enumerator_list
        - kind: lambda_capture_specifier
  defined: &defined
    any:
      - { kind: identifier, inside: { kind: function_declarator, field: declarator }, not: { regex: "^main$" } }
      - kind: type_identifier
        inside: { field: name, any: [{ kind: struct_specifier }, { kind: class_specifier }, { kind: enum_specifier }] }
  binding: &binding
    any:
      - *defined
      - kind: identifier
        any:
          - inside:
              field: declarator
              any:
                - kind: declaration
                - kind: init_declarator
                - kind: parameter_declaration
                - kind: optional_parameter_declaration
                - kind: pointer_declarator
                - kind: array_declarator
                - kind: for_range_loop
          - inside: { any: [{ kind: reference_declarator }, { kind: structured_binding_declarator }] }
          - inside: { field: name, any: [{ kind: preproc_def }, { kind: preproc_function_def }, { kind: enumerator }] }
  variable:
    any: [{ kind: identifier }, { kind: type_identifier }]
    not: { inside: { kind: qualified_identifier } }
  literal: &literal
    any:
      - kind: number_literal
      - kind: char_literal
      - kind: "true"
      - kind: "false"
      - kind: "null"
      - { kind: string_literal, not: { any: [{ regex: "%" }, { inside: { kind: preproc_include } }] } }
  name: &name
    kind: identifier
    not:
      any:
        - *binding
        - inside: { any: [{ kind: qualified_identifier }, { kind: template_function }, { kind: function_declarator }, { kind: lambda_capture_specifier }, { kind: preproc_params }, { kind: preproc_ifdef }, { kind: destructor_name }, { kind: using_declaration }] }
        - inside: { kind: call_expression, field: function }
  expression: &expression
    any:
      - *literal
      - *name
      - kind: call_expression
      - { kind: field_expression, not: { inside: { kind: call_expression, field: function } } }
      - kind: subscript_expression
      - kind: binary_expression
      - kind: unary_expression
      - kind: pointer_expression
      - kind: update_expression
      - kind: conditional_expression
      - kind: assignment_expression
      - kind: comma_expression
      - kind: cast_expression
      - kind: sizeof_expression
      - kind: new_expression
      - kind: lambda_expression
      - kind: compound_literal_expression
      - kind: parenthesized_expression
  operand: &operand
    all: [*expression]
    not: { inside: { kind: expression_statement } }
  # An operand that is only read.
  value: &value
    all: [*operand]
    not:
      any:
        - inside: { kind: assignment_expression, field: left }
        - inside: { any: [{ kind: update_expression }, { kind: field_expression }, { kind: pointer_expression }, { kind: array_declarator }, { kind: case_statement }, { kind: template_argument_list }] }
        - inside: { kind: subscript_expression, field: argument }
  atom: { all: [*value], any: [*literal, *name] }
  # A variable whose member or element is used.
  receiver:
    kind: identifier
    inside: { field: argument, any: [{ kind: field_expression }, { kind: subscript_expression }] }
  condition:
    all: [*expression]
    any:
      - inside: { kind: condition_clause }
      - inside: { field: condition, any: [{ kind: conditional_expression }, { kind: for_statement }] }
  string: { all: [*literal], kind: string_literal }
  number: { kind: number_literal }
  type: { kind: primitive_type, not: { precedes: { regex: '^main\(' } } }
  definition:
    kind: declaration
    has:
      kind: init_declarator
      all:
        - has: { field: declarator, kind: identifier, pattern: $NAME }
        - has: { field: value, pattern: $VALUE, not: { any: [{ kind: argument_list }, { kind: initializer_list }] } }

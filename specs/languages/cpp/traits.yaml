# What makes a program unusual or awkward. docs/languages.md explains the fields.
# The programs of a batch share their includes, so a rewording that prints must see to <cstdio> itself.

name: C++
wellKnown: >-
  std NULL assert size_t abs free malloc memcpy memset printf puts strcmp strcpy strlen
  forward make_shared make_unique move ranges string string_view unique_ptr shared_ptr vector
printedForm: '\[with \w+ = .*'
typeErrors: 'std::bad_(?:cast|any_cast|variant_access)'

nodes:
  comment: &comment { kind: comment }
  content: &content { any: [{ kind: string_content }, { kind: raw_string_content }, { kind: escape_sequence }, { kind: character }] }
  import: { kind: preproc_include }
  operation:
    any:
      - kind: binary_expression
      - kind: unary_expression
      - kind: pointer_expression
      - kind: conditional_expression
      - kind: assignment_expression
      - kind: comma_expression
      - kind: cast_expression
  # A name with a capital is taken for a constructor or a macro.
  call: { kind: call_expression, has: { field: function, kind: identifier, regex: '^[a-z_]' } }
  effect:
    any:
      - { kind: call_expression, has: { field: function, regex: '^(std::)?(puts|printf|putchar)$' }, not: { inside: { kind: expression_statement } } }
      - { kind: update_expression, not: { inside: { any: [{ kind: for_statement }, { kind: expression_statement }] } } }
  member: { kind: field_identifier, inside: { field: declarator, kind: function_declarator } }

traits:
  # --- The preprocessor

  - id: preprocessor-line
    about: a preprocessor line splits an expression
    # The line before it ends no statement, and neither that line nor the next is a constructor's initializer.
    code: '#(?<=(?:^|\n)(?![ \t]*[#:,])[^\n]*[^;{}:\s]\s*\n[ \t]*#)[ \t]*(?:if|el|endif)[^\n]*\n(?!\s*(?::|, \w+[({]))'
    anywhere: true
    mechanism: preprocessor-mishandled
    splits: true
    rare: true
  - { id: preprocessor-line, about: a preprocessor line stands in or beside the code, code: '#[ \t]*(?:if|el|endif|pragma)', mechanism: preprocessor-mishandled, splits: true }

  - id: macro
    about: a macro without parameters stands for punctuation or a piece of code
    # Constants, types and specifiers are what such a macro holds in real code.
    code: '#define \w+ (?:[^\n]*[;{}]|[^\n]*(?<![\w.]|std::)(?!(?:auto|bool|char|const|constexpr|double|explicit|extern|false|final|float|inline|int|long|noexcept|nullptr|override|short|signed|size_t|sizeof|static|std|true|u?int\d+_t|unsigned|virtual|void)\b)[a-z])(?<!\[\[[^\n]*|__[a-z][^\n]*)'
    anywhere: true
    mechanism: preprocessor-mishandled
    splits: true
    rare: true
  - { id: stringified, about: a macro prints the text of its argument, code: '#define \w+\([^\n]*[^#]#\w', anywhere: true, mechanism: preprocessor-mishandled, splits: true, rare: true, behaviour: true }
  - id: macro-argument
    about: the code is a macro's argument
    code: '(?<!#define )\b([A-Z][A-Z\d_]+)\((?<=#define \1\(.*)|\bassert\('
    mechanism: preprocessor-mishandled
    splits: true
    plainer: [{ at: { kind: call_expression }, text: '^[A-Z][A-Z\d_]+\((.+)\)$', become: ["@{1}", "(@{1})"] }]
  - id: macro
    about: a part of the code comes from a macro
    code: '(?<!#define )\b([A-Z][A-Z\d_]+)\b(?<=#define \1 .*)'
    mechanism: preprocessor-mishandled
    splits: true
    plainer:
      - { at: program, text: '^(.*?)[ \t]*#define (\w+) ([^\n]*)\n(.*?)\b\2\b(?!.*\b\2\b)(.*)$', become: "@{1}@{4}@{3}@{5}" }
      - { at: program, text: '^(.*?)[ \t]*#define (\w+) ([^\n]*)\n(.*?)\b\2\b(.*?)\b\2\b(.*)$', become: "@{1}@{4}@{3}@{5}@{3}@{6}" }

  # --- Layout

  - { id: crlf, about: lines end in CRLF, text: '\r(?=\n)', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: byte-order-mark, about: the file starts with a byte-order mark, text: '^\uFEFF', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }

  - id: comment
    about: a comment splits a construct
    at: { all: [*comment], regex: '^//' }
    before: '(?:[^\s;{},()&|:>]|\belse\s+if)(?<!\belse|#[^\n]*) *$'
    after: '^\s*[^\s)}]'
    mechanism: comment-mishandled
    rare: true
  - { id: comment, about: a comment splits a construct, at: { all: [*comment], regex: '^//' }, before: '\S *$', after: '^\s*[;,]', mechanism: comment-mishandled, rare: true }
  - { id: comment, about: a comment splits a construct, at: { all: [*comment], regex: '^/\*' }, before: '[^\s;{},(] *$', after: '^ *[^\s,){]', mechanism: comment-mishandled, rare: true }
  - { id: comment, about: a comment stands in or beside the code, at: *comment, mechanism: comment-mishandled, plainer: [{ become: "" }] }

  - id: touching-keyword
    about: a keyword touches its operand
    code: '\b(return|case|throw(?!\(\))|delete|new(?!\()|else)(?=[-+!~*&"''])|\b(case|throw(?!\(\))|delete|else)(?=\()'
    unless: &spaces '^\s*$'
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: "@{it} " }]
  - { id: touching-keyword, about: a keyword touches a bracket, code: '\breturn(?=\()|\b(?:else|do|try)(?=\{)', unless: *spaces, mechanism: tokens-fused, plainer: [{ become: "@{it} " }] }

  - id: parentheses
    about: a name, a literal or a call has parentheses of its own
    at:
      any:
        - kind: parenthesized_expression
          has: { any: [{ kind: identifier }, { kind: qualified_identifier }, { kind: number_literal }, { kind: string_literal }, { kind: "true" }, { kind: "false" }, { kind: call_expression }, { kind: field_expression }, { kind: subscript_expression }, { kind: parenthesized_expression }] }
          not: { inside: { any: [{ kind: sizeof_expression }, { kind: cast_expression }, { kind: return_statement }, { kind: do_statement }] } }
        - { kind: parenthesized_declarator, has: { kind: identifier } }
    text: &inBrackets '^\(\s*(.*?)\s*\)$'
    unless: &brackets '^[()\s]*$'
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: ["@{1}", " @{1}"] }]
  - id: parentheses
    about: an expression has parentheses that it does not need
    at:
      kind: parenthesized_expression
      not: { has: { any: [{ kind: comma_expression }, { kind: assignment_expression }] } }
      inside: { any: [{ kind: argument_list }, { kind: init_declarator }, { kind: return_statement }, { kind: condition_clause }, { kind: expression_statement }] }
    text: *inBrackets
    unless: *brackets
    mechanism: parentheses-mishandled
    plainer: [{ become: "@{1}" }]

  # --- Constructs that few programs have

  - { id: own-source, about: the program reads its own source, code: '__FILE__|__LINE__|\bsource_location\b', anywhere: true, splits: true, rare: true, behaviour: true }
  - { id: introspection, about: the program prints the exact type of an expression, code: '__PRETTY_FUNCTION__|\btypeid\b', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: observable-copy
    about: copying an object prints something
    code: '\bstruct Noisy\b|(?:\b(\w+)\((?:const )?\1 ?&|\boperator=\()[^)]*\)[^;{]*\{[^}]*\b(?:puts|printf|cout)\b'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - id: catch-all-overload
    about: a template that takes anything overloads a function or a constructor
    code: '\btemplate <(?:class|typename) (\w+)>[^(;{]*?\b(\w+)\(\1 ?&&(?<=\b\2\([^;{]*[;{].*)'
    anywhere: true
    splits: true
    rare: true
  - { id: special-operator, about: a class has its own `new` or address-of operator, code: '\boperator(?: new\b|&\(\)|,)|\bfriend int main\b', anywhere: true, splits: true, rare: true }
  - { id: named-operator, about: an operator is called by its name, code: '(?:\.|->)operator\W', splits: true, rare: true, plainer: [{ at: { kind: call_expression }, text: '^(\w+)\.operator\[\]\((.+)\)$', become: "@{1}[@{2}]" }] }
  - id: comma-operator
    about: an operand is a comma expression
    at: { kind: comma_expression, not: { inside: { any: [{ kind: for_statement }, { kind: comma_expression }, { kind: ERROR }] } } }
    splits: true
    rare: true
  - { id: round-trip, about: a variable's address is taken only to follow it, code: '\(&(\w+)\)->', splits: true, rare: true, plainer: [{ become: "@{1}." }] }
  - id: chosen-receiver
    about: a condition chooses between an object and itself
    at: { kind: conditional_expression }
    text: '^[^?]+ \? (.+) : \1$'
    plainer: [{ become: "@{1}" }]
  - id: declarators
    about: one declaration mixes a function or an object with a pointer
    at:
      any: [{ kind: declaration }, { kind: field_declaration }]
      regex: '\), \*?\w+(\{\})?;$'
    text: '^(.*\)), [^,]+;$'
    splits: true
    rare: true
    plainer: [{ become: "@{1};" }]
  - { id: goto, about: the program jumps with `goto`, at: { kind: goto_statement }, anywhere: true, splits: true, rare: true, plainer: [{ become: "" }] }
  - { id: volatile, about: a variable is `volatile`, code: '\bvolatile ', anywhere: true, splits: true, rare: true, plainer: [{ become: "" }] }
  - id: bare-block
    about: a block belongs to no statement
    at: { kind: compound_statement, inside: { kind: compound_statement } }
    text: '^\{\s*(.*?)\s*\}$'
    plainer: [{ become: "@{1}" }]
  - id: unread-element
    about: an element is looked up and never read
    at: &unread { kind: expression_statement, has: { kind: subscript_expression } }
    splits: true
    rare: true
    behaviour: true
    plainer:
      - { at: { all: [*unread], inside: &withStdio { stopBy: end, kind: translation_unit, regex: '<cstdio>' } }, text: '^(.*);$', become: &printed 'std::printf("%d\n", int(@{1}));' }
      - { at: { all: [*unread], not: { inside: *withStdio } }, text: '^(.*);$', become: *printed, program: &includeStdio "#include <cstdio>\n@{it}" }
  - id: rebound-builtin
    about: a well-known name is rebound
    at: binding
    wellKnown: true
    anywhere: true
    rare: true
    plainer: [{ all: same, become: "@{fresh}", names: [value, item, entry, other] }]

  # --- Values

  - { id: not-a-number, about: a number is NaN or infinite, code: '\b(?:NAN|INFINITY)\b', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: "1.5" }] }
  - { id: control-character, about: a string holds a NUL or a byte that is not text, at: { kind: escape_sequence, inside: { kind: string_literal } }, text: '^\\(?:0|x[89a-f]\w)$', splits: true, rare: true, plainer: [{ become: a }] }
  - { id: escape, about: a literal holds an escape sequence, at: { kind: escape_sequence }, text: '^\\[^n]', splits: true, plainer: [{ become: a }] }
  - { id: wide-character, about: a string is not ASCII, at: *content, text: '[^\x00-\x7f]', anywhere: true, splits: true, plainer: [{ become: text }] }
  - { id: string-parts, about: a string is written in several parts, at: { kind: concatenated_string }, splits: true, plainer: [{ become: '"text"' }] }
  - { id: raw-string, about: a string is raw, at: { kind: raw_string_literal }, splits: true, plainer: [{ become: '"text"' }] }
  - { id: number-spelling, about: a number has separators or another base, at: number, text: '''|^0[\dxb]', splits: true, plainer: [{ become: "8" }] }

  # --- Ordinary constructs that a fix may overlook

  - { id: list-constructor, about: a class has a constructor from an `initializer_list`, code: '\b[A-Z]\w*\((?:const )?std::initializer_list<', anywhere: true, splits: true }
  - { id: conversion-operator, about: a class converts itself to another type, at: { kind: operator_cast }, anywhere: true, splits: true }
  - { id: reference-qualifier, about: a method has a reference qualifier, at: { kind: ref_qualifier }, splits: true, plainer: [{ become: "" }] }
  - { id: attribute, about: a declaration has an attribute, code: '\[\[\w+\]\] ?', splits: true, plainer: [{ become: "" }] }
  - { id: bit-field, about: a member is a bit-field, at: { kind: bitfield_clause }, anywhere: true, splits: true, plainer: [{ become: "" }] }
  - id: declarators
    about: one declaration has several names
    at: { any: [{ kind: declaration }, { kind: field_declaration }, { kind: type_definition }], has: { regex: '^,$' } }
    splits: true
    plainer: [{ at: statement, text: '^(.*), \*?\w+(?:\{\})?;$', become: "@{1};" }]
  - { id: word-operator, about: an operator is spelled as a word, code: '\b(?:and|or|not)\b ?', splits: true, plainer: [{ text: and, become: "&& " }, { text: ^or, become: "|| " }, { text: not, become: "!" }] }
  - id: template
    about: the code is in a template
    at:
      any:
        - { kind: template_declaration, not: { regex: '\b(logged|shown|copied|Wrapped)\b' } }
        - { kind: function_definition, has: { field: declarator, regex: '[(,] ?(const )?auto\b' } }
        - { kind: lambda_expression, has: { field: declarator, regex: '[(,] ?(const )?auto\b' } }
    splits: true
    plainer:
      - { at: { kind: placeholder_type_specifier, inside: { kind: parameter_declaration } }, become: int }
      - { at: { kind: template_declaration }, text: '^template <class = void>\s*(.*)$', become: "@{1}" }

  # --- What only reads badly

  - id: conditional-code
    about: code is compiled unless a name is defined
    code: '(\s*)#ifndef \w+\n\s*([^#]*?)\s*(?:#else\n[^#]*)?#endif(\s*)'
    plainer: [{ become: ["@{1}@{2}@{3}", " @{2}"] }]
  - { id: unused-macro, about: nothing uses a macro, code: '[ \t]*#define (\w+)\b[^\n]*\n(?!.*\b\1\b)', plainer: [{ become: "" }] }
  - id: helper-macro
    about: a macro is there only to be one
    code: '#define (?:TWICE|SAME|STEP|WORD|VALUE)\b'
    plainer:
      - { at: program, text: '^(.*?)#define (TWICE|SAME)\(x\)[^\n]*\n(.*?)\b\2\b(?!.*\b\2\b)(.*)$', become: "@{1}#define CHECK(x) (x)\n@{3}CHECK@{4}" }
      - { at: program, text: '^(.*?)#define (STEP)( .*?)\b\2\b(.*)$', become: "@{1}#define UPDATE@{3}UPDATE@{4}" }
      - { at: program, text: '^(.*?)#define (VALUE)( .*?)\b\2\b(.*)$', become: "@{1}#define DEFAULT_VALUE@{3}DEFAULT_VALUE@{4}" }
      - { at: program, text: '^(.*?)#define (WORD)( (?:bool|char|double|float|int|long|short|unsigned)\n.*?)\b\2\b(.*)$', become: "@{1}#define VALUE_TYPE@{3}VALUE_TYPE@{4}" }
      - { at: program, text: '^(.*?)#define (WORD)( (?:const|constexpr|explicit|inline|noexcept|override|static|virtual)\n.*?)\b\2\b(.*)$', become: "@{1}#define LIB_SPECIFIER@{3}LIB_SPECIFIER@{4}" }
  - id: wrapped-operand
    about: an operand is wrapped to show when it runs, or its type
    at: &wrapped { kind: call_expression, has: { field: function, regex: '^(logged|shown|copied)$' } }
    text: '^\w+\((.+)\)$'
    plainer:
      - become: "@{1}"
      - { at: *wrapped, text: '^logged\((\d+)\)$', become: "@{fresh}()", names: [load, fetch], program: "int @{fresh}() {\n  std::puts(\"@{fresh}() runs\");\n  return @{1};\n}\n@{it}" }
      - { at: *wrapped, text: '^logged\((true|false)\)$', become: "@{fresh}()", names: [check, probe], program: "bool @{fresh}() {\n  std::puts(\"@{fresh}() runs\");\n  return @{1};\n}\n@{it}" }
  - id: helper
    about: the program defines or calls a helper
    code: '\b(?:logged|shown|copied)\b'
    plainer: [{ at: { kind: template_declaration, regex: '^[^(]*\b(logged|shown|copied)\(' }, become: "" }]
  - { id: empty-collection, about: a collection is empty, code: '(\b(?:vector|set|list|deque)<int> \w+(?: = )?)\{\}', plainer: [{ become: "@{1}{1, 2}" }] }
  - { id: blank-output, about: a `puts` prints nothing, text: '\bputs\(""\)', plainer: [{ become: 'puts("reached")' }] }
  - id: idle-statement
    about: a statement's value is not used
    at:
      kind: expression_statement
      has: { any: [{ kind: identifier }, { kind: string_literal }, { kind: number_literal }, { kind: field_expression }, { kind: pointer_expression }, { kind: unary_expression }, { kind: cast_expression }, { kind: conditional_expression }, { kind: binary_expression }, { kind: call_expression, regex: '^std::(count|find|max|min)\w*\(' }] }
      not: { regex: '<<|>>|^\(void\)|^[A-Z_]+;' }
    text: '^(.*);$'
    plainer: [{ become: "" }, { text: '^[^"]', become: "auto @{fresh} = @{1};", names: [result, outcome] }]
  - id: literal-condition
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: number_literal }, { kind: "true" }, { kind: "false" }]
      all:
        - any:
            - inside: { kind: condition_clause, inside: { kind: if_statement } }
            - inside: { field: condition, kind: conditional_expression }
    plainer:
      - { text: '^\d', become: "@{fresh}", statement: "int @{fresh} = @{node};\n@{it}", names: [count, total] }
      - { text: '^[tf]', become: "@{fresh}", statement: "bool @{fresh} = @{node};\n@{it}", names: [ready, enabled] }

showing:
  - at: { all: [&main { kind: compound_statement, inside: { kind: function_definition, regex: '^int main\(' } }], inside: *withStdio }
    text: &inBraces '^\{\s*(.*?)\s*\}$'
    become: &announced ["{\n  @{1}\n  std::puts(\"done\");\n}", "{\n  std::puts(\"started\");\n  @{1}\n}"]
  - { at: { all: [*main], not: { inside: *withStdio } }, text: *inBraces, become: *announced, program: *includeStdio }

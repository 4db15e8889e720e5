# What makes a program unusual or awkward. docs/languages.md explains the fields.
# Imports follow from what a program uses, so no rewording adds or removes one.

name: Go
wellKnown: >-
  any append bool byte cap clear close comparable complex copy delete error false float32 float64 imag int int16 int32 int64
  int8 iota len make max min new nil panic print println real recover rune string true uint uint16 uint32 uint64 uint8 uintptr
  atomic bufio bytes cmp context errors filepath fmt hex http io iter json maps math os reflect regexp slices sort strconv
  strings sync time unicode unsafe utf8
printedForm: 'interface \{\}|\*(?:errors\.errorString|fmt\.wrapError)'
typeErrors: 'interface conversion|unhashable type|uncomparable type'

nodes:
  comment: &comment { kind: comment }
  content: &content { any: [{ kind: interpreted_string_literal_content }, { kind: raw_string_literal_content }, { kind: escape_sequence }] }
  import: { kind: import_declaration }
  operation: { any: [{ kind: binary_expression }, { kind: unary_expression }] }
  # A conversion to the program's own type looks like a call, and has no effect.
  call:
    kind: call_expression
    has: { field: function, kind: identifier, pattern: $NAME }
    not: { inside: { stopBy: end, kind: source_file, has: { kind: type_declaration, has: { has: { field: name, pattern: $NAME } } } } }
  effect:
    any:
      - { kind: call_expression, has: { field: function, regex: '^(fmt\.Print\w*|print|println)$|\.(Next|Pop|Read\w*|Scan)$' } }
      - { kind: unary_expression, regex: '^<-' }
  member: { kind: field_identifier, inside: { field: name, kind: method_declaration } }

traits:
  # --- Layout

  - { id: crlf, about: lines end in CRLF, text: '\r(?=\n)', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: byte-order-mark, about: the file starts with a byte-order mark, text: '^\uFEFF', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }

  - id: comment
    about: a comment splits an expression
    at: { all: [*comment], regex: '^/\*' }
    before: '[^\s(,{;]\s*$|\n[ \t]*$'
    after: '^ *[^\s,)]'
    mechanism: comment-mishandled
    rare: true
    plainer: [{ become: "", tight: true }, { become: "" }]
  - { id: comment, about: a comment stands in or beside the code, at: *comment, mechanism: comment-mishandled, plainer: [{ become: "" }] }

  - id: line-break
    about: a call's arguments span lines
    at: { kind: argument_list }
    code: '^\(\s*\n\s*([^\n]*?),\s*\)$'
    mechanism: line-break-mishandled
    plainer: [{ become: "(@{1})" }]

  - id: parentheses
    about: a name, a literal or a call has parentheses of its own
    at:
      kind: parenthesized_expression
      has: { any: [{ kind: identifier }, { kind: selector_expression }, { kind: call_expression }, { kind: index_expression }, { kind: int_literal }, { kind: float_literal }, { kind: interpreted_string_literal }, { kind: "true" }, { kind: "false" }, { kind: parenthesized_expression }] }
    text: &inBrackets '^\(\s*(.*?)\s*\)$'
    unless: &brackets '^[()\s]*$'
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: "@{1}" }]
  - id: parentheses
    about: an expression has parentheses that it does not need
    at:
      kind: parenthesized_expression
      inside: { any: [{ kind: argument_list }, { kind: expression_list }, { kind: if_statement }, { kind: for_clause }] }
    text: *inBrackets
    unless: *brackets
    mechanism: parentheses-mishandled
    plainer: [{ become: "@{1}" }]

  # --- Constructs that few programs have

  - { id: own-source, about: the program reads its own source, code: '\bruntime\.(?:Callers?|Stack)\b|\bdebug\.(?:Print)?Stack\b', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: introspection
    about: the program prints a value's type or its Go syntax
    text: '%T|%#v'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
    plainer: [{ become: "%v" }]
  - id: rebound-builtin
    about: a well-known name is rebound
    at: binding
    wellKnown: true
    anywhere: true
    rare: true
    plainer: [{ all: same, become: "@{fresh}", names: [value, item, entry, other] }]
  - { id: rebound-builtin, about: a well-known name is rebound, code: '\b(?:nil|true|false|iota) :=', anywhere: true, splits: true, rare: true }
  - { id: goto, about: the program jumps with `goto`, at: { kind: goto_statement }, anywhere: true, splits: true, rare: true, plainer: [{ become: "" }] }
  - { id: round-trip, about: a variable's address is taken only to follow it, code: '\*\(&(\w+)\)|\*&(\w+)', splits: true, rare: true, plainer: [{ become: "@{1}@{2}" }] }
  - id: spread-literal
    about: a slice literal is spread into a call's arguments
    at: { kind: variadic_argument }
    text: '^\[\](?:any|interface\{\})\{(.*)\}\.\.\.$'
    splits: true
    rare: true
    plainer: [{ become: "@{1}" }]
  - id: odd-header
    about: a statement that declares nothing stands in the header of an `if`
    at: { kind: expression_statement, inside: { field: initializer, kind: if_statement } }
    splits: true
    rare: true
    plainer: [{ at: { kind: if_statement }, text: '^if ([^;\n]+); (.*)$', become: ["if @{2}", "@{1}\nif @{2}"] }]
  - id: repeated-case
    about: a `switch` has one case twice
    at: { kind: expression_switch_statement }
    text: '\bcase ([^\n:]+):.*\bcase \1:'
    splits: true
    rare: true

  # --- Values

  - { id: not-a-number, about: "a number is NaN, infinite or a negative zero", code: '\bmath\.(?:NaN\(\)|Inf\(-?\d\)|Copysign\(0, -1\))', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: "1.5" }] }
  - { id: invalid-text, about: a string is not valid UTF-8, at: *content, text: '^\\x[89a-f]', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: a }] }
  - { id: odd-letter, about: a letter has an irregular upper or lower case, at: *content, text: '[\u017f\u0130\u0131\u212a]', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: [é, text] }] }
  - { id: wide-character, about: a string is not ASCII, at: *content, text: '[^\x00-\x7f]', anywhere: true, splits: true, plainer: [{ become: text }] }
  - { id: raw-string, about: a raw string holds a quote or a backslash, at: { kind: raw_string_literal }, text: '^`.*["\\]', splits: true, plainer: [{ become: '"text"' }] }
  - { id: percent-sign, about: a string holds a percent sign that is no verb, at: *content, text: '(?<!%)%$', anywhere: true, splits: true, plainer: [{ become: text }] }
  - { id: empty-string, about: a string is empty, at: { all: [{ kind: interpreted_string_literal }, { regex: '^""$' }], not: { inside: { kind: binary_expression } } }, anywhere: true, splits: true, behaviour: true, plainer: [{ become: '"text"' }] }
  - { id: nil-value, about: "a slice, a map or a pointer is nil", code: '(\[\]\w+|map\[\w+\]\w+|\(\*[\w.]+\))\(nil\)', anywhere: true, splits: true, behaviour: true, plainer: [{ become: "@{1}{}" }] }
  - { id: negative, about: a number is negative, at: { kind: unary_expression, not: { inside: { kind: binary_expression } } }, text: '^-(\d.*)$', anywhere: true, splits: true, behaviour: true, plainer: [{ become: "@{1}" }] }

  # --- Ordinary constructs that a fix may overlook

  - id: import-alias
    about: a package is imported under another name
    at: { kind: import_spec, has: { field: name, kind: package_identifier } }
    anywhere: true
    splits: true
    plainer: [{ at: { kind: identifier }, text: '^std([a-z]+)$', all: same, become: "@{1}" }]
  - { id: own-formatting, about: a type has a method that `fmt` calls, code: '\) (?:Error|String|GoString)\(\) string\b', anywhere: true, splits: true, behaviour: true }
  - { id: defined-type, about: a value has a defined type in place of a built-in one, at: { kind: type_spec, has: { field: type, kind: type_identifier } }, anywhere: true, splits: true }
  - { id: label, about: a statement has a label, at: { kind: labeled_statement }, splits: true }
  - { id: deferred, about: a call is deferred, at: { any: [{ kind: defer_statement }, { kind: go_statement }] }, splits: true }
  - { id: spread, about: a slice is spread into a call's arguments, at: { kind: variadic_argument, not: { inside: { inside: { kind: call_expression, regex: '^append\(' } } } }, splits: true }

  # --- What only reads badly

  - id: wrapped-operand
    about: an operand is wrapped to show when it runs, or its type
    at: &wrapped { kind: call_expression, has: { field: function, regex: '^(logged|shown)$' } }
    text: '^\w+\((.+)\)$'
    plainer:
      - become: "@{1}"
      - { at: *wrapped, text: '^logged\((\d+)\)$', become: &loaded "@{fresh}()", names: &loaders [load, fetch], program: "\nfunc @{fresh}() int {\n\tfmt.Println(\"@{fresh}() runs\")\n\treturn @{1}\n}\n@{it}" }
      - { at: *wrapped, text: '^logged\(("[^"]*")\)$', become: *loaded, names: *loaders, program: "\nfunc @{fresh}() string {\n\tfmt.Println(\"@{fresh}() runs\")\n\treturn @{1}\n}\n@{it}" }
      - { at: *wrapped, text: '^logged\((([^{(]+)\{.*\})\)$', become: *loaded, names: *loaders, program: "\nfunc @{fresh}() @{2} {\n\tfmt.Println(\"@{fresh}() runs\")\n\treturn @{1}\n}\n@{it}" }
      # The operand is a variable, whose type its literal tells.
      - at:
          all:
            - *wrapped
            - has: { field: arguments, has: { kind: identifier, pattern: $NAME } }
            - inside:
                stopBy: end
                follows:
                  stopBy: end
                  kind: short_var_declaration
                  all:
                    - has: { field: left, has: { kind: identifier, pattern: $NAME } }
                    - has: { field: right, has: { kind: composite_literal, pattern: $VALUE, has: { field: type, pattern: $TYPE } } }
        text: '^logged'
        become: *loaded
        names: *loaders
        program: "\nfunc @{fresh}() @{TYPE} {\n\tfmt.Println(\"@{fresh}() runs\")\n\treturn @{VALUE}\n}\n@{it}"
  - id: helper
    about: the program defines or calls a helper
    code: '\b(?:logged|shown)\b'
    plainer: [{ at: { kind: function_declaration, regex: '^func (logged|shown)\b' }, become: "" }]
  - id: empty-collection
    about: a collection is empty
    at: { kind: composite_literal }
    text: '^(\[\](?:int|string)|map\[string\]int)\{\}$'
    plainer: [{ text: '^\[\]int', become: "@{1}{1, 2}" }, { text: '^\[\]string', become: '@{1}{"a", "b"}' }, { text: ^map, become: '@{1}{"a": 1}' }]
  - id: missing-argument
    about: a format has more verbs than arguments
    at: { kind: call_expression, has: { field: function, regex: '^\w+\.\w+f$' } }
    text: '^([\w.]+\((?:[^",]+, )?"[^"%]*%(?:[#+]?[a-zA-Z][^"]*"|[^"]*%[#+]?[a-zA-Z][^"]*", [^,]+))\)$'
    plainer: [{ text: '%d', become: "@{1}, 7)" }, { text: '%[#+]?[qsv]', become: '@{1}, "text")' }]
  - { id: blank-output, about: a `Println` prints nothing, code: '\b(fmt\.Println|println)\(\)', plainer: [{ become: 'fmt.Println("reached")' }] }
  - { id: builtin-print, about: the program prints to its error output, code: '(?<![.\w])println(?=\()', plainer: [{ become: fmt.Println }] }
  - id: discarded-value
    about: a value is assigned to nothing
    at: { kind: assignment_statement }
    text: '^_ = (.+)$'
    plainer: [{ become: ["", "fmt.Println(@{1})"] }]
  - id: discarded-result
    about: a function without effects is called for nothing
    at: { kind: expression_statement }
    text: '^(?:std)?(?:bytes|errors|filepath|math|strconv|strings)\.\w+\(|^fmt\.(?:Sprint|Errorf)'
    plainer: [{ become: ["", "fmt.Println(@{it})"] }]
  - id: empty-branch
    about: a branch does nothing
    at: { kind: block, regex: '^\{\s*\}$', inside: { kind: if_statement } }
    plainer: [{ become: "{\n\tfmt.Println(\"reached\")\n}" }]
  - id: literal-condition
    about: a literal stands where a person has a variable
    at: { any: [{ kind: "true" }, { kind: "false" }], inside: { any: [{ kind: if_statement }, { kind: binary_expression, regex: '&&|\|\|', not: { regex: '[=!]=' } }] } }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} := @{node}\n@{it}", names: [ready, enabled] }]
  - id: literal-comparison
    about: a literal stands where a person has a variable
    at: { kind: int_literal, inside: { field: left, kind: binary_expression, regex: '^\d+ [=!<>]=? \d+$' } }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} := @{node}\n@{it}", names: [count, total] }]

showing:
  - { at: { kind: expression_statement, has: { kind: call_expression }, not: { regex: '^fmt\.Print' } }, become: "fmt.Println(@{it})" }
  - { at: definition, become: "@{it}\nfmt.Println(@{NAME})" }
  - { at: { kind: block, inside: { kind: function_declaration, regex: '^func main\(' } }, text: '^\{(.*?)\s*\}$', become: "{@{1}\n\tfmt.Println(\"done\")\n}" }
  - { at: { kind: block, inside: { kind: function_declaration, regex: '^func main\(' } }, text: '^\{(.*)$', become: "{\n\tfmt.Println(\"started\")@{1}" }

# What makes a program unusual or awkward. docs/languages.md explains the fields.

name: Ruby
# A variable may share its name with a method of a core class, so those are not here.
wellKnown: >-
  lambda loop p pp print proc puts raise rand require sprintf warn
  Array Class Comparable Data Date Dir Enumerable Exception File Float Hash IO Integer JSON Kernel Module Object Proc Range
  Regexp RuntimeError Set StandardError String Struct Symbol Time URI YAML
printedForm: '#<(?:Enumerator|Method|UnboundMethod)\b.*>|(?<![\w"])/.+/[mix]*(?=\n|\]|$)|\(\?[mix]*-[mix]*:.*\)'
typeErrors: '\bTypeError\b|undefined method \S+ for (?!main\b)'

nodes:
  comment: &comment { kind: comment }
  content: &content { any: [{ kind: string_content }, { kind: heredoc_content }, { kind: escape_sequence }] }
  import: { kind: call, regex: '^require(_relative)?[ (]' }
  operation: { any: [{ kind: binary }, { kind: unary }, { kind: conditional }, { kind: range }] }
  call: { kind: call, not: { has: { field: receiver, pattern: $_ } } }
  effect:
    any:
      - kind: call
        has: { field: method, regex: '^(p|pp|print|puts|shift|pop|push|next|gets)$' }
        not: { inside: { field: body, any: &modifiers [{ kind: if_modifier }, { kind: unless_modifier }, { kind: while_modifier }, { kind: until_modifier }] } }
      # A call of the program's own method, without parentheses.
      - kind: identifier
        pattern: $NAME
        not: { any: [{ inside: { field: name, kind: method } }, { inside: { field: method, kind: call } }] }
        inside: { stopBy: end, kind: program, has: { kind: method, has: { field: name, pattern: $NAME } } }
  member: { kind: identifier, inside: { field: name, any: [{ kind: method }, { kind: singleton_method }] } }

traits:
  # --- Layout

  - { id: crlf, about: lines end in CRLF, text: '\r(?=\n)', anywhere: true, mechanism: characters-miscounted, splits: true, plainer: [{ become: "" }] }
  - { id: byte-order-mark, about: the file starts with a byte-order mark, text: '^\uFEFF', anywhere: true, mechanism: characters-miscounted, splits: true, rare: true, plainer: [{ become: "" }] }
  - { id: tab, about: a tab separates two tokens, code: '(?<=\S) *\t', mechanism: characters-miscounted, splits: true, rare: true, plainer: [{ become: " " }] }
  - { id: tab, about: the code is indented with tabs, code: '\t', unless: &spaces '^\s*$', mechanism: characters-miscounted, splits: true, plainer: [{ become: "  " }] }
  - { id: data-section, about: the file has a data section, text: '\n__END__\b.*', anywhere: true, splits: true, rare: true, plainer: [{ become: "\n" }] }

  - id: here-document
    about: a here document is an operand or a list's item
    at: { kind: heredoc_beginning, inside: { any: [{ kind: binary }, { kind: conditional }, { kind: array }, { kind: range }, { kind: element_reference }, { kind: when }, { kind: pattern }] } }
    mechanism: line-break-mishandled
    splits: true
    rare: true
  - id: here-document
    about: the code has a here document
    text: '<<[~-]?([''"]?)([A-Z_]+)\1([^\n]*)\n[ \t]*([^\n]*?) *\n(?:[^\n]*\n)*?[ \t]*\2\b'
    mechanism: line-break-mishandled
    splits: true
    plainer: [{ become: "'@{4}'@{3}" }]

  - { id: comment, about: a comment splits a construct, at: *comment, before: '(?:\(|[^\s|]\s*\|[\w ]*,|(?:do|\{) \|) *$|\.$', mechanism: comment-mishandled, rare: true }
  - { id: comment, about: a comment stands in or beside the code, at: { all: [*comment], not: { regex: '^# *(frozen_string_literal|(en)?coding):' } }, mechanism: comment-mishandled }

  - id: touching-keyword
    about: a keyword touches its operand
    code: '(?<![.:\w])(and|case|elsif|if|in|not|or|return|unless|until|when|while)(?=[-\[{"''!@$]|:\w)|(?<![.:\w])(and|in|or|when)(?=\()'
    unless: *spaces
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: "@{it} " }]
  - id: touching-keyword
    about: a keyword touches its operand
    code: '(?<=[\])}"''])(and|do|else|end|if|or|rescue|then|unless|until|while)\b|(?<=\brescue =>)\w|(?<=\brescue)=>'
    unless: *spaces
    mechanism: tokens-fused
    rare: true
    plainer: [{ become: " @{it}" }]
  - { id: touching-keyword, about: a keyword touches a parenthesis, code: '(?<![.:\w])(?:case|elsif|if|not|return|unless|until|while)(?=\()', unless: *spaces, mechanism: tokens-fused, plainer: [{ become: "@{it} " }] }

  - id: continuation
    about: a backslash continues a line in an odd place
    code: '(?<!["''] |[-+*/=,|&] |\b(?:and|or) )\\\n[ \t]*'
    unless: &backslashes '^[\\\s]*$'
    mechanism: line-break-mishandled
    splits: true
    rare: true
    plainer: [{ become: ["", " "] }]
  - { id: continuation, about: a backslash continues a line, code: '\\\n[ \t]*', unless: *backslashes, mechanism: line-break-mishandled, splits: true, plainer: [{ become: "" }] }
  - id: line-break
    about: a line breaks where no style guide would break it
    code: '\(\s*\n\s*(?=\))|(?<=(?:do|\{) \|)\n\s*|\n\s*(?=[,|])'
    unless: *spaces
    mechanism: line-break-mishandled
    rare: true
    plainer: [{ text: '^\(', become: "(" }, { text: '^\n', become: "" }]
  - id: line-break
    about: an expression spans lines
    code: '(?<=[(\[.]|&&|\|\|)\n[ \t]*|\n[ \t]*(?=&?\.\w)'
    unless: *spaces
    mechanism: line-break-mishandled
    plainer: [{ become: "" }]

  - id: parentheses
    about: a name, a literal or a call has parentheses of its own
    at:
      kind: parenthesized_statements
      has: { any: [{ kind: identifier }, { kind: constant }, { kind: instance_variable }, { kind: integer }, { kind: float }, { kind: string }, { kind: simple_symbol }, { kind: array }, { kind: nil }, { kind: "true" }, { kind: "false" }, { kind: call, regex: '^\S+$' }, { kind: parenthesized_statements }] }
      not: { inside: { any: [{ kind: if }, { kind: unless }, { kind: while }, { kind: unary, regex: '^defined' }] } }
    text: '^\(\s*(.*?)\s*\)$'
    unless: '^[()\s]*$'
    mechanism: parentheses-mishandled
    rare: true
    plainer: [{ become: ["@{1}", " @{1}"] }]

  - id: semicolon
    about: statements share a line
    code: ';(?<!\b(?:begin|case|class|def|for|if|module|unless|until|when|while)\b[^\n]*|\|[^|\n]*;) *(?=[^\s;])'
    unless: '^[;\s]*$'
    mechanism: statements-joined
    rare: true
    plainer: [{ become: "\n" }]

  # --- Constructs that few programs have

  - id: stand-in
    about: an object answers every message, or equals everything
    code: '\bclass (?:Stub|Agreeable)\b|\bdef method_missing\b'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
    plainer: [{ at: { kind: call }, text: '^(?:Stub|Agreeable)\.new$', become: ["[1, 2]", "'text'", "nil"] }]
  - { id: own-source, about: the program reads its own source, code: '__(?:FILE|LINE|dir|method)__|\b(?:caller|backtrace|source_location)\b', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: introspection
    about: the program inspects its own names, or the identity of an object
    code: '\b(?:local_variables?(?:_get)?|instance_variables|instance_methods|ancestors|binding|arity|parameters|object_id)\b|\.equal\?'
    anywhere: true
    splits: true
    rare: true
    behaviour: true
  - { id: masked-error, about: the program rescues an error of its own making, text: '\b1 / 0\b|\brescue StandardError\s+puts ''failed''', anywhere: true, splits: true, rare: true, behaviour: true }
  - id: definition-value
    about: the value of a class body or a definition is used
    at:
      any:
        - { any: [{ kind: class }, { kind: module }, { kind: singleton_class }], inside: { stopBy: end, any: [{ kind: argument_list }, { kind: assignment }, { kind: call }] } }
        - any: [{ kind: method }, { kind: singleton_method }, { kind: alias }, { kind: undef }, { kind: call, regex: '^(attr(_\w+)?|alias_method|extend|include|prepend|private|protected|public)\b' }]
          inside: { stopBy: end, kind: call, has: { field: method, regex: '^(p|pp|print|puts|same|logged)$' } }
    anywhere: true
    splits: true
    rare: true
  - id: loop-value
    about: the value of a loop or of a parallel assignment is used
    at:
      any:
        - { kind: call, all: [{ has: { field: method, regex: '^(each|each_(with_index|pair|key|value|char|line)|reverse_each|times|upto|downto|step)$' } }, { has: { field: block, pattern: $_ } }] }
        - kind: for
        - kind: while
        - kind: until
        - { kind: assignment, has: { kind: left_assignment_list } }
      all:
        - any:
            - inside: &used { any: [{ kind: argument_list }, { kind: assignment }] }
            - inside: { any: [{ kind: begin }, { kind: parenthesized_statements }], inside: *used }
    splits: true
    rare: true
    behaviour: true
  - id: statement-operand
    about: a method is called on the `end` of a statement
    at: { any: &compound [{ kind: if }, { kind: unless }, { kind: case }, { kind: while }, { kind: until }, { kind: for }, { kind: method }], inside: { field: receiver, kind: call } }
    splits: true
    rare: true
  - id: statement-operand
    about: a whole statement is an argument
    at: { any: *compound, not: { kind: method }, inside: { kind: argument_list } }
    splits: true
    rare: true
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [result, outcome] }]
  - id: stacked-modifiers
    about: a modifier follows another condition's modifier or `end`
    at:
      any: *modifiers
      has: { field: body, any: [{ any: *modifiers }, { kind: if }, { kind: unless }] }
    splits: true
    rare: true
  - id: empty-branch
    about: a condition's first branch is empty
    at: { any: [{ kind: if }, { kind: unless }] }
    code: '^(\w+ [^\n;]+?(?: then|;|(?=\n)))(\s*)(else\b.*)$'
    splits: true
    rare: true
    plainer: [{ text: '^[^\n]*(?: then|;) *else', become: "@{1} 'yes' @{3}" }, { text: '^[^\n]*\n\s*else', become: "@{1}\n  puts 'yes'\n@{3}" }]
  - id: ignored-block
    about: a method that takes no block is given one
    at:
      kind: call
      all:
        - has: { field: method, regex: '^(class|dup|empty\?|first|freeze|inspect|last|length|nil\?|p|puts|size|to_[afis]|to_sym)$' }
        - has: { field: block, pattern: $_ }
    splits: true
    rare: true
  - { id: empty-declaration, about: a declaration names nothing, code: '\battr_(?:reader|writer|accessor) *\n', splits: true, rare: true }
  - { id: trailing-comma, about: a comma ends a list on its last line, code: '(?<=[^\s(]), *(?=[)\]}])', unless: '^[,\s]*$', splits: true, rare: true, plainer: [{ become: "" }] }
  - id: unused-name-read
    about: the program reads `_`
    at: { kind: identifier, regex: '^_$', inside: { any: [{ kind: program }, { kind: argument_list }, { kind: body_statement }] } }
    anywhere: true
    splits: true
    rare: true
  - { id: odd-singleton, about: a method is defined on a variable's object, at: { kind: singleton_method, not: { has: { field: object, any: [{ kind: self }, { kind: constant }] } } }, splits: true, rare: true }
  - { id: odd-name, about: a name is not ASCII, code: '[^\x00-\x7f\uFEFF]', splits: true, rare: true }
  - id: rebound-builtin
    about: a well-known name is rebound
    at: binding
    wellKnown: true
    anywhere: true
    rare: true
    plainer: [{ text: '^[a-z]', all: same, become: "@{fresh}", names: [value, item, entry] }]

  # --- Values

  - { id: unrelated-type, about: an operand has an unrelated type, error: 'undefined method \S+ for (?:true|false|:\S+:Symbol|-?\d+:Integer|an instance of (?:Integer|Symbol))', anywhere: true, mechanism: type-assumed, rare: true }
  - { id: not-a-number, about: a number is NaN or infinite, code: '\bFloat::(?:NAN|INFINITY)\b|-0\.0\b', anywhere: true, splits: true, rare: true, behaviour: true, plainer: [{ become: "1.5" }] }
  - { id: odd-number, about: a number is rational or imaginary, at: { any: [{ kind: rational }, { kind: complex }] }, text: '^(.*?)[ri]+$', anywhere: true, splits: true, rare: true, plainer: [{ become: "@{1}" }] }
  - { id: odd-symbol, about: a symbol is no plain name, at: { any: [{ kind: simple_symbol }, { kind: delimited_symbol }] }, text: '^:(?:[@$]|(?:if|nil)$|''''$|''\d)', splits: true, rare: true, plainer: [{ become: ":name" }] }
  - { id: character-literal, about: a string is written with a question mark, at: { kind: character }, splits: true, rare: true, plainer: [{ become: "'a'" }] }
  - { id: control-character, about: a string holds an invisible character, at: { kind: escape_sequence }, text: '^\\(?:[e0-7]|\n)', splits: true, rare: true, plainer: [{ become: a }] }
  - { id: padded-list, about: a `%w` list has spaces inside its brackets, at: { any: [{ kind: string_array }, { kind: symbol_array }] }, text: '^(%\w.) +(.*?) *(.)$', unless: *spaces, splits: true, plainer: [{ become: "@{1}@{2}@{3}" }] }
  - { id: escape, about: a string holds a backslash, at: *content, text: '\\', splits: true, plainer: [{ become: text }] }
  - { id: quote, about: a string holds a quote, at: *content, text: '["'']', splits: true, plainer: [{ become: text }] }
  - { id: wide-character, about: a string is not ASCII, at: *content, text: '[^\x00-\x7f]', anywhere: true, splits: true, plainer: [{ become: text }] }
  - id: nil-or-false
    about: a value is nil or false
    at: { any: [{ kind: nil }, { kind: "false" }], inside: { any: [{ kind: assignment }, { kind: array }, { kind: pair }, { kind: call }] } }
    anywhere: true
    splits: true
    behaviour: true
    plainer: [{ become: "1" }]
  - { id: empty-string, about: a string is empty, at: string, text: '^(?:""|'''')$', anywhere: true, splits: true, plainer: [{ become: "'text'" }] }
  - { id: negative, about: a number is negative, at: { kind: unary, not: { inside: { kind: element_reference } } }, text: '^-(\d.*)$', anywhere: true, splits: true, behaviour: true, plainer: [{ become: "@{1}" }] }

  # --- Ordinary constructs that a fix may overlook

  - { id: implicit-state, about: the program reads the last match or error, code: '\$[~1-9!&]|\blast_match\b', anywhere: true, splits: true, behaviour: true }
  - { id: omitted-value, about: a hash leaves out a value, at: { kind: pair }, text: '^(\w+):$', splits: true, plainer: [{ become: "@{1}: @{1}" }] }
  - { id: splat, about: arguments are unpacked with a star, at: { any: [{ kind: splat_argument }, { kind: hash_splat_argument }] }, splits: true }
  - { id: string-parts, about: a string is written in several parts, at: { kind: chained_string }, splits: true, plainer: [{ become: "'text'" }] }
  - { id: bare-parameters, about: a method's parameters have no parentheses, at: { kind: method_parameters }, text: '^[^(]', splits: true, plainer: [{ become: "(@{it})", tight: true }] }

  # --- What only reads badly

  - id: wrapped-operand
    about: an operand is wrapped to show when it runs
    at: { kind: call, has: { field: method, regex: '^(logged|same)$' } }
    text: '^\w+[( ](.*?(?:\([^()]*\))?)\)?$'
    plainer:
      - become: "@{1}"
      - { text: '^logged', become: "@{fresh}", program: &loader "def @{fresh}\n  puts '@{fresh} runs'\n  @{1}\nend\n@{it}", names: [compute, lookup] }
  - id: print-as-operand
    about: a `p` is an operand
    at: { kind: call, regex: '^p\(', inside: { any: [{ kind: argument_list }, { kind: binary }, { kind: call }, { kind: array }] } }
    text: '^p\((.*)\)$'
    plainer: [{ become: "@{fresh}", program: *loader, names: [compute, lookup] }]
  - id: helper
    about: the program defines or calls a helper
    code: '\b(?:logged|same)\b'
    plainer: [{ at: { kind: method, regex: '^def (logged|same)\b' }, become: "" }]
  - { id: empty-collection, about: a collection is empty, at: { kind: array, regex: '^\[\]$', not: { inside: { kind: argument_list } } }, plainer: [{ become: "[1, 2]" }] }
  - id: empty-condition
    about: a condition decides nothing
    at: { any: [{ kind: if }, { kind: unless }] }
    text: '^(\w+) ([^\n;]+)\n\s*(?:\d+\s+)?end$'
    plainer: [{ become: ["p(@{2})", "@{1} @{2}\n  puts 'reached'\nend"] }]
  - { id: blank-output, about: a `puts` prints nothing, text: '(?<=^|\n)( *)(?:puts|p)(?:\(\))? *(?=\n)', plainer: [{ become: "@{1}puts 'reached'" }] }
  - id: idle-statement
    about: a statement's value is not used
    at:
      any: [{ kind: integer }, { kind: string }, { kind: array }, { kind: string_array }, { kind: hash }, { kind: conditional }, { kind: element_reference }, { kind: binary, not: { regex: '<<|&&|\|\||\b(and|or)\b' } }]
      inside: { kind: program }
    plainer: [{ become: "p(@{it})" }]
  - id: empty-block
    about: a block does nothing
    at: closure
    text: '^(\{|do) *\|(\w+)([^|]*)\|\s*(?:\d+\s*)?(\}|end)$'
    plainer: [{ become: "@{1} |@{2}@{3}| p @{2} @{4}" }]
  - id: literal-condition
    about: a literal stands where a person has a variable
    at:
      any: [{ kind: integer }, { kind: "true" }, { kind: "false" }, { kind: nil }]
      inside: { field: condition, any: [{ kind: if }, { kind: unless }, { kind: elsif }, { kind: conditional }, { kind: if_modifier }, { kind: unless_modifier }] }
    plainer: [{ become: "@{fresh}", program: "@{fresh} = @{node}\n@{it}", names: [ready, enabled, valid] }]
  - id: literal-receiver
    about: a literal stands where a person has a variable
    at: { any: [{ kind: array }, { kind: hash }], inside: { field: receiver, kind: call } }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [items, others] }]
  - id: literal-receiver
    about: a literal stands where a person has a variable
    at: { any: [{ kind: nil }, { kind: float }], inside: { any: [{ kind: call }, { kind: binary }] }, nthChild: 1 }
    plainer: [{ become: "@{fresh}", statement: "@{fresh} = @{node}\n@{it}", names: [amount, value] }]

showing:
  - { at: { kind: call, inside: { kind: program }, not: { regex: '^(p|puts|print|require)\b' } }, become: "p(@{it})" }
  - { at: definition, become: "@{it}\np @{NAME}" }
  - { at: program, program: ["@{it}\nputs 'done'", "puts 'started'\n@{it}"] }

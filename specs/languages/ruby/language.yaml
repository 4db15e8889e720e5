extensions: [rb]
fences: { ruby: rb, rb: rb }

runtime:
  name: Ruby
  commands: [ruby]
  probe: [-e, 'puts RUBY_VERSION, File.realpath(RbConfig.ruby), RbConfig::CONFIG["prefix"], Gem.default_dir']
  versions: ">=3.1"
  image: docker.io/library/ruby:3.1-bookworm
  optional: Run `apt-get install ruby` or `brew install ruby`, or see https://www.ruby-lang.org/en/documentation/installation/.

# `ruby -c` only parses, and so accepts a misplaced `break` or `yield`.
compile: ["{bin}", -W0, -e, "RubyVM::InstructionSequence.compile_file(ARGV[0])", "{file}"]
run: ["{bin}", "{file}"]
env: { TZ: UTC, LANG: C.UTF-8 }
# It takes the rest too, because an error's causes are printed after it.
uncaught: '^\S+:\d+:in .*\(([A-Z][\w:]*)\)$[^]*'
harness: { file: harness.rb, argv: ["{bin}", "{file}", "{batch}"], programs: 400 }
reduction: { steps: 10, candidates: 60 }

unstable: ':0x[0-9a-f]{8,}'
preamble: '^(?:#!.*\n|#.*(?:coding|frozen.string.literal) *[:=].*\n)*'
keywords: >-
  BEGIN END alias and begin break case class def defined do else elsif end ensure false for if in module next nil not
  or redo rescue retry return self super then true undef unless until when while yield
literal: >-
  "(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\[^])*'|\b\d\w*(?:\.\d\w*)?

roles:
  statement:
    pattern: $_
    not:
      any:
        - kind: comment
        - kind: heredoc_body
        - kind: uninterpreted
        - kind: empty_statement
        - kind: rescue
        - kind: else
        - kind: ensure
    inside:
      any:
        - kind: program
        - kind: body_statement
        - kind: block_body
        - kind: then
        - kind: else
        - kind: do
        - kind: begin
        - kind: ensure
  optional:
    pattern: $_
    any:
      - kind: comment
      - kind: else
      - kind: elsif
      - kind: when
      - kind: in_clause
      - kind: rescue
      - kind: ensure
      - kind: superclass
      - kind: exception_variable
      - kind: block_parameters
      - kind: method_parameters
      - kind: interpolation
      - kind: string_content
      - kind: escape_sequence
      - kind: bare_string
      - kind: bare_symbol
      - { any: [{ kind: block }, { kind: do_block }], inside: { kind: call } }
  item:
    pattern: $_
    not: { kind: comment }
    inside:
      any:
        - kind: argument_list
        - kind: method_parameters
        - kind: block_parameters
        - kind: lambda_parameters
        - kind: array
        - kind: hash
        - kind: exceptions
        - kind: left_assignment_list
        - kind: right_assignment_list
  target: &target
    any:
      - inside: { kind: assignment, field: left }
      - inside: { kind: for, field: pattern }
      - { pattern: $_, inside: { any: [{ kind: left_assignment_list }, { kind: rest_assignment }, { kind: exception_variable }] } }
  defined: &defined
    any:
      - inside: { kind: method, field: name }
      - inside: { kind: singleton_method, field: name }
      - inside: { kind: class, field: name }
      - inside: { kind: module, field: name }
  binding: &binding
    all:
      - any: [{ kind: identifier }, { kind: constant }]
      - any:
          - *target
          - *defined
          - inside: { kind: optional_parameter, field: name }
          - inside: { kind: keyword_parameter, field: name }
          - inside:
              any:
                - kind: method_parameters
                - kind: block_parameters
                - kind: lambda_parameters
                - kind: destructured_parameter
                - kind: splat_parameter
                - kind: hash_splat_parameter
                - kind: block_parameter
  # Without parentheses, a call of a method looks the same.
  variable: &variable
    any: [{ kind: identifier }, { kind: constant }]
    not:
      any:
        - inside: { kind: call, field: method }
        - inside: { kind: scope_resolution, field: name }
  literal: &literal
    pattern: $_
    any:
      - { kind: string, not: { inside: { kind: chained_string } } }
      - kind: integer
      - kind: float
      - kind: simple_symbol
      - kind: regex
      - kind: "true"
      - kind: "false"
      - kind: nil
      - kind: array
      - kind: string_array
      - kind: symbol_array
      - kind: hash
  expression: &expression
    pattern: $_
    any:
      - *literal
      - { all: [*variable], not: *binding }
      - kind: instance_variable
      - kind: global_variable
      - kind: call
      - kind: element_reference
      - kind: scope_resolution
      - kind: binary
      - kind: unary
      - kind: conditional
      - kind: range
      - kind: lambda
      - kind: chained_string
      - kind: parenthesized_statements
    not:
      any:
        - *target
        - *defined
        - inside: { kind: operator_assignment, field: left }
        - inside: { kind: scope_resolution, all: [*defined] }
  operand: &operand
    all: [*expression]
    not: { regex: '^(p|puts|print|require)[ (]' }
  atom:
    all: [*operand]
    any: [{ kind: identifier }, { kind: string }, { kind: integer }, { kind: float }, { kind: simple_symbol }]
  name: { kind: identifier, all: [*operand] }
  receiver: { inside: { kind: call, field: receiver } }
  argument: { pattern: $_, inside: { kind: argument_list }, not: { kind: comment } }
  condition:
    inside:
      field: condition
      any:
        - kind: if
        - kind: unless
        - kind: elsif
        - kind: while
        - kind: until
        - kind: conditional
        - kind: if_modifier
        - kind: unless_modifier
        - kind: while_modifier
        - kind: until_modifier
  block: { pattern: $_, any: [{ kind: body_statement }, { kind: block_body }, { kind: then }] }
  closure: { any: [{ kind: block }, { kind: do_block }] }
  function: { any: [{ kind: method }, { kind: singleton_method }] }
  string: { kind: string }
  number: { any: [{ kind: integer }, { kind: float }] }
  definition:
    kind: assignment
    all:
      - has: { field: left, kind: identifier, pattern: $NAME }
      - has: { field: right, pattern: $VALUE }

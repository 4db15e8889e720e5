sources: { rb: rb }
manifest: "{Gemfile,*.gemspec}"
tests:
  - "**/{test,tests,spec,features}/**"
  - "**/{test_*,*_test,*_spec}.rb"
data: ["**/{test,tests,spec}/**/{fixtures,data,samples}/**"]
environments: [.gems, vendor]
caches: []
path: [.gems/bin]
env:
  # Where `gem install` and `bundle install` put gems in a set-up step.
  GEM_HOME: "{root}/.gems"
  # The project's code is then tested as it is here, and not as it was once installed.
  RUBYLIB: "{root}/lib"
plant: raise "{message}"
trivia:
  any:
    - kind: comment
    - kind: empty_statement
    - { regex: '^[(),;]$', not: { kind: string_content } }
    # With an escape, the kind of quote matters.
    - { regex: "^[\"']$", not: { kind: string_content }, inside: { kind: string, not: { regex: '[\\#]' } } }
imports: { kind: call, regex: '^require(_relative)?\b' }
directives:
  program: '^#!|(frozen.string.literal|shareable.constant.value|warn.indent)\s*:|coding\s*[:=]\s*(?!utf-8\b)[\w-]'
  types: '^#\s*typed:|^#:|@rbs\b'
  linter: '#\s*(rubocop|standard)\s*:'
  other: '#\s*:(nocov|nodoc|stopdoc|startdoc):'
load:
  extensions: [rb]
  argv: [ruby, -e, 'begin; require File.expand_path(ARGV.pop); rescue SystemExit; rescue Exception => e; warn "\n#{e.class}: #{e.message.lines.first}"; exit!(1); end; exit!(0)']
probes:
  # Tests may stub `File`, so the recorder takes what it needs as the file loads. No line moves.
  recorder: >-
    $fixhunt ||= ::IO.method(:write).then { |write| ::Hash.new { |seen, number| (write.call({folder} + "/" + number.to_s, "") rescue nil); seen[number] = nil } };
  expression: "($fixhunt[{number}] || (@{it}))"
  statement: $fixhunt[{number}];
  operands:
    not:
      any:
        - inside:
            stopBy: end
            any: [{ kind: alias }, { kind: undef }, { kind: unary, regex: '^defined\?' }]
        - inside: { stopBy: end, any: [{ kind: in_clause }, { kind: match_pattern }, { kind: test_pattern }], field: pattern }
        - inside: { kind: singleton_method, field: object }
        # Wrapped, these are no key, bind no named groups, or are no part of a name.
        - { inside: { kind: pair, field: key }, precedes: { regex: "^:$" } }
        - { kind: regex, precedes: { regex: "^=~$" } }
        - inside: { any: [{ kind: setter }, { kind: rescue }] }
        - inside: { kind: call, field: method }
        - { any: [{ kind: integer }, { kind: float }], inside: { any: [{ kind: rational }, { kind: complex }, { kind: unary }] } }
  anchors: { not: { kind: begin_block } }
  branch: "({statement} @{it})"
  branches:
    any: [{ kind: return }, { kind: next }, { kind: break }, { kind: redo }, { kind: retry }, { kind: assignment }, { kind: operator_assignment }, { kind: yield }]
    pattern: $_
    inside: { field: body, any: [{ kind: if_modifier }, { kind: unless_modifier }] }
  lazy:
    pattern: $_
    any:
      - kind: body_statement
      - kind: block_body
      - kind: then
      - kind: else
      - kind: elsif
      - kind: do
      - kind: when
      - kind: in_clause
      - kind: rescue
      - inside:
          field: body
          any: [{ kind: if_modifier }, { kind: unless_modifier }, { kind: while_modifier }, { kind: until_modifier }, { kind: method }, { kind: singleton_method }]
      - inside: { kind: rescue_modifier, field: handler }
      - inside: { kind: conditional, field: consequence }
      - inside: { kind: conditional, field: alternative }
      - inside: { field: value, any: [{ kind: optional_parameter }, { kind: keyword_parameter }] }
      - inside:
          field: right
          any: [{ kind: binary }, { kind: operator_assignment }]
          has: { field: operator, regex: '^((&&|\|\|)=?|and|or)$' }
      - { kind: argument_list, has: { pattern: $_ }, follows: { regex: '^&\.$', stopBy: end } }
  functions: { any: [{ kind: method }, { kind: singleton_method }, { kind: lambda }, { kind: block }, { kind: do_block }] }
  # The last statement gives a block its value.
  results:
    not:
      precedes: { stopBy: end, pattern: $_, not: { any: [{ kind: comment }, { kind: heredoc_body }, { kind: rescue }, { kind: else }, { kind: ensure }] } }
    inside: { not: { kind: program } }

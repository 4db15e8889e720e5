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
  recorder: |
    $fixhunt ||= ::Hash.new { |seen, number| ::File.write({folder} + "/" + number.to_s, ""); seen[number] = nil }
  expression: "($fixhunt[{number}] || (@{it}))"
  statement: $fixhunt[{number}]
  operands:
    not:
      any:
        - inside:
            stopBy: end
            any: [{ kind: alias }, { kind: undef }, { kind: unary, regex: '^defined\?' }]
        - inside: { stopBy: end, any: [{ kind: in_clause }, { kind: match_pattern }, { kind: test_pattern }], field: pattern }
        - inside: { kind: singleton_method, field: object }
  anchors: { not: { kind: begin_block } }

lists:
  integer: ["0", "1", "2", "3", "10", "-1", "-2", "-7", "255", "10**20"]
  float: ["0.0", "-0.0", "1.0", "0.1", "2.5", "-1.5", "1e16", "Float::NAN", "Float::INFINITY"]
  text: ["''", "' '", "'a'", "'aa'", "'A'", "'a b'", "' a '", "'a,b'", "'a.b'", "'0'", "'010'", "'1.5'", "'é'", '"a\n"', '"a\nb"']
  collection:
    ["[]", "{}", "[0]", "[nil]", "[false]", "[1, 1]", "[3, 1, 2]", "[1, nil, false]", "[1, 1.0]", "[[1, 2], [3, 4]]", "[[1], [[2]]]", "%w[b a B]", "{ a: 1 }", "{ a: nil }", "{ a: false, b: 0 }", "{ 'a' => 1, 2 => 3 }", "(1..3)", "(1...1)"]
  sample: ["nil", "false", "true", "0", "2", "-1.5", "''", "'ab'", ":a", "[]", "[1, 2]", "{ a: 1 }"]
  # Operands of low precedence, most of which keep the value.
  loose:
    - "true ? @{it} : nil"
    - "@{it} || nil"
    - "nil || @{it}"
    - "true && @{it}"
    - "@{it} or nil"
    - "true and @{it}"
    - "not @{it}"
    - "!@{it}"
    - "-@{it}"
    - "@{it} + @{node}"
    - "@{it} - 1"
    - "@{it} == @{node}"
    - "@{it}..@{node}"
    - "found = @{it}"
    - "@{it} if true"
    - "@{it} rescue nil"
    - "defined? @{it}"
    - "same @{it}"
  # Surroundings that bind tightly.
  tight:
    - "@{it}.inspect"
    - "@{it}&.class"
    - "@{it}[0]"
    - "@{it} ** 2"
    - "@{it} * 2"
    - "10 - @{it}"
    - "@{it} + @{it}"
    - "-@{it}"
    - "!@{it}"
    - "@{it} == false"
    - "true == @{it}"
    - "false && @{it}"
    - "@{it} && 7"
    - "@{it} || 7"
    - "@{it} ? 1 : 7"
    - "[*@{it}]"
  change: ["<< 9", ".clear", ".concat(@{used})", ".replace(@{used}.class.new)"]
  escape: ['\\', '\n', '\t', '\s', '\e', '\x41', '\101', '\0', '\1', '\u00e9', '\d', '\ ', '\"', "\\'", '\#', '\/', "\\\n"]
  markup: ["#", "#{1}", "#@a", "#$0", "%", "%%", "%s", "{", "}", "(", ")", "[", "]", "'", '"', "/", " ", ".", "*", "$", "^", "|", "-", ":", "=", "é", "\n"]
  oddSymbol: [":a?", ":a!", ":a=", ":+", ":[]", ":A", ":@a", ":$a", ":if", ":nil", ":'a b'", ":'a-b'", ":'1'", ":''", ':"a#{1}"']
  commonName: [e, x, _, it, key, value, result, block, format]
  comparison: ["==", "!=", "<", "<=", ">", ">=", "===", "<=>", "=~"]
  arithmetic: ["+", "-", "*", "/", "%", "**", "|", "&", "<<"]

helpers:
  Set: require 'set'
  Date DateTime: require 'date'
  JSON: require 'json'
  YAML: require 'yaml'
  URI: require 'uri'
  ERB: require 'erb'
  StringIO: require 'stringio'
  FileUtils: require 'fileutils'
  Pathname: require 'pathname'
  OpenStruct: require 'ostruct'
  BigDecimal: require 'bigdecimal'
  Forwardable: require 'forwardable'
  logged: |
    def logged(value)
      p [:evaluated, value]
      value
    end
  same: |
    def same(value)
      value
    end
  Stub: |
    class Stub
      def method_missing(name, *args)
        p [name, *args] unless name.start_with?('to_')
        yield 1 if block_given?
        self unless name.start_with?('to_')
      end

      def inspect
        'stub'
      end
      alias to_s inspect
    end
  Agreeable: |
    class Agreeable
      def ==(_other)
        :equal
      end

      def inspect
        'agreeable'
      end
    end

reductions:
  - { at: definition, become: ["p(@{VALUE})", "@{VALUE}"] }
  - { at: { kind: call, not: { inside: { kind: program } } }, become: "1" }
  - { at: { kind: begin }, text: '^begin\s+(.*?)\s+(?:(?:rescue|ensure)\b.*)?end$', become: "@{1}" }
  - at: { any: [{ kind: if_modifier }, { kind: unless_modifier }, { kind: rescue_modifier }], has: { field: body, pattern: $BODY } }
    become: "@{BODY}"

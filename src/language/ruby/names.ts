/** The methods and constants that a program has without requiring anything. */
export const BUILTINS = new Set(
  `
  ARGV ArgumentError Array BasicObject Class Comparable Complex Dir ENV Encoding Enumerable Enumerator Errno Exception
  FalseClass File FileTest Float Gem Hash IO IOError IndexError Integer Kernel KeyError LoadError Marshal Math Module
  Mutex NameError NilClass NoMethodError NotImplementedError Numeric Object Proc Process RUBY_VERSION Random Range
  Rational Regexp RuntimeError STDERR STDIN STDOUT StandardError StopIteration String Struct Symbol Thread Time
  TrueClass TypeError ZeroDivisionError _1 _2 __FILE__ __dir__ __method__ abort alias_method at_exit attr attr_accessor
  attr_reader attr_writer binding block_given? caller catch class_eval define_method eval exit extend fail format
  freeze include instance_eval lambda loop method module_function p pp prepend print printf private
  private_class_method private_constant proc protected public puts raise rand require require_relative respond_to?
  send sprintf throw warn FALSE NIL TRUE
`
    .trim()
    .split(/\s+/),
);

# RuboCop's own command line, but it loads only the cops in --only, and one file's endless loop spares the others.

GC.disable
require_relative "rubocop-load"

DEPARTMENTS = %w[bundler gemspec layout lint naming security style].freeze
wanted = ["Lint/Syntax", *ARGV.grep(/\A--only=/).first.delete_prefix("--only=").split(",")].map(&:downcase)
cops = Dir.glob("#{RUBOCOP_LIB}/rubocop/cop/{#{DEPARTMENTS.join(",")}}/*.rb")

# Ruby skips a file that it takes to be loaded.
$LOADED_FEATURES.concat(cops)
require "rubocop"
$LOADED_FEATURES.replace($LOADED_FEATURES - cops)

named = cops.to_h { |path| [path, path.delete_suffix(".rb").split("/").last(2).map { _1.split("_").map(&:capitalize).join }] }
# Some cops refer to others.
named.each do |path, (department, name)|
  RuboCop::Cop.const_set(department, Module.new) unless RuboCop::Cop.const_defined?(department, false)
  RuboCop::Cop.const_get(department, false).autoload(name, path)
end
named.each { |path, parts| require path if wanted.include?(parts.join("/").downcase) }

RuboCop::Runner.prepend(Module.new do
  def file_offenses(file)
    super
  rescue RuboCop::Runner::InfiniteCorrectionLoop => e
    warn e.message
    []
  end
end)

GC.enable if ARGV.size > 100
status = RuboCop::CLI.new.run
[$stdout, $stderr].each(&:flush)
exit!(status)

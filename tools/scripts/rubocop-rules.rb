# Prints the cops as JSON, with the comments above their classes as Markdown.

require_relative "rubocop-load"
require "rubocop"
require "json"
require "ripper"

# RuboCop refuses to run this one alone.
NEVER_ALONE = "Lint/RedundantCopDisableDirective"

def comment_above(cop)
  path, line = Object.const_source_location(cop.name)
  lines = File.readlines(path, encoding: "UTF-8")
  line = lines.index { _1.match?(/^\s*class #{cop.name.split("::").last}\b/) } || (line - 1)
  lines.first(line).reverse.take_while { _1.match?(/^\s*#/) }.reverse.map { _1.sub(/^\s*# ?/, "") }.join
end

# An example lists alternatives, and one that cannot run must not take the others with it.
def pieces(code)
  code.split(/^(?=# *(?:bad|good)\b)/i).flat_map do |section|
    label = section[/\A# *(bad|good)\b.*\n/i].to_s
    paragraphs = section.delete_prefix(label).split(/^\n+/)
    paragraphs = [paragraphs.join("\n")] unless paragraphs.all? { Ripper.sexp(_1) }
    paragraphs.grep(/\S/).map { [label.delete_prefix("#").strip, _1.sub(/\n*\z/, "\n")] }
  end
end

def markdown(comment)
  comment.gsub(/^@example(.*)\n((?:(?: .*)?\n)*)/) do
    title, code = Regexp.last_match.captures
    blocks = pieces(code.gsub(/^ {1,2}/, "")).map { |label, piece| "#{label}\n```ruby\n#{piece}```\n" }
    "## Example#{title}\n\n#{blocks.join("\n")}\n"
  end.gsub(/^@safety$/, "## Safety")
end

def schema(config)
  styles = config["SupportedStyles"]
  styles && config["EnforcedStyle"] && { properties: { EnforcedStyle: { enum: styles, default: config["EnforcedStyle"] } } }
end

defaults = RuboCop::ConfigLoader.default_configuration
rules = RuboCop::Cop::Registry.global.map do |cop|
  config = defaults.for_cop(cop)
  department = cop.department.to_s.downcase
  {
    id: cop.cop_name,
    docs: markdown(comment_above(cop)),
    url: "https://docs.rubocop.org/rubocop/cops_#{department}.html##{cop.cop_name.downcase.delete("/")}",
    schema: schema(config),
    unfixable: !cop.support_autocorrect? || cop.cop_name == NEVER_ALONE,
    unsafeOnly: config["Safe"] == false || config["SafeAutoCorrect"] == false
  }
end
puts JSON.generate(rules)

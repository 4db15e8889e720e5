# frozen_string_literal: true

# Records each test of Minitest, test-unit and RSpec, whose printed names mix when tests run in parallel.
# It loads before Bundler, so it requires nothing: that would fix a gem's version.
module FixhuntRecorder
  REPORT = ENV.fetch("FIXHUNT_REPORT")
  RECORDS = File.open("#{REPORT}.records", "ab").tap { |file| file.sync = true }
  ONLY, WITHOUT = %w[only without].map do |suffix|
    path = "#{REPORT}.#{suffix}"
    File.binread(path).split("\n").to_h { |name| [name, true] } if File.exist?(path)
  end
  # The tests with an attempt that failed.
  STUMBLED = {}

  class << self
    def chosen?(name)
      line = name.b.tr("\n", " ")
      (!ONLY || ONLY[line]) && !(WITHOUT && WITHOUT[line])
    end

    def start
      # The programs that tests start are no part of the suite.
      ENV["RUBYOPT"] &&= ENV["RUBYOPT"].sub(/-r\S*fixhunt_recorder\.rb/, "")
      write(isStart: true)
    end

    def record(name, outcome, error, **more)
      retried = STUMBLED.delete(name) && outcome == "passed"
      write(id: name, name: name, outcome: outcome, error: outcome == "failed" ? error : "", wasRetried: !!retried, **more)
    end

    def write(entry)
      RECORDS.write("#{json(entry)}\n")
    end

    def json(value)
      case value
      when Hash then "{#{value.map { |key, inner| "#{json(key.to_s)}:#{json(inner)}" }.join(",")}}"
      when String then "\"#{value.b.gsub(/["\\\x00-\x1f]/n) { |byte| format("\\u%04x", byte.ord) }}\""
      else value.to_s
      end
    end
  end

  module MinitestChoice
    def runnable_methods
      super.select { |method| FixhuntRecorder.chosen?("#{name}##{method}") }
    end
  end

  module MinitestAttempt
    def run(*)
      super.tap { STUMBLED["#{self.class.name}##{name}"] = true unless passed? }
    end
  end

  module MinitestReporter
    def start
      Minitest::Test.prepend(MinitestAttempt).singleton_class.prepend(MinitestChoice)
      FixhuntRecorder.start
      super
    end

    def record(result)
      owner = result.respond_to?(:klass) ? result.klass : result.class.name
      outcome = result.skipped? ? "skipped" : result.passed? ? "passed" : "failed"
      FixhuntRecorder.record("#{owner}##{result.name}", outcome, result.failure&.message.to_s)
      super
    end

    def report
      super.tap { FixhuntRecorder.write(isEnd: true) }
    end
  end

  module TestUnitChoice
    def valid?
      super && FixhuntRecorder.chosen?("#{self.class.name}##{local_name}")
    end
  end

  module TestUnitCase
    def run(*)
      faults = Thread.current[:fixhunt_faults] = []
      super.tap do
        failure = faults.find { |fault| TestUnitResult.failure?(fault) }
        kinds = faults.map { |fault| fault.class.name[/\w+\z/] }
        outcome = failure ? "failed" : (kinds & %w[Pending Omission]).empty? ? "passed" : "skipped"
        error = failure ? "#{failure.message}\n#{failure.location&.first(5)&.join("\n")}" : ""
        FixhuntRecorder.record("#{self.class.name}##{local_name}", outcome, error, isExpectedToFail: kinds.include?("Pending"))
      end
    ensure
      Thread.current[:fixhunt_faults] = nil
    end
  end

  module TestUnitResult
    def self.failure?(fault)
      fault.is_a?(Test::Unit::Failure) || fault.is_a?(Test::Unit::Error)
    end

    private

    def notify_fault(fault)
      faults = Thread.current[:fixhunt_faults]
      faults&.push(fault)
      # `startup` and `shutdown` fail between tests.
      FixhuntRecorder.record(fault.test_name.to_s, "failed", fault.message) if !faults && TestUnitResult.failure?(fault)
      super
    end
  end

  module TestUnitRun
    def run(*)
      Test::Unit::TestCase.prepend(TestUnitCase)
      FixhuntRecorder.start
      super.tap { FixhuntRecorder.write(isEnd: true) }
    end
  end

  module RSpecChoice
    def prune(*)
      super.select { |example| FixhuntRecorder.chosen?(example.id) }
    end
  end

  module RSpecAttempt
    def set_exception(*)
      STUMBLED[id] = true
      super
    end
  end

  module RSpecReporter
    def start(*)
      RSpec::Core::Example.prepend(RSpecAttempt)
      FixhuntRecorder.start
      super
    end

    def example_passed(example)
      fixhunt_record(example, "passed")
      super
    end

    def example_failed(example)
      fixhunt_record(example, "failed")
      super
    end

    def example_pending(example)
      fixhunt_record(example, "skipped")
      super
    end

    def notify_non_example_exception(error, context)
      FixhuntRecorder.record(context.lines.first.strip, "failed", "#{error.class}: #{error.message}", isUnstarted: true)
      super
    end

    def finish
      failed = failed_examples.size
      totals = { passed: examples.size - failed - pending_examples.size, failed: failed }
      # It also finishes on the way out of an `exit`.
      FixhuntRecorder.write(totals: totals) unless $! || RSpec.world.wants_to_quit
      super
    end

    private

    def fixhunt_record(example, outcome)
      result = example.execution_result
      error = result.exception
      text = error ? ["#{error.class}: #{error.message.strip}", *error.backtrace&.first(5)].join("\n") : ""
      # A description that RSpec made up cannot select its example.
      more = { id: example.full_description, file: example.id[/[^\[]*/], isExpectedToFail: !!result.pending_exception }
      FixhuntRecorder.record(example.id, outcome, text, **more)
    end
  end

  # The others wait for a run's start, as gems wrap those methods by alias, which never ends under a prepended one.
  HOOKS = {
    "Minitest::CompositeReporter" => MinitestReporter,
    "Test::Unit::TestCase" => TestUnitChoice,
    "Test::Unit::TestResult" => TestUnitResult,
    "Test::Unit::UI::TestRunnerMediator" => TestUnitRun,
    "RSpec::Core::FilterManager" => RSpecChoice,
    "RSpec::Core::Reporter" => RSpecReporter
  }
  # A class may have a `name` of its own.
  NAME = Module.instance_method(:name)
  TracePoint.new(:end) do |point|
    hook = HOOKS.delete(NAME.bind(point.self).call)
    point.self.prepend(hook) if hook
  end.enable
end

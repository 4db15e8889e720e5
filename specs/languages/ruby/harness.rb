# Runs a batch of programs. The protocol is in docs/languages.md.
# Each gets a fork, because ordinary Ruby reopens classes and defines methods on Object.
# Nothing is required here: a program must miss a library just as it does alone.

module FixhuntHarness
  MAX_OUTPUT = 4000
  POLL_SECONDS = 0.05
  # In the kernel's hundredths of a second. Processor time does not grow on a busy machine.
  HANG_TICKS = 15
  HANG_POLLS = 20
  GAVE_UP = 75
  # A remote machine may lack one.
  SCRATCH_FOLDERS = %w[/tmp /dev/shm].select { |folder| File.writable?(folder) }.freeze

  class << self
    # Loading json would give every program `to_json`, so a fork does it.
    def read(path)
      reader, writer = IO.pipe
      pid = fork do
        require "json"
        Marshal.dump(JSON.parse(File.read(path, encoding: "UTF-8")), writer)
        exit!(0)
      end
      writer.close
      Marshal.load(reader).tap { Process.wait(pid) }
    end

    def quote(text)
      escaped = text.dup.force_encoding("UTF-8").scrub.gsub(/["\\\x00-\x1f]/) { |char| format("\\u%04x", char.ord) }
      "\"#{escaped}\""
    end

    def as_program(text, output, report)
      $stdout.reopen(output)
      $stdout.sync = true
      $stderr.reopen(File::NULL)
      $0 = "main.rb"
      begin
        code = RubyVM::InstructionSequence.compile(text, "main.rb", File.expand_path("main.rb"))
      rescue SyntaxError, ArgumentError, EncodingError
        report.syswrite("invalid")
        exit!(1)
      end
      # The first hook runs last, and spares the interpreter's slow shutdown.
      at_exit do
        error = $!
        exit!(error ? error.status : 0) if error.nil? || error.is_a?(SystemExit)
        report.syswrite("#{error.class}\n#{error.class}: #{error.message[0, 200]}")
        exit!(1)
      end
      code.eval
    end

    def ticks(pid) = File.read("/proc/#{pid}/stat").rpartition(")").last.split[11, 2].sum(&:to_i)

    # What the program printed, and whether it ended by itself.
    def watch(pid, output)
      printed = "".b
      polls = 0
      while (chunk = output.read_nonblock(65_536, exception: false))
        if chunk.is_a?(String)
          return [printed, false] if (printed << chunk).size > 2**20
        elsif !IO.select([output], nil, nil, POLL_SECONDS)
          polls += 1
        end
        return [printed, false] if polls > HANG_POLLS || ((polls > 0 || printed.size > MAX_OUTPUT) && ticks(pid) > HANG_TICKS)
      end
      [printed, true]
    end

    def take_files(folder = ".")
      Dir.children(folder).flat_map do |name|
        path = File.join(folder, name)
        kind = File.lstat(path)
        File.chmod(0o700, path) unless kind.symlink?
        next take_files(path).tap { Dir.rmdir(path) } if kind.directory?

        bytes = File.binread(path, MAX_OUTPUT).to_s if kind.file?
        File.unlink(path)
        bytes ? "#{quote(path[2..])}:#{quote(bytes.encode("UTF-8", "ISO-8859-1"))}" : []
      end
    end

    def count_processes = Dir.children("/proc").size

    # Ruby cannot ask for a disk's free space, so it tries for some wherever a program left files.
    def room_in?(folder)
      return true if Dir.empty?(folder)

      File.open(folder, File::TMPFILE | File::WRONLY) { |file| file.syswrite("\0" * 2**16) == 2**16 }
    rescue SystemCallError
      false
    end

    # Ends the batch. This program is then run alone, and the rest in a new sandbox.
    def give_up_if_spoilt
      exit!(GAVE_UP) if count_processes > @own_processes || !SCRATCH_FOLDERS.all? { |folder| room_in?(folder) }
    end

    # Whether the program ended cleanly, and its run as JSON.
    def observe(text)
      (output, output_end), (report, report_end) = IO.pipe, IO.pipe
      pid = fork { as_program(text, output_end, report_end) }
      [output_end, report_end].each(&:close)
      printed, ended = watch(pid, output)
      Process.kill(:KILL, pid) unless ended
      ending = Process.wait2(pid).last
      said = report.read_nonblock(4096, exception: false)
      [output, report].each(&:close)
      give_up_if_spoilt
      return [false, "null"] if said == "invalid"

      error, message = said.split("\n", 2) if said.is_a?(String)
      status = ended ? ending.exitstatus || (128 + ending.termsig) : '"hang"'
      printed = "#{printed[0, MAX_OUTPUT]}#{printed.hash}" if printed.size > MAX_OUTPUT
      fields = [quote(printed), status, error ? quote(error) : "null", "{#{take_files.join(",")}}", quote(message || "")]
      [status == 0, "[#{fields.join(",")}]"]
    end

    def run
      pairs = read(ARGV.shift)
      @own_processes = count_processes
      Dir.mkdir("run")
      Dir.chdir("run")
      $stdout.sync = true
      pairs.each do |_extension, original, fixed|
        clean, before = observe(original)
        puts "[#{before},#{clean && fixed ? observe(fixed).last : "null"}]"
      end
    end
  end
end

FixhuntHarness.run

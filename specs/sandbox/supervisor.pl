# The main process of a remote VM. It does there what supervise.ts does here, and stops at an allowance of CPU time,
# which the service bills but cannot limit. It is in Perl because every Debian image has that.
use strict;
use POSIX ();

my ($seconds, $allowance, $output_bytes, $archive_bytes, $reply_bytes, $reply_file, $words, @job) = @ARGV;
my @collector = splice @job, 0, $words;
# As FD in launcher.ts.
my ($STDOUT, $COMPLAINTS, $STDERR, $REPORT, $FILES) = my @FDS = (1, 2, 3, 4, 6);
my %limit = ($STDOUT => $output_bytes, $STDERR => $output_bytes, $FILES => $archive_bytes);
my %text = map { $_ => "" } @FDS;
my $TICKS = POSIX::sysconf(POSIX::_SC_CLK_TCK());
my $CORES = do { open my $stat, "<", "/proc/stat" or die "/proc/stat: $!\n"; grep /^cpu\d/, <$stat> };
my ($SHORTEST_WAIT, $WRITTEN_PER_SECOND) = (0.01, 2e8);
my $end = "";

sub now { (POSIX::times())[0] / $TICKS }
sub lines_reported { $text{$REPORT} =~ tr/\n// }

# Of all processes, and of the ended ones that they waited for. The kernel rounds down, so a tick is added for each.
sub cpu_seconds {
  my $ticks = 0;
  opendir my $processes, "/proc" or die "/proc: $!\n";
  # Children first, so that one which ends meanwhile is not missed.
  for my $pid (reverse grep /^\d+$/, readdir $processes) {
    open my $stat, "<", "/proc/$pid/stat" or next;
    $ticks += $_ for 1, (split " ", <$stat> =~ s/.*\)//sr)[11 .. 14];
  }
  $ticks / $TICKS;
}
my $most_cpu = cpu_seconds() + $allowance;

sub start {
  my (%readers, %writers);
  pipe $readers{$_}, $writers{$_} or die "pipe: $!\n" for @FDS;
  my $pid = fork // die "fork: $!\n";
  return ($pid, \%readers) if $pid;
  # A session of its own, so that a program that signals its group misses this process.
  POSIX::setsid();
  my %moved = map { $_ => fcntl $writers{$_}, POSIX::F_DUPFD(), 100 } @FDS;
  POSIX::dup2($moved{$_}, $_), POSIX::close($moved{$_}) for @FDS;
  exec { $_[0] } @_ or POSIX::_exit(127);
}

# Reads what is ready, and forgets a pipe that has closed.
sub gather {
  my ($readers, $wait) = @_;
  my $ready = "";
  vec($ready, fileno $_, 1) = 1 for values %$readers;
  select($ready, undef, undef, $wait) > 0 or return;
  for my $fd (grep { vec $ready, fileno $readers->{$_}, 1 } keys %$readers) {
    sysread $readers->{$fd}, $text{$fd}, 65536, length $text{$fd} or delete $readers->{$fd};
    my $most = $limit{$fd} // 4096;
    next if length $text{$fd} <= $most;
    substr($text{$fd}, $most) = "";
    $end ||= "overflow" if $limit{$fd};
  }
}

# Runs a command until it ends or passes a limit, and leaves no process.
sub supervise {
  my ($pid, $readers) = start(@_);
  my ($deadline, $next_count) = (undef, 0);
  while ($readers->{$REPORT} && !$end) {
    if (now() >= $next_count) {
      my $left = $most_cpu - cpu_seconds();
      $end = "spent", last if $left <= 0;
      # Not even all cores together can use it up sooner.
      $next_count = now() + $left / $CORES;
    }
    $deadline = lines_reported() == 1 ? $deadline // now() + $seconds : undef;
    my $wait = (defined $deadline && $deadline < $next_count ? $deadline : $next_count) - now();
    gather($readers, $wait > $SHORTEST_WAIT ? $wait : $SHORTEST_WAIT);
    $end ||= "timeout" if defined $deadline && lines_reported() == 1 && now() >= $deadline;
  }
  # Root runs only fixhunt's own commands, and must spare the service's processes.
  kill KILL => $> ? -1 : -$pid;
  waitpid $pid, 0;
  gather($readers, undef) while %$readers;
}

supervise(@job);
if (@collector && !$end && lines_reported() == 3) {
  # The job is done only if the collector says so too.
  my $report = $text{$REPORT};
  supervise(@collector);
  $text{$REPORT} = $report =~ s/done\n$//r . substr $text{$REPORT}, length $report;
}

if ($end eq "overflow") {
  # Nobody compares these, so their beginnings will do.
  $text{$_} = substr $text{$_}, 0, $reply_bytes / 4 for $STDOUT, $STDERR;
  $text{$FILES} = "";
}
my $reply = join(" ", $end || "exit", map { length $text{$_} } @FDS) . "\n" . join "", @text{@FDS};
if ($end eq "spent" || length $reply > $reply_bytes && cpu_seconds() + length($reply) / $WRITTEN_PER_SECOND > $most_cpu) {
  $reply = "spent\n";
} elsif (length $reply > $reply_bytes) {
  open my $file, ">:raw", $reply_file or die "$reply_file: $!\n";
  print $file $reply and close $file or die "$reply_file: $!\n";
  $reply = "large\n";
}
binmode STDOUT;
print $reply;

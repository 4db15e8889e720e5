// Runs each program of a batch in its own process. The batch puts `enter()` before a program's globals and
// `leave(main)` after them, so all of this happens while the globals are initialised. The parent cannot skip
// those initialisers: it runs them too, with nowhere to print, and never runs their destructors.
#include <cxxabi.h>
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fixhunt {
inline bool inChild = false;
inline FILE *report = nullptr;
inline int errorPipe = -1;
inline pid_t parent = 0;
inline int home = -1, ownProcesses = 0;

inline void limitTime(long microseconds, unsigned wallSeconds) {
  itimerval limit{{0, 0}, {0, microseconds}};
  setitimer(ITIMER_PROF, &limit, nullptr);
  alarm(wallSeconds);
}

inline void reportUncaught() {
  if (auto *type = abi::__cxa_current_exception_type())
    dprintf(errorPipe, "%s", abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr));
  abort();
}

inline int countProcesses() {
  int count = 0;
  DIR *all = opendir("/proc");
  if (!all) _exit(1);
  while (readdir(all)) count++;
  closedir(all);
  return count;
}

// Empties the working folder. False if the last program, or its globals here, left too little for the next.
inline bool tidy() {
  auto erase = [](const char *path, const struct stat *, int, FTW *at) { return at->level ? remove(path) : 0; };
  if (countProcesses() > ownProcesses || fchdir(home) || nftw(".", erase, 16, FTW_DEPTH | FTW_PHYS)) return false;
  struct statvfs disk;
  for (const char *folder : {".", "/tmp", "/dev/shm"})
    if (!statvfs(folder, &disk) && disk.f_blocks && disk.f_bavail < 256) return false;
  void *room = mmap(nullptr, 1 << 28, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return room != MAP_FAILED && !munmap(room, 1 << 28);
}

// Waits for output or its end. A process that the child left behind may keep the pipe open for ever.
inline bool awaitOutput(int pipe, pid_t child) {
  pollfd output{pipe, POLLIN, 0};
  siginfo_t ended{};
  while (poll(&output, 1, ended.si_pid ? 0 : 10) <= 0)
    if (ended.si_pid || waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT)) return false;
  return true;
}

// Prints what comes through the pipe as a JSON string's content. False if there is too much of it.
inline bool relay(int pipe, pid_t child) {
  unsigned char chunk[4096];
  long total = 0;
  for (long size; total < 65536 && awaitOutput(pipe, child) && (size = read(pipe, chunk, sizeof chunk)) > 0; total += size)
    for (long at = 0; at < size; at++) {
      int byte = chunk[at];
      fprintf(report, byte < 32 || byte > 126 || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
  close(pipe);
  return total < 65536;
}

inline int enter() {
  limitTime(0, 0);
  if (!report) {
    report = fdopen(dup(1), "w");
    freopen("/dev/null", "w", stdout);
    dup2(1, 2);
    if (mkdir("run", 0777) || chdir("run")) _exit(1);
    parent = getpid(), home = open(".", O_RDONLY | O_CLOEXEC), ownProcesses = countProcesses();
  } else if (getpid() != parent || !tidy()) {
    // The rest of the batch gets a new sandbox.
    _exit(1);
  }
  int output[2], error[2];
  fputs("[[\"", report);
  fflush(nullptr);
  if (pipe(output) || pipe2(error, O_NONBLOCK)) _exit(1);
  pid_t child = fork();
  if (child < 0) _exit(1);
  if (child == 0) {
    inChild = true;
    dup2(output[1], 1);
    errorPipe = error[1];
    std::set_terminate(reportUncaught);
    // Runs after this program's destructors and before those of the earlier programs.
    on_exit([](int status, void *) { fflush(nullptr), _exit(status); }, nullptr);
    limitTime(100000, 5);
    return 0;
  }
  close(output[1]), close(error[1]);
  bool endless = !relay(output[0], child);
  if (endless) kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  if (endless || signal == SIGPROF || signal == SIGALRM) fputs("\",\"hang\",", report);
  else fprintf(report, "\",%d,", signal ? 128 + signal : WEXITSTATUS(status));
  char type[256] = "";
  read(error[0], type, sizeof type - 1);
  close(error[0]);
  fprintf(report, *type ? "\"%s\",{}],null]\n" : "null,{}],null]\n", type);
  fflush(report);
  limitTime(100000, 5);
  return 0;
}

inline int leave(int (*main)()) { return inChild ? (exit(main()), 0) : 0; }

inline int leave(int (*main)(int, char **)) {
  char name[] = "./main", *arguments[] = {name, nullptr};
  return inChild ? (exit(main(1, arguments)), 0) : 0;
}
} // namespace fixhunt

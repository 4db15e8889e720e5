// Package harness runs each program of a batch in its own process. A program's package calls Enter before its own
// variables are set and Leave after its own init functions, so all of this happens before main. No process can skip
// the initialisers of the earlier programs: it runs them with nowhere to print.
package harness

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"syscall"
	"time"
)

const (
	variable  = "FIXHUNT_PROGRAM"
	maxOutput = 65536
	patience  = 5 * time.Second
	// For output once a program has ended: a process that it left behind may keep the pipe open for ever.
	linger          = time.Second
	leastFreeBlocks = 256
	leastFreeMemory = 1 << 28
)

var (
	wanted   = os.Getenv(variable)
	stdout   = os.Stdout
	entered  bool
	watchdog *time.Timer
	// The parent moves to a new folder, in which each child then starts.
	home = must(os.Getwd())
	// The parent's, before the first program.
	ownProcesses int
	// As `uncaught` in language.yaml.
	uncaught = regexp.MustCompile(`(?m)^(panic: runtime error|panic|fatal error): `)
)

func Enter(program string) bool {
	if program == wanted {
		entered, os.Stdout = true, stdout
		emptyHome()
		return syscall.Setrlimit(syscall.RLIMIT_CPU, &syscall.Rlimit{Cur: 1, Max: 1}) == nil
	}
	os.Stdout = nil
	if wanted == "" {
		if watchdog == nil {
			home += "/run"
			os.Mkdir(home, 0o777)
			os.Chdir(home)
			ownProcesses = countProcesses()
		} else if watchdog.Stop(); !emptyHome() || !hasRoom() {
			// The rest of the batch gets a new sandbox.
			os.Exit(1)
		}
		report(program)
		watchdog = time.AfterFunc(patience, func() { os.Exit(1) })
	}
	return false
}

func Leave(main func()) {
	if entered {
		main()
		os.Exit(0)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func countProcesses() int { return len(must(os.ReadDir("/proc"))) }

func emptyHome() bool {
	entries, err := os.ReadDir(home)
	for _, entry := range entries {
		if os.RemoveAll(home+"/"+entry.Name()) != nil {
			return false
		}
	}
	return err == nil && os.Chdir(home) == nil
}

// hasRoom tells whether the earlier programs, and their initialisers here, left enough for the next.
func hasRoom() bool {
	for _, folder := range []string{home, "/tmp", "/dev/shm"} {
		var disk syscall.Statfs_t
		if syscall.Statfs(folder, &disk) == nil && disk.Blocks > 0 && disk.Bavail < leastFreeBlocks {
			return false
		}
	}
	room, err := syscall.Mmap(-1, 0, leastFreeMemory, syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	return err == nil && syscall.Munmap(room) == nil && countProcesses() <= ownProcesses
}

func report(program string) {
	fmt.Fprint(stdout, "[[")
	output, input, _ := os.Pipe()
	defer output.Close()
	errors := must(os.CreateTemp("", ""))
	defer os.Remove(errors.Name())
	defer errors.Close()
	child := must(os.StartProcess("/proc/self/exe", []string{"./main"}, &os.ProcAttr{
		Env:   append(os.Environ(), variable+"="+program),
		Files: []*os.File{os.Stdin, input, errors},
	}))
	input.Close()
	defer time.AfterFunc(patience, func() { child.Kill() }).Stop()
	exit := make(chan int)
	go func() {
		code := must(child.Wait()).ExitCode()
		output.SetReadDeadline(time.Now().Add(linger))
		exit <- code
	}()
	printed, _ := io.ReadAll(io.LimitReader(output, maxOutput))
	if len(printed) == maxOutput {
		child.Kill()
	}
	status, kind := `"hang"`, "null"
	if code := <-exit; code >= 0 && len(printed) < maxOutput {
		status = fmt.Sprint(code)
		if found := uncaught.FindAllSubmatch(must(os.ReadFile(errors.Name())), -1); code != 0 && found != nil {
			kind = quoted(found[len(found)-1][1])
		}
	}
	fmt.Fprintf(stdout, "%s,%s,%s,{}],null]\n", quoted(printed), status, kind)
}

// quoted gives a JSON string.
func quoted(text []byte) string {
	var escaped strings.Builder
	for _, char := range string(text) {
		if char < ' ' || char == '"' || char == '\\' {
			fmt.Fprintf(&escaped, `\u%04x`, char)
		} else {
			escaped.WriteRune(char)
		}
	}
	return `"` + escaped.String() + `"`
}

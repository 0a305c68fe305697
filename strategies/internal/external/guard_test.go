//go:build unix

package external

import (
	"bufio"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// alive does not count a process that has ended and waits only to be reaped.
func alive(pid int) bool {
	stat, _ := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/stat")
	return syscall.Kill(pid, 0) == nil && !strings.Contains(string(stat), ") Z ")
}

// endFamily checks that a child and a grandchild live until end is called, and no longer.
func endFamily(t *testing.T, announced string, end func() error) {
	t.Helper()
	var pids []int
	for word := range strings.FieldsSeq(announced) {
		if pid, _ := strconv.Atoi(word); pid > 1 && alive(pid) {
			pids = append(pids, pid)
		}
	}
	if err := end(); err != nil || len(pids) != 2 {
		t.Fatalf("of %q, %v were alive; ending them gave %v", announced, pids, err)
	}
	deadline := time.Now().Add(20 * time.Second)
	for _, pid := range pids {
		for alive(pid) {
			if time.Now().After(deadline) {
				t.Fatalf("process %d of %v lives on", pid, pids)
			}
			time.Sleep(5 * time.Millisecond)
		}
	}
}

func TestCloseEndsChildAndGrandchild(t *testing.T) {
	p := open(t, "parent")
	endFamily(t, p.announced, p.Close)
}

func TestNothingOutlivesAKilledRunner(t *testing.T) {
	open(t, "plain") // skips where no child can start
	runner := exec.Command(os.Args[0], "child", "runner")
	out, err := runner.StdoutPipe()
	if err != nil || runner.Start() != nil {
		t.Fatalf("cannot start the runner: %v", err)
	}
	defer func() { _ = runner.Wait() }()
	announced, _ := bufio.NewReader(out).ReadString('\n')
	endFamily(t, announced, runner.Process.Kill)
}

//go:build unix

package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/dustin/go-humanize"

	"makerbreaker/sim/store"
)

// TestRunOnATerminal waits for the progress bar, stops the run with a signal,
// and checks that the games it says it saved are there.
func TestRunOnATerminal(t *testing.T) {
	for signal, status := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		out := t.TempDir()
		cmd := exec.CommandContext(ctx, "makerbreaker", "run", "--n", "200", "--b", "30", "--trials", "1e9", "--workers", "1", "--out", out)
		cmd.Env = append(cmd.Environ(), "TERM=xterm")
		terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Rows: 24, Cols: 100})
		if err != nil {
			t.Skipf("no pseudo-terminal: %v", err)
		}
		screen := bufio.NewReader(terminal)
		bar := regexp.MustCompile(`% \|.*\| .* of 1,000,000,000 games, [\d,.]+/s, .* left`)
		for frame := ""; !bar.MatchString(frame); {
			if frame, err = screen.ReadString('\r'); err != nil {
				t.Fatalf("the run ended without a progress bar: %q", frame)
			}
		}
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		rest, _ := io.ReadAll(screen) // a terminal ends with an error
		_ = cmd.Wait()                // the status is checked below
		_ = terminal.Close()
		if got := cmd.ProcessState.ExitCode(); got != status {
			t.Errorf("after %v the status is %d, want %d", signal, got, status)
		}
		stored, err := store.Open(ctx, []string{out})
		if err != nil {
			t.Fatal(err)
		}
		said := "saved " + humanize.Comma(stored.Len()) + " new game"
		if stored.Len() == 0 || !strings.Contains(string(rest), said) || !strings.Contains(string(rest), "again to go on") {
			t.Errorf("after %v, %d games are stored and the screen says %q", signal, stored.Len(), rest)
		}
	}
}

// A run that waited for the silent program would end by complaining of it.
func TestRunCanBeInterruptedWhilePlanning(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "makerbreaker", "run", "--n", "9", "--maker", `exec:sh -c "touch started; exec sleep 60"`, "--out", "out")
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = t.TempDir(), &stderr
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	for range 3000 {
		if _, err := os.Stat(filepath.Join(cmd.Dir, "started")); err == nil {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	if err := cmd.Process.Signal(syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	_ = cmd.Wait() // the status is checked below
	if _, err := os.Stat(filepath.Join(cmd.Dir, "out")); err == nil || cmd.ProcessState.ExitCode() != 130 || stderr.Len() > 0 {
		t.Errorf("status %d, message %q, and of the results folder: %v", cmd.ProcessState.ExitCode(), stderr.String(), err)
	}
}

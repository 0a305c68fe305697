//go:build unix

package cli

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A playTerminal is the play command on a real pseudo-terminal.
type playTerminal struct {
	t      *testing.T
	cmd    *exec.Cmd
	keys   *os.File
	screen *bufio.Reader
}

func playStart(t *testing.T, args ...string) *playTerminal {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // so that a hang is a failure
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "makerbreaker", append([]string{"play"}, args...)...)
	terminal, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = terminal.Close() })
	return &playTerminal{t, cmd, terminal, bufio.NewReader(terminal)}
}

// press types keys, and reads the screen up to each of the texts in turn.
func (p *playTerminal) press(keys string, texts ...string) {
	p.t.Helper()
	if _, err := p.keys.WriteString(keys); err != nil {
		p.t.Fatal(err)
	}
	var seen strings.Builder
	for _, text := range texts {
		for !strings.HasSuffix(seen.String(), text) {
			b, err := p.screen.ReadByte()
			if err != nil {
				p.t.Fatalf("after %q there is no %q in:\n%s", keys, text, &seen)
			}
			seen.WriteByte(b)
		}
	}
}

func (p *playTerminal) wantStatus(want int) {
	p.t.Helper()
	go func() { _, _ = p.screen.Discard(1 << 20) }() // some systems wait for the screen to be read
	if err := p.cmd.Wait(); p.cmd.ProcessState.ExitCode() != want {
		p.t.Errorf("got %v, want exit status %d", err, want)
	}
}

func TestPlayTwoPeople(t *testing.T) {
	p := playStart(t, "--game", "switching", "--graph", "cut-or-connect")
	p.press("", "S ----- A", "Turn 1, Connector> ")
	p.press("as\r", "S ##### A", "Turn 2, Cutter> ")
	p.press("SA\r", "already taken", "Turn 2, Cutter> ")
	p.press("ST\r", "not an edge", "Turn 2, Cutter> ")
	p.press("AC\r", "A   x   C", "Turn 3, Connector> ")
	p.press("undo\r", "Took back -AC", "A ----- C", "Turn 2, Cutter> ")
	p.press("−BX\x7fE\r", "Turn 3, Connector> ")
	p.press("AD\rDT\rDF\r", "Turn 6, Cutter> ")
	p.press("hint\r", "Hint: FT wins", "Turn 6, Cutter> ")
	p.press("ET\rFT\r", "Connector wins on turn 7", "S–A–D–F–T", "Log: +SA -BE +AD -DT +DF -ET +FT", "Swap roles and play again? [y/N] ")
	p.press("y\r", "Connector (+): player 2", "Turn 1, Connector> ")
	p.press("quit\r")
	p.wantStatus(0)
}

// Cutter wins this board, so Lehman's strategy must beat any order of claims.
func TestPlayAgainstLehman(t *testing.T) {
	p := playStart(t, "--graph", "cut-or-connect", "--breaker", "lehman")
	p.press("", "Turn 1, Connector> ")
	p.press("SA\rAD\rDT\rSB\rBD\rDF\rFT\rAC\rCF\rBE\rET\r", "Cutter (lehman): -", "Cutter wins on turn", "reachable: S", "Swap roles")
	p.press("y\r", "Connector (+): lehman", "Turn 2, Cutter> ")
	p.press("\x04", "Log: +")
	p.wantStatus(0)
}

func TestPlayInterrupted(t *testing.T) {
	p := playStart(t, "--n", "5")
	p.press("", "Turn 1, Breaker> ")
	p.press("3 4\r", "Turn 2, Maker> ")
	p.press("\x03", "Log: -3-4")
	p.wantStatus(130)
}

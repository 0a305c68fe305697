package solution

import (
	"bufio"
	"io"
	"strings"
	"testing"
	"time"
)

func TestMeter(t *testing.T) {
	for rewrite, end := range map[bool]byte{false: '\n', true: 's'} {
		r, w := io.Pipe()
		m := startMeter(w, func() int64 { return 1234567 }, time.Millisecond, rewrite)
		m.Doing("b=3")
		in := bufio.NewReader(r)
		for seen := ""; !strings.Contains(seen, "b=3: 1,234,567 steps in "); {
			piece, err := in.ReadString(end)
			if err != nil {
				t.Fatal(err)
			}
			seen += piece
		}
		go func() {
			m.Stop()
			m.Stop()
			_ = w.Close() // closing a pipe cannot fail
		}()
		rest, err := io.ReadAll(in)
		if erased := strings.HasSuffix(string(rest), " \r"); err != nil || erased != rewrite {
			t.Errorf("rewrite=%v: the output ends with %q, error %v", rewrite, rest, err)
		}
	}
}

package solution

import (
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"
)

// A Meter shows that a search is still going: on a terminal in one line that it
// rewrites, and elsewhere in a new line now and then. How long is left cannot be known.
type Meter struct {
	task atomic.Value
	stop func()
}

// StartMeter starts to show the count that steps returns. A quick search shows nothing.
func StartMeter(w io.Writer, steps func() int64) *Meter {
	file, isFile := w.(*os.File)
	if isFile && term.IsTerminal(int(file.Fd())) {
		return startMeter(w, steps, time.Second, true)
	}
	return startMeter(w, steps, 10*time.Second, false)
}

func startMeter(w io.Writer, steps func() int64, every time.Duration, rewrite bool) *Meter {
	m := &Meter{}
	m.Doing("solving")
	done := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		start, ticker, width := time.Now(), time.NewTicker(every), 0
		defer ticker.Stop()
		// A failure to show progress must not stop the search, so none is checked.
		for {
			select {
			case <-done:
				if width > 0 {
					_, _ = fmt.Fprintf(w, "\r%*s\r", width, "")
				}
				return
			case <-ticker.C:
			}
			line := fmt.Sprintf("%s: %s steps in %s", m.task.Load(), humanize.Comma(steps()), time.Since(start).Round(time.Second))
			if rewrite {
				width = max(width, len(line))
				_, _ = fmt.Fprintf(w, "\r%-*s", width, line)
			} else {
				_, _ = fmt.Fprintln(w, line)
			}
		}
	})
	m.stop = sync.OnceFunc(func() {
		close(done)
		running.Wait()
	})
	return m
}

// Doing names the task from now on.
func (m *Meter) Doing(task string) { m.task.Store(task) }

// Stop erases the line, and writes no more. It may be called again.
func (m *Meter) Stop() { m.stop() }

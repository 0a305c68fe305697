// Package cli is the makerbreaker command line. It parses and wires; the work
// is done by sim, strategies and analysis. Each command has its own file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// An app is what every command may use of the world outside.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// args is the command line without the program's name.
	args []string
}

// commands holds a constructor for each subcommand; their files add to it.
var commands []func(*app) *cobra.Command

// Main runs the command line and exits.
func Main() {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		cancel(interruption{<-signals})
		signal.Stop(signals) // a second signal kills at once
	}()
	a := &app{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, args: os.Args[1:]}
	os.Exit(a.run(ctx))
}

// run executes the command line and returns the exit status.
func (a *app) run(ctx context.Context) (status int) {
	defer func() {
		if p := recover(); p != nil {
			a.notef("makerbreaker: internal error: %v; please report it with the command that you ran", p)
			status = 1
		}
	}()
	root := &cobra.Command{
		Use:           "makerbreaker",
		Short:         "Play biased Maker-Breaker games and find where the winner changes",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	root.SetArgs(append([]string{}, a.args...))
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)

	err := root.ExecuteContext(ctx)
	var stop interruption
	switch {
	case err == nil:
		return 0
	case errors.As(context.Cause(ctx), &stop):
		if !errors.Is(err, context.Canceled) && !errors.Is(err, stop) {
			a.notef("makerbreaker: %v", err)
		}
		return stop.status()
	}
	a.notef("makerbreaker: %v", err)
	if !started || errors.As(err, new(usageError)) {
		return 2
	}
	return 1
}

// notef writes a line to standard error.
func (a *app) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(a.stderr, format+"\n", args...) // nowhere is left to report a failure
}

// A usageError is the user's to mend, and gives exit status 2.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// usagef returns a usageError.
func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// An interruption is the cause of a context that a signal cancelled.
type interruption struct{ signal os.Signal }

func (i interruption) Error() string { return "interrupted" }

func (i interruption) status() int {
	if i.signal == syscall.SIGTERM {
		return 143
	}
	return 130
}

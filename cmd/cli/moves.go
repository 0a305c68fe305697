package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"makerbreaker/cmd/internal/movelog"
	"makerbreaker/cmd/internal/text"
	"makerbreaker/sim"
)

// readMoves returns the position after the moves given by --moves: a log, a
// file that holds one, or "-" for standard input.
func (a *app) readMoves(ctx context.Context, m sim.Match, typed string) (*movelog.Position, error) {
	log, name, err := movelog.Source(typed, a.stdin)
	if err != nil {
		return nil, usagef("--moves: %w", err)
	}
	position := movelog.New(m)
	notes, err := position.Read(ctx, log)
	if err == nil && name != "" && len(position.Moves()) == 0 {
		notes = append(notes, "there are no moves in it")
	}
	name = cmp.Or(name, "--moves")
	for _, note := range notes {
		a.notef("%s: %s", name, note)
	}
	if errors.As(err, new(*movelog.Error)) {
		return nil, usagef("%s: %w", name, err)
	}
	return position, err
}

// addGameFormat adds --format to a command that prints one game.
func addGameFormat(cmd *cobra.Command, more ...string) *string {
	choices := append([]string{"table", "json"}, more...)
	format := cmd.Flags().String("format", "table", "the `FORMAT` of the output: "+strings.Join(choices, ", "))
	completeWith(cmd, "format", choices...)
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if *format, err = text.Choose("format", *format, choices); err != nil {
			return usagef("--format: %w", err)
		}
		return nil
	}
	return format
}

// timeFlag is a flag for a length of time; a bare number is in seconds.
type timeFlag time.Duration

func (t *timeFlag) Type() string { return "duration" }

func (t *timeFlag) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

func (t *timeFlag) Set(typed string) error {
	typed = strings.ToLower(strings.ReplaceAll(typed, " ", ""))
	value, err := time.ParseDuration(typed)
	if err != nil {
		value, err = time.ParseDuration(typed + "s")
	}
	if err != nil || value <= 0 {
		return errors.New("give a length of time such as 500ms, 10s or 2m")
	}
	*t = timeFlag(value)
	return nil
}

func addMoveTimeoutFlag(cmd *cobra.Command, timeout *time.Duration) {
	cmd.Flags().Var((*timeFlag)(timeout), "move-timeout", "the longest `TIME` that an exec: strategy may take over a turn (default 10s)")
}

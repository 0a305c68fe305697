package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"makerbreaker/cmd/internal/table"
	"makerbreaker/cmd/internal/text"
)

// A tableFormat is the --format flag of a command that prints a table.
type tableFormat struct {
	name    string
	choices []string
}

// addTableFormat adds --format with the choices table, csv, json and any more.
func addTableFormat(cmd *cobra.Command, more ...string) *tableFormat {
	f := &tableFormat{choices: append([]string{"table", "csv", "json"}, more...)}
	cmd.Flags().StringVar(&f.name, "format", "table", "the `FORMAT` of the output: "+strings.Join(f.choices, ", "))
	completeWith(cmd, "format", f.choices...)
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if f.name, err = text.Choose("format", f.name, f.choices); err != nil {
			return usagef("--format: %w", err)
		}
		return nil
	}
	return f
}

// printTable writes t to standard output, and its notes to standard error.
func (a *app) printTable(t table.Table, format string) error {
	if err := t.Write(a.stdout, format); err != nil {
		return err
	}
	for _, note := range t.Notes {
		a.notef("note: %s", note)
	}
	return nil
}

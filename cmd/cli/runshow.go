package cli

import (
	"context"
	"fmt"
	"slices"

	"makerbreaker/analysis"
	"makerbreaker/cmd/internal/plan"
	"makerbreaker/cmd/internal/results"
	"makerbreaker/cmd/internal/table"
	"makerbreaker/sim"
	"makerbreaker/sim/store"
	"makerbreaker/sim/sweep"
)

// A runLine is a line of cells, with the bias that varies along it at 0.
type runLine struct {
	cell     sim.Cell
	versions sim.Versions
}

// runLines returns the lines that jobs play along each axis. A fixed grid runs
// along b, unless it has one b and several m.
func runLines(jobs []sweep.Job) map[sim.Axis]map[runLine]bool {
	cells := map[sim.Cell]int{} // on each line
	for _, job := range jobs {
		if cell := job.Match.Cell(); job.Search == nil {
			cells[sim.OverB.With(cell, 0)]++
			cells[sim.OverM.With(cell, 0)]++
		}
	}
	lines := map[sim.Axis]map[runLine]bool{sim.OverB: {}, sim.OverM: {}}
	for _, job := range jobs {
		cell, over := job.Match.Cell(), job.Over
		if job.Search == nil {
			if over = sim.OverB; cells[sim.OverB.With(cell, 0)] == 1 && cells[sim.OverM.With(cell, 0)] > 1 {
				over = sim.OverM
			}
		}
		lines[over][runLine{over.With(cell, 0), job.Match.Versions()}] = true
	}
	return lines
}

// showRun prints the breaking points of the plan's lines, from every game that
// the folder has of them. A line of one cell has none, and gets its win rate.
func (a *app) showRun(ctx context.Context, p *plan.Plan) error {
	stored, err := store.Open(ctx, []string{p.Out}, nil)
	if err != nil {
		return err
	}
	var tables []table.Table
	var lone []sim.Tally
	lines, searches := runLines(p.Jobs), stored.Searches()
	for _, over := range []sim.Axis{sim.OverB, sim.OverM} {
		lineOf := func(t sim.Tally) runLine { return runLine{over.With(t.Cell, 0), t.Versions} }
		tallies := slices.DeleteFunc(stored.Tallies(), func(t sim.Tally) bool { return !lines[over][lineOf(t)] })
		weight := map[runLine]int{} // of cells and searches
		for _, t := range tallies {
			weight[lineOf(t)]++
		}
		for _, s := range searches {
			weight[runLine{s.Line, s.Versions}]++
		}
		var crossed []sim.Tally
		for _, t := range tallies {
			if weight[lineOf(t)] == 1 {
				lone = append(lone, t)
			} else {
				crossed = append(crossed, t)
			}
		}
		if thresholds := analysis.Thresholds(crossed, searches, over); len(thresholds) > 0 {
			tables = append(tables, results.Thresholds(thresholds))
		}
	}
	if len(lone) > 0 {
		tables = append(tables, results.Summary(analysis.Summarize(lone, searches)))
	}
	for i, t := range tables {
		if i > 0 {
			if _, err := fmt.Fprintln(a.stdout); err != nil {
				return err
			}
		}
		if err := t.Write(a.stdout, "table"); err != nil {
			return err
		}
	}
	return nil
}

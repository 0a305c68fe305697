package results

import (
	"slices"

	"makerbreaker/analysis"
	"makerbreaker/cmd/internal/table"
	"makerbreaker/sim"
)

// NoThresholds returns the table of breaking points along a bias, with no rows.
func NoThresholds(over sim.Axis) table.Table {
	return table.Table{Columns: Thresholds([]analysis.Threshold{{Over: over}}).Columns}
}

// Thresholds returns the table of breaking points, with advice in its notes.
func Thresholds(thresholds []analysis.Threshold) table.Table {
	if len(thresholds) == 0 {
		return NoThresholds(sim.OverB)
	}
	var t table.Table
	var advice remarks
	clash := versionsClash(thresholds, identifyThreshold)
	for _, th := range thresholds {
		point := ranged("threshold", "ci_", "breaking "+string(th.Over), analysis.Range{Estimate: th.Estimate, Low: th.Low, High: th.High})
		point[0].Cell = breakingPoint(th)
		stopped := word("stopped", "stopped", table.Show, th.Stopped)
		if th.Stopped == "" {
			// Programs know three words, of which this one means "short of the precision".
			stopped.Cell = table.Cell{Value: "cap", Text: "unfinished"}
		}
		t.Add(slices.Concat(
			names(th.Line),
			[]table.Field{number("n", "n", table.Int(th.Line.N)), fixedBias(th.Line, th.Over)},
			point,
			[]table.Field{
				number(string(th.Over)+"_maker", "", optional(th.MakerAt)),
				number(string(th.Over)+"_breaker", "", optional(th.BreakerAt)),
				word("status", "status", table.Show, string(th.Status)),
				stopped,
				number("trials", "games", table.Int(th.Trials)),
			},
			versions(th.Versions, clash))...)
		if remark := th.Advice(); remark != "" {
			advice.add(pairName(th.Line), th.Line.N, remark)
		}
	}
	t.Notes = advice.notes()
	return t
}

// ForPaper drops from a table of thresholds what a paper has no use for: how
// the run stopped, and the status unless it is ever other than "ok".
func ForPaper(t table.Table) table.Table {
	t.Columns = slices.Clone(t.Columns)
	for i, c := range t.Columns {
		if c.Name == "stopped" || c.Name == "status" &&
			!slices.ContainsFunc(t.Rows, func(row []table.Cell) bool { return row[i].Text != string(analysis.OK) }) {
			t.Columns[i].Heading = ""
		}
	}
	return t
}

// optional returns a cell that is empty if bias is 0.
func optional(bias int) table.Cell {
	if bias == 0 {
		return table.Cell{}
	}
	return table.Int(bias)
}

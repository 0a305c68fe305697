package figures

import (
	"bytes"
	"encoding/csv"
	"math"
	"slices"
	"strconv"
	"testing"

	"makerbreaker/sim"
)

var version1 = sim.Versions{Engine: "1", Maker: "1", Breaker: "1"}

func testCell(game, maker, breaker string, n int) sim.Cell {
	return sim.Cell{Game: game, Board: sim.CompleteBoard, Maker: maker, Breaker: breaker, First: sim.Breaker, N: n, M: 1, B: 1}
}

// falling returns a line of cells from b on, with so many wins in 1000 games each.
func falling(cell sim.Cell, b int, wins ...int64) []sim.Tally {
	var tallies []sim.Tally
	for i, w := range wins {
		cell.B = b + i
		tallies = append(tallies, sim.Tally{Cell: cell, Versions: version1, Trials: 1000, Wins: w})
	}
	return tallies
}

// step returns a line whose breaking point is b + 1/2.
func step(cell sim.Cell, b int) []sim.Tally { return falling(cell, b, 1000, 0) }

// withGames gives tallies their games. Maker's i-th win takes n + i%100 rounds.
func withGames(tallies ...[]sim.Tally) Data {
	data := Data{Tallies: slices.Concat(tallies...)}
	data.Blocks = func(visit func(sim.Block) error) error {
		for _, t := range data.Tallies {
			block := sim.Block{Cell: t.Cell, Versions: t.Versions, Outcomes: make([]sim.Outcome, t.Trials)}
			for i := range t.Wins {
				block.Outcomes[i] = sim.Outcome{MakerWon: true, Rounds: int32(t.Cell.N) + int32(i%100), RoundsExact: true}
			}
			if err := visit(block); err != nil {
				return err
			}
		}
		return nil
	}
	return data
}

// A record is a row of a figure's CSV, by column name.
type record map[string]string

// number is NaN for an empty field.
func (r record) number(column string) float64 {
	value, err := strconv.ParseFloat(r[column], 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

// plotted returns the rows of a figure's CSV that have a role.
func plotted(t *testing.T, data Data, options Options, role string) []record {
	t.Helper()
	figure, err := Plot(data, options)
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(figure.CSV())).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var records []record
	for _, row := range rows[1:] {
		r := record{}
		for i, name := range rows[0] {
			r[name] = row[i]
		}
		if r["role"] == role {
			records = append(records, r)
		}
	}
	return records
}

// column returns the different values in a column, in the order in which they come.
func column(records []record, name string) []string {
	var values []string
	for _, r := range records {
		if !slices.Contains(values, r[name]) {
			values = append(values, r[name])
		}
	}
	return values
}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-9*max(1, math.Abs(want)) }

package analysis

import (
	_ "embed" // for perfect.csv
	"fmt"
	"strconv"
	"strings"

	"makerbreaker/sim"
)

// perfectTable has the columns game, n, m, first and largest_b: the largest b
// at which Maker wins on K_n under perfect play, or 0 if there is none.
//
//go:embed perfect.csv
var perfectTable string

// PerfectPlay returns the breaking point of perfect play in the line's game,
// whatever its strategies, if it is known: for small complete graphs, and along
// m for the box game with even boxes and b = 1. A largest winning bias b* is
// given as b* + 1/2, and a smallest winning m* as m* - 1/2.
func PerfectPlay(line sim.Cell, over sim.Axis) (point float64, known bool) {
	s := settingOf(line)
	if over == sim.OverM {
		if s.kind != "box" || s.B != 1 || s.k < 2 || s.N < s.k {
			return 0, false
		}
		return float64(boxBias(s.k, s.N, s.First)) - 0.5, true
	}
	if s.kind == "" {
		return 0, false
	}
	game := s.Game
	if s.kind == "triangle" {
		game = s.kind
	}
	key := fmt.Sprintf("%s,%d,%d,%s,", game, s.N, s.M, s.First)
	for row := range strings.FieldsSeq(perfectTable) {
		if text, found := strings.CutPrefix(row, key); found {
			largest, err := strconv.Atoi(text)
			return float64(largest) + 0.5, err == nil
		}
	}
	return 0, false
}

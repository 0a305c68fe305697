package analysis

import (
	"strconv"
	"strings"
	"testing"

	"makerbreaker/sim"
	"makerbreaker/sim/solve"
)

// TestPerfectTableAgreesWithTheSolver solves every row of perfect.csv up to
// n = 8 again. Larger boards take too long; check those with "solve --b auto".
func TestPerfectTableAgreesWithTheSolver(t *testing.T) {
	for _, text := range strings.Fields(perfectTable)[1:] {
		f := strings.Split(text, ",")
		l := truthRow{"game": f[0], "n": f[1], "m": f[2], "first": f[3]}.line()
		if l.N > 8 {
			continue
		}
		game, err := sim.NewGame(l.Game, l.N, nil)
		if err != nil {
			t.Fatal(err)
		}
		solver := solve.Solver{Workers: 1, Memory: 1 << 24}
		bounds, err := solver.LargestBias(t.Context(), game, l.M, l.First, nil)
		if err != nil {
			t.Fatal(err)
		}
		point, known := PerfectPlay(l, sim.OverB)
		if game.Name() != f[0] || strconv.Itoa(bounds.MakerWins) != f[4] || !known || point != float64(bounds.BreakerWins)-0.5 {
			t.Errorf("%s: PerfectPlay gives %v, and the solver %+v", text, point, bounds)
		}
	}
}

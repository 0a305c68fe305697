package analysis

import (
	"math"

	"makerbreaker/analysis/internal/portable"
	"makerbreaker/sim"
)

// startingBias guesses the breaking point of a line. A poor guess costs a few
// games and nothing else, so it may lean on what has only been observed.
func startingBias(line sim.Cell, over sim.Axis) float64 {
	s := settingOf(line)
	if over == sim.OverM {
		switch {
		case s.kind == "box" && s.B == 1 && s.k > 1:
			return float64(boxBias(s.k, s.N, s.First))
		case s.randomMaker() == s.randomBreaker():
			return max(1, float64(s.B)/s.biasRatio())
		}
		return 1
	}
	return max(1, float64(s.M)*s.biasRatio())
}

// biasRatio guesses b/m at the breaking point.
func (s setting) biasRatio() float64 {
	n := float64(max(s.N, 2))
	logN := portable.Log(n)
	switch {
	case s.spanning() && s.randomMaker() && s.randomBreaker():
		return n / (logN + float64(float64(s.degree()-1)*portable.Log(1+logN)) + 0.5)
	case s.spanning() && s.randomMaker():
		return 1
	case s.spanning() && s.randomBreaker():
		return 0.49 * n / s.edgesPerVertex()
	case s.spanning() && s.Breaker == "chvatal-erdos" && s.degree() == 1:
		return max(1, 0.98*float64(isolatingBias(s.N)))
	case s.spanning():
		return n / (logN + float64(float64(s.degree()-1)*portable.Log(1+logN)) + 0.6)
	case s.cliques() && s.k > s.r && s.randomMaker() && s.randomBreaker():
		// The bias at which Maker expects ln 2 cliques.
		return max(1, portable.Exp(portable.Log(min(1e300, choose(s.N, s.k))/math.Ln2)/choose(s.k, s.r)))
	case s.kind == "triangle":
		return 1.5 * math.Sqrt(n)
	case s.kind == "clique" && s.r == 2:
		return portable.Exp(2 * logN / float64(s.k+1))
	}
	return 1
}

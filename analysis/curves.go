package analysis

import (
	"fmt"
	"math"
	"strconv"

	"makerbreaker/sim"
)

// A Curve is a breaking point as a function of n, from theory. Most give only
// the order of growth or the limit, and lie far from the truth at small n.
type Curve struct {
	// Name is the formula as plain text, such as "n/ln n", "√(8n/3)" or
	// "n^(2/5)". Curves of the same name are the same curve.
	Name string
	At   func(n float64) float64
}

// Curves returns the curves against which a line's game and pair of strategies
// are judged, or none if theory has none. The first is the scale by which to
// divide the breaking point. The line's own n is ignored.
func Curves(line sim.Cell, over sim.Axis) []Curve {
	s := settingOf(line)
	switch {
	case over == sim.OverM:
		return s.curvesOverM()
	case s.spanning():
		return s.spanningCurves()
	case s.cliques() && s.k > s.r:
		return s.cliqueCurves()
	}
	return nil
}

func (s setting) curvesOverM() []Curve {
	switch {
	case s.kind == "box" && s.B == 1 && s.k > 1:
		name := fmt.Sprintf("f(%d,m) = n", s.k)
		if s.First == sim.Maker {
			name = fmt.Sprintf("f(%d,m) + m = n", s.k)
		}
		return []Curve{{name, func(n float64) float64 { return float64(boxBias(s.k, int(math.Round(n)), s.First)) - 0.5 }}}
	case s.spanning() && s.B == 1 && s.randomMaker() && !s.randomBreaker():
		return []Curve{{"ln ln n", func(n float64) float64 { return math.Log(math.Log(n)) }}}
	case s.spanning() && s.randomMaker() && s.randomBreaker():
		return []Curve{{times(s.B, "(ln n)/n"), func(n float64) float64 { return float64(s.B) * math.Log(n) / n }}}
	}
	return nil
}

func (s setting) spanningCurves() []Curve {
	m := float64(s.M)
	switch {
	case s.randomMaker() && !s.randomBreaker():
		return nil // she needs a growing m even against b = 1
	case !s.randomMaker() && s.randomBreaker():
		// The bias that leaves Maker just the edges of one winning set.
		divisor := int(2 * s.edgesPerVertex())
		common := gcd(s.M, divisor)
		name := times(s.M/common, "n")
		if divisor > common {
			name += "/" + strconv.Itoa(divisor/common)
		}
		return []Curve{{name, func(n float64) float64 { return m * n / float64(divisor) }}}
	}
	return []Curve{logCurve(s.M)}
}

func logCurve(m int) Curve {
	return Curve{times(m, "n/ln n"), func(n float64) float64 { return float64(m) * n / math.Log(n) }}
}

func (s setting) cliqueCurves() []Curve {
	switch {
	case s.randomMaker() && s.randomBreaker():
		// Maker expects a constant number of cliques. For graphs, n^(2/(k-1)).
		return []Curve{power(s.M, s.k, int(min(1e9, choose(s.k, s.r))))}
	case s.randomBreaker() || s.M != 1 || s.r != 2:
		return nil
	case s.kind == "triangle" && !s.randomMaker():
		return []Curve{
			power(1, 1, 2),
			{"√(2n+2) − 5/2", func(n float64) float64 { return math.Sqrt(2*n+2) - 2.5 }},
			{"√(8n/3)", func(n float64) float64 { return math.Sqrt(8 * n / 3) }},
			{"2√n", func(n float64) float64 { return 2 * math.Sqrt(n) }},
		}
	}
	return []Curve{power(1, 2, s.k+1)}
}

// power returns the curve factor·n^(p/q).
func power(factor, p, q int) Curve {
	common := gcd(p, q)
	p, q = p/common, q/common
	name := fmt.Sprintf("n^(%d/%d)", p, q)
	switch {
	case p == q:
		name = "n"
	case p == 1 && q == 2:
		name = "√n"
	}
	return Curve{times(factor, name), func(n float64) float64 { return float64(factor) * math.Pow(n, float64(p)/float64(q)) }}
}

func times(factor int, formula string) string {
	if factor == 1 {
		return formula
	}
	return strconv.Itoa(factor) + formula
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

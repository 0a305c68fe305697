package analysis

import (
	"math"
	"sort"

	"makerbreaker/sim"
)

// Guarantees returns proved bounds on the breaking point of perfect play at the
// line's n, whatever its strategies. If Maker is proved to win at b = 83 and
// Breaker at b = 180, they are 83.5 and 179.5. An end with no proof is
// infinite. The proofs are for K_n and m = 1; docs/statistics.md lists them.
func Guarantees(line sim.Cell, over sim.Axis) (low, high float64) {
	s := settingOf(line)
	makerWins, breakerWins := 0, 0
	switch {
	case over != sim.OverB || s.M != 1 || s.N < 2:
	case s.spanning():
		if s.kind == "connectivity" || s.kind == "min-degree" && s.k == 1 {
			makerWins = max(componentBias(s.N), dangerBias(s.N))
		}
		// A matching on an odd number of vertices can spare an isolated one.
		if s.First == sim.Breaker && (s.kind != "perfect-matching" || s.N%2 == 0) {
			breakerWins = isolatingBias(s.N)
		}
	case s.cliques() && s.r == 2 && s.k >= 3:
		if s.k == 3 {
			makerWins = starBias(s.N)
		}
		breakerWins = blockingBias(s.N) // every larger clique holds a triangle
	}
	low, high = math.Inf(-1), math.Inf(1)
	if makerWins > 0 {
		low = float64(makerWins) + 0.5
	}
	if breakerWins > 0 {
		high = float64(breakerWins) - 0.5
	}
	return low, high
}

// largestBias returns the largest b in 1..n at which holds is true, or 0. It
// must be true of all smaller b too.
func largestBias(n int, holds func(b int) bool) int {
	return sort.Search(n, func(i int) bool { return !holds(i + 1) })
}

// componentBias returns the largest b at which Theorem 3.2 of Chvátal and Erdős
// lets Maker connect K_n: 2b·H(n) < ⌈n/2⌉.
func componentBias(n int) int {
	return largestBias(n, func(b int) bool { return 2*float64(b)*harmonic(n) < float64((n+1)/2) })
}

// dangerBias returns the largest b at which the Maker of Gebauer and Szabó is
// sure to connect K_n: the sum of (b + min(b, j-1))/j over j < n is below n-s,
// where s is the largest number up to n/2 with s(n-s) ≤ b(n-1).
func dangerBias(n int) int {
	return largestBias(n, func(b int) bool {
		s := largestBias(n/2, func(s int) bool { return s*(n-s) <= b*(n-1) })
		early := min(b+1, n-1) // the terms in which j-1 is the minimum
		sum := float64(b)*(2*harmonic(n-1)-harmonic(early)) + float64(early) - harmonic(early)
		return sum < float64(n-s)-1e-9 // equality must not pass by rounding
	})
}

// isolatingBias returns the smallest b at which Breaker, moving first, is sure
// to isolate a vertex of K_n by a clique of K vertices and then the box game:
// K(n-K) ≤ f(K,b), where K = min(⌊(b+3)/2⌋, ⌊(n+4)/3⌋).
func isolatingBias(n int) int {
	return 1 + largestBias(n, func(b int) bool {
		k := min((b+3)/2, (n+4)/3)
		return k*(n-k) > boxItems(k, b)
	})
}

// starBias returns the largest b at which a star is sure to give Maker a
// triangle: (b+1)(b+4) < 2n.
func starBias(n int) int {
	return largestBias(n, func(b int) bool { return (b+1)*(b+4) < 2*n })
}

// blockingBias returns the smallest b at which Breaker is sure to stop every
// triangle: n ≤ (⌊b/2⌋+1)² + 1.
func blockingBias(n int) int {
	return 1 + largestBias(n, func(b int) bool { return n > (b/2+1)*(b/2+1)+1 })
}

// boxItems is f(k,m) of Chvátal and Erdős: the most items in k boxes of
// near-equal size with which Maker, claiming m a turn and moving second, wins.
func boxItems(k, m int) int {
	f := 0
	for boxes := 2; boxes <= k; boxes++ {
		f += m
		f += f / (boxes - 1)
	}
	return f
}

// boxBias returns the smallest m at which Maker wins the (m:1) game on n items
// in k ≥ 2 boxes of near-equal size.
func boxBias(k, n int, first sim.Side) int {
	return 1 + largestBias(n, func(m int) bool {
		if first == sim.Maker {
			return n > boxItems(k, m)+m
		}
		return n > boxItems(k, m)
	})
}

// harmonic returns 1 + 1/2 + ... + 1/n.
func harmonic(n int) float64 {
	if x := float64(n); n > 1000 {
		const eulerGamma = 0.5772156649015329
		return math.Log(x) + eulerGamma + 1/(2*x) - 1/(12*x*x)
	}
	sum := 0.0
	for j := n; j >= 1; j-- {
		sum += 1 / float64(j)
	}
	return sum
}

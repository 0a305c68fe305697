// Package boxes decides the box game by rule, at any size, for package solve.
//
// Breaker does best to destroy the smallest boxes. If Maker is to win after r of
// his turns, only the rb+1 smallest boxes matter, and she does best to level them:
// to claim always from a largest. That keeps the total of the t largest as low as
// any play can, for every t at once, and destroying the smallest keeps it so. For
// b = 1 and even boxes this is Theorem 2.1 of Chvátal and Erdős, "Biased
// positional games" (1978).
package boxes

import (
	"sort"

	"makerbreaker/sim"
)

// A Rule decides positions. The zero value is ready, and reuses its memory.
type Rule struct {
	// sums[i] is the total of the i smallest boxes.
	sums []int
	// limits[t] is the largest total of tb+1 even boxes with which Maker wins, moving first.
	limits []int
}

// Target returns the least j such that Maker wins by levelling the j smallest
// boxes, or 0 if Breaker wins. sizes lists, in increasing order, the free elements of
// each box that Breaker has not touched. It is side's turn, with left claims to go.
func (r *Rule) Target(sizes []int, m, b int, side sim.Side, left int) int {
	if len(sizes) > 0 && sizes[0] == 0 {
		return 1
	}
	destroyed := 0
	if side == sim.Breaker {
		destroyed, left = min(left, len(sizes)), m
		sizes = sizes[destroyed:]
	}
	r.sums = append(r.sums[:0], 0)
	for i, size := range sizes {
		r.sums = append(r.sums, r.sums[i]+size)
	}
	total := r.sums[len(sizes)]
	m, left = min(m, total), min(left, total)
	r.limits = append(r.limits[:0], m)
	for turns := 0; turns*b < len(sizes); turns++ {
		if r.levellingWins(sizes[:turns*b+1], m, b, left) {
			return destroyed + turns*b + 1
		}
		count, limit := turns*b+1, r.limits[turns]
		r.limits = append(r.limits, min(limit+limit/count*b+m, total))
	}
	return 0
}

// levellingWins reports whether Maker, to move, empties the last box to survive.
func (r *Rule) levellingWins(sizes []int, m, b, left int) bool {
	count := len(sizes)
	turns := (count - 1) / b
	// cost is the number of claims that bring the boxes from i on down to the size of box i.
	cost := func(i int) int { return r.sums[count] - r.sums[i] - (count-i)*sizes[i] }
	// Until this turn, Breaker destroys only boxes that Maker has not claimed from.
	turn := sort.Search(turns, func(t int) bool { return cost((t+1)*b-1) <= left+t*m })
	claims := left + turn*m
	if turn == turns {
		return sizes[count-1] <= claims
	}
	// The boxes from first on are now even, and the largest of them survive.
	first := turn*b + sort.Search(b, func(i int) bool { return cost(turn*b+i) <= claims })
	total, even := r.sums[count]-r.sums[first]-claims, count-first
	survivors := count - (turn+1)*b
	return total <= 0 || total/even*survivors+min(total%even, survivors) <= r.limits[turns-turn-1]
}

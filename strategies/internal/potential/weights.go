package potential

import (
	"math"
	"math/bits"

	"makerbreaker/sim"
)

// weights holds a weight for each element and finds the heaviest. Most changes
// lower a weight, so an upper bound on each block of elements costs them nothing
// and lets a search pass over most blocks.
type weights struct {
	of []int64
	// bound[i] is at least the weight of any element e with e>>shift = i.
	bound []int64
	shift uint
}

// removed is so low that no later change brings a claimed element back to 0.
const removed = math.MinInt64 / 2

func newWeights(size int) weights {
	shift := uint(bits.Len(uint(size))) / 2
	return weights{of: make([]int64, size), bound: make([]int64, (size+1<<shift-1)>>shift), shift: shift}
}

func (w *weights) reset() {
	clear(w.of)
	w.forgetBounds()
}

// forgetBounds must follow any rise that did not go through add.
func (w *weights) forgetBounds() {
	for i := range w.bound {
		w.bound[i] = math.MaxInt64
	}
}

func (w *weights) add(e int, change int64) {
	if w.of[e] += change; change > 0 {
		w.bound[e>>w.shift] = max(w.bound[e>>w.shift], w.of[e])
	}
}

func (w *weights) remove(e int) { w.of[e] = removed }

func (w *weights) block(i int) []int64 { return w.of[i<<w.shift : min((i+1)<<w.shift, len(w.of))] }

// heaviest returns an element of the greatest weight. Among ties it takes the
// first block that has one, from a random block on, and there a uniform one.
func (w *weights) heaviest(r *sim.Rand) int {
	best, where := int64(math.MinInt64), 0
	i := r.IntN(len(w.bound))
	for range w.bound {
		if w.bound[i] > best {
			top := int64(math.MinInt64)
			for _, weight := range w.block(i) {
				top = max(top, weight)
			}
			if w.bound[i] = top; top > best {
				best, where = top, i
			}
		}
		if i++; i == len(w.bound) {
			i = 0
		}
	}
	chosen, ties := 0, 0
	for offset, weight := range w.block(where) {
		if weight == best {
			if ties++; r.IntN(ties) == 0 {
				chosen = offset
			}
		}
	}
	return where<<w.shift + chosen
}

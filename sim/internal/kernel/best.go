package kernel

import (
	"math"
	"math/bits"
)

const blockSize = 64

// A Ranker finds the greatest of many sums, and its ties.
type Ranker struct {
	// hits lists, in order, the blocks of values that hold a tie.
	hits []hit
	// peaks holds eight partial maxima for each block, so that the assembly
	// need look again only at blocks that reach the greatest.
	peaks [][8]int32
	// A short input is padded to one block here.
	paddedA, paddedB [blockSize]int32
}

// A hit marks the ties among the values from start on.
type hit struct {
	start int
	ties  uint64
}

// Prepare readies r for n values.
func (r *Ranker) Prepare(n int) {
	if blocks := n/blockSize + 1; blocks > len(r.hits) {
		r.hits, r.peaks = make([]hit, blocks), make([][8]int32, blocks)
	}
	for i := range blockSize {
		r.paddedA[i], r.paddedB[i] = 0, math.MinInt32
	}
}

// Best returns the greatest a[i]+b[i], which must be above math.MinInt32, and
// the number of i that reach it. Both slices have the prepared length.
func (r *Ranker) Best(a, b []int32) (best int32, count int) {
	if !useAssembly {
		return r.bestGo(a, b)
	}
	if len(a) < blockSize {
		copy(r.paddedA[:], a)
		copy(r.paddedB[:], b)
		a, b = r.paddedA[:], r.paddedB[:]
	}
	return bestAssembly(&a[0], &b[:len(a)][0], len(a), &r.peaks[0], &r.hits[0])
}

func (r *Ranker) bestGo(a, b []int32) (best int32, count int) {
	b, best = b[:len(a)], math.MinInt32
	hits := r.hits[:0]
	for i, x := range a {
		sum := x + b[i]
		if sum < best {
			continue
		}
		if sum > best {
			best, count, hits = sum, 0, hits[:0]
		}
		if start := i &^ (blockSize - 1); len(hits) == 0 || hits[len(hits)-1].start != start {
			hits = append(hits, hit{start: start})
		}
		hits[len(hits)-1].ties |= 1 << (i % blockSize)
		count++
	}
	return best, count
}

// Tie returns the index of tie number rank, from 0, among those that Best counted.
func (r *Ranker) Tie(rank int) int {
	if useAssembly {
		return tieAssembly(&r.hits[0], rank)
	}
	for i := 0; ; i++ {
		h := r.hits[i]
		if count := bits.OnesCount64(h.ties); rank >= count {
			rank -= count
			continue
		}
		for range rank {
			h.ties &= h.ties - 1
		}
		return h.start + bits.TrailingZeros64(h.ties)
	}
}

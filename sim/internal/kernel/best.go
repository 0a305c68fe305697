package kernel

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// TieBytes returns the length of the bit set that MarkBest needs for n values.
func TieBytes(n int) int { return (n + 63) / 64 * 8 }

// MarkBest returns the greatest a[i]+b[i] and the number of i that reach it,
// and sets exactly those bits of ties.
func MarkBest(a, b []int32, ties []byte) (best int32, count int) {
	b, ties = b[:len(a)], ties[:TieBytes(len(a))]
	whole := vectorLength(len(a))
	best = maxSumVector(a[:whole], b)
	for i := whole; i < len(a); i++ {
		best = max(best, a[i]+b[i])
	}
	count = markSumVector(a[:whole], b, best, ties)
	clear(ties[whole/8:])
	for i := whole; i < len(a); i++ {
		if a[i]+b[i] == best {
			ties[i/8] |= 1 << (i % 8)
			count++
		}
	}
	return best, count
}

// lowest is the greatest sum of no values.
const lowest = math.MinInt32

// Select returns the position of set bit number rank, from 0, in what MarkBest marked.
func Select(ties []byte, rank int) int {
	for i := 0; ; i += 8 {
		word := binary.LittleEndian.Uint64(ties[i:])
		if count := bits.OnesCount64(word); rank >= count {
			rank -= count
			continue
		}
		for range rank {
			word &= word - 1
		}
		return 8*i + bits.TrailingZeros64(word)
	}
}

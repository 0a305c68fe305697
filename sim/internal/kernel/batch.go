// Package kernel holds the referee's innermost loops. Each has a version in Go
// and, for processors with AVX2, one in assembly that gives the very same
// results, so the hardware never changes a game.
package kernel

import "math/bits"

// BatchSize is the number of candidate edges drawn at a time.
const BatchSize = 256

// MaxDrawN is the largest n for Draw, which makes each end from 16 random bits.
const MaxDrawN = 8192

// A Batch holds independent uniform edges of K_n, taken or not, for a player to try in turn.
type Batch struct {
	// Edge is the edge's number, Hi(Hi-1)/2 + Lo. A draw that had to be rejected
	// to stay unbiased has the number after the last edge, which is never free.
	Edge   [BatchSize]uint64
	Hi, Lo [BatchSize]uint32
	// Lanes is the state of four xoshiro256++ generators: word w of lane l is Lanes[4*w+l].
	Lanes [16]uint64
}

// drawGo fills the batch with edges of K_n. Each output of a lane gives two
// edges, and the lanes take turns.
func (b *Batch) drawGo(n int) {
	first, second := uint32(n), uint32(n-1)
	firstFloor, secondFloor := 1<<16%first, 1<<16%second
	rejected := first * second / 2
	put := func(i int, x uint32) {
		p, q := (x&0xffff)*first, (x>>16)*second
		hi, lo := max(p>>16, q>>16+1), min(p>>16, q>>16)
		edge := hi*(hi-1)/2 + lo
		if p&0xffff < firstFloor || q&0xffff < secondFloor {
			edge = rejected
		}
		i &= BatchSize - 1
		b.Edge[i], b.Hi[i], b.Lo[i] = uint64(edge), hi, lo
	}
	for lane := range 4 {
		s0, s1, s2, s3 := b.Lanes[lane], b.Lanes[4+lane], b.Lanes[8+lane], b.Lanes[12+lane]
		for i := 2 * lane; i < BatchSize; i += 8 {
			x := bits.RotateLeft64(s0+s3, 23) + s0
			s2, s3 = s2^s0, s3^s1
			s0, s1, s2, s3 = s0^s3, s1^s2, s2^s1<<17, bits.RotateLeft64(s3, 45)
			put(i, uint32(x))
			put(i+1, uint32(x>>32))
		}
		b.Lanes[lane], b.Lanes[4+lane], b.Lanes[8+lane], b.Lanes[12+lane] = s0, s1, s2, s3
	}
}

// claimGo tries the candidates from next on until k have been free or the batch
// ends. It marks those as taken and counts them in degree, without a branch on
// whether one was free. It returns the first untried candidate and the number claimed.
func (b *Batch) claimGo(next, k int, taken []uint64, degree []int32) (untried, claimed int) {
	for ; uint(next) < BatchSize && claimed < k; next++ {
		e := b.Edge[next]
		word := taken[e>>6]
		taken[e>>6] = word | 1<<(e&63)
		free := int32(^word >> (e & 63) & 1)
		degree[b.Hi[next]] += free
		degree[b.Lo[next]] += free
		claimed += int(free)
	}
	return next, claimed
}

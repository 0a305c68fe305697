package kernel

// MaxDrawN is the largest n for Draw, which makes each end from 16 random bits.
const MaxDrawN = 8192

// A Batch holds independent uniform edges of K_n, taken or not, for a player to try in turn.
type Batch struct {
	// Edge is the edge's number, Hi(Hi-1)/2 + Lo. A draw that had to be rejected
	// to stay unbiased has the number after the last edge, which is never free.
	Edge   [BatchSize]uint64
	Hi, Lo [BatchSize]uint32
	// Next is the first candidate that has not been tried.
	Next int

	// ahead counts the first candidates that already belong to the next batch.
	ahead int
	// bounds and floors hold the values for the two ends as 16-bit halves.
	bounds, floors, rejected uint32
}

// Discard uses up the batch, and anything drawn ahead for the next.
func (b *Batch) Discard() { b.Next, b.ahead = BatchSize, 0 }

// Draw fills the batch with edges of K_n, for n from 2 to MaxDrawN.
func (b *Batch) Draw(l *Lanes, n int) {
	// One end is below n and the other below n-1, so that they can be made to differ.
	first, second := uint32(n), uint32(n-1)
	bounds, floors, rejected := first|second<<16, 1<<16%first|1<<16%second<<16, first*second/2
	b.Next, b.bounds, b.floors, b.rejected = 0, bounds, floors, rejected
	if useAssembly {
		drawAssembly(b, l)
		b.ahead = 0
		return
	}
	l.fillGo(&b.Hi)
	for i := range BatchSize {
		p, q := (b.Hi[i]&0xffff)*first, (b.Hi[i]>>16)*second
		hi, lo := max(p>>16, q>>16+1), min(p>>16, q>>16)
		edge := hi*(hi-1)/2 + lo
		if p&0xffff < floors&0xffff || q&0xffff < floors>>16 {
			edge = rejected
		}
		b.Edge[i], b.Hi[i], b.Lo[i] = uint64(edge), hi, lo
	}
}

// Claim tries candidates until k have been free or the batch ends, and returns
// how many were. It marks those as taken and counts them in degree, without a
// branch on whether one was free. If Draw filled the batch, l may be its
// lanes, and some of the next Draw is then done on the way; otherwise l is nil.
func (b *Batch) Claim(l *Lanes, k int, taken []uint64, degree []int32) (claimed int) {
	if useAssembly {
		return k - claimAssembly(b, l, k, &taken[0], &degree[0])
	}
	next := b.Next
	for ; uint(next) < BatchSize && claimed < k; next++ {
		e := b.Edge[next]
		word := taken[e>>6]
		taken[e>>6] = word | 1<<(e&63)
		free := int32(^word >> (e & 63) & 1)
		degree[b.Hi[next]] += free
		degree[b.Lo[next]] += free
		claimed += int(free)
	}
	b.Next = next
	return claimed
}

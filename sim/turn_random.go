package sim

import (
	"math/bits"

	"makerbreaker/sim/internal/kernel"
)

// A sampler holds what ClaimRandom keeps between turns. On a roomy board it
// draws any element and rejects the taken ones; on a crowded one it draws from
// a pool of the free ones. Candidates are independent of the position, so those
// left over from one turn serve the next.
type sampler struct {
	batch kernel.Batch
	// next is the first unused candidate of batch.
	next   int
	seeded bool

	// pool holds every free element, and some that have been claimed since.
	pool   []int
	pooled bool
}

func (s *sampler) reset() { s.next, s.seeded, s.pooled = kernel.BatchSize, false, false }

// poolLimit returns the number of free elements at which a pool replaces
// rejection. On a large board it waits longer, to stay smaller than the bits.
func poolLimit(size int) int {
	return max(min(size/8, 1<<21), size/128)
}

// ClaimRandom claims k uniformly chosen free elements.
func (t *Turn) ClaimRandom(k int) {
	if !t.spend(k) {
		return
	}
	limit := poolLimit(t.game.size)
	for k > 0 && t.winner == Nobody {
		switch {
		case t.unplaced <= limit:
			t.placeElement(t.side, t.drawPooled())
			k--
		case t.side == Breaker && t.game.complete:
			k -= t.claimBatch(min(k, t.unplaced-limit))
			continue
		default:
			t.claimByRejection()
			k--
		}
		if k&0xfff == 0xfff {
			t.checkInterrupt()
		}
	}
}

func (t *Turn) claimByRejection() {
	if g := t.game; g.complete {
		for {
			hi, lo := t.Rand.edge(g.n)
			if e := edgeNumber(hi, lo); t.isUnplaced(e) {
				t.place(t.side, e, lo, hi)
				return
			}
		}
	}
	for {
		if e := t.Rand.IntN(t.game.size); t.isUnplaced(e) {
			t.placeElement(t.side, e)
			return
		}
	}
}

// isUnplaced is Free for a board that may be sparse.
func (b *Board) isUnplaced(e int) bool {
	if b.sparse != nil {
		_, taken := b.sparse[e]
		return !taken
	}
	return b.Free(e)
}

// drawPooled removes a uniformly chosen free element from the pool, filling it first if need be.
func (t *Turn) drawPooled() int {
	s := &t.sampler
	if !s.pooled {
		s.pool, s.pooled = resize(s.pool, poolLimit(t.game.size))[:0], true
		for i, word := range t.taken {
			for free := ^word; free != 0; free &= free - 1 {
				s.pool = append(s.pool, i*64+bits.TrailingZeros64(free))
			}
		}
	}
	for {
		i, last := t.Rand.IntN(len(s.pool)), len(s.pool)-1
		e := s.pool[i]
		s.pool[i], s.pool = s.pool[last], s.pool[:last]
		if t.Free(e) {
			return e
		}
	}
}

// claimBatch gives Breaker up to k edges of K_n from the current batch of
// candidates, and returns how many.
func (t *Turn) claimBatch(k int) (claimed int) {
	s := &t.sampler
	if s.next == kernel.BatchSize {
		t.refillBatch()
	}
	if t.inBulk() {
		s.next, claimed = s.batch.Claim(s.next, k, t.taken, t.degree[Breaker])
		t.unplaced -= claimed
		t.free -= claimed
		return claimed
	}
	for ; s.next < kernel.BatchSize && claimed < k && t.winner == Nobody; s.next++ {
		if e := int(s.batch.Edge[s.next]); t.Free(e) {
			t.place(Breaker, e, int(s.batch.Lo[s.next]), int(s.batch.Hi[s.next]))
			claimed++
		}
	}
	return claimed
}

func (t *Turn) refillBatch() {
	s, n := &t.sampler, t.game.n
	s.next = 0
	if n <= kernel.MaxDrawN {
		if !s.seeded {
			// Each lane's state is a hash of the game's stream, as its authors advise.
			for i := range s.batch.Lanes {
				s.batch.Lanes[i] = mix(t.Rand.Uint64())
			}
			s.seeded = true
		}
		s.batch.Draw(n)
		return
	}
	// A board this large waits on memory, not on the generator.
	t.checkInterrupt()
	for i := range s.batch.Edge {
		hi, lo := t.Rand.edge(n)
		s.batch.Edge[i], s.batch.Hi[i], s.batch.Lo[i] = uint64(edgeNumber(hi, lo)), uint32(hi), uint32(lo)
	}
}

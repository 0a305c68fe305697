package sim

import "math/bits"

// ClaimStar claims k free edges of K_n at v, those with the lowest-numbered far ends.
func (t *Turn) ClaimStar(v, k int) {
	if !t.spend(k) {
		return
	}
	if !t.game.complete || k > t.Degree(Nobody, v) {
		t.illegalf("%d has fewer than %d free edges of K_n", v, k)
	}
	w := int(t.cursor[v])
	if t.inBulk() {
		w, k = t.claimRow(v, w, k)
	}
	for ; k > 0 && t.winner == Nobody; w++ {
		if t.FreeEdge(v, w) {
			t.place(t.side, t.game.Edge(v, w), v, w)
			k--
		}
	}
	t.cursor[v] = int32(w)
}

// inBulk reports whether claims need no more than bits and degrees: they are
// Breaker's, on K_n, and nobody reads their order.
func (t *Turn) inBulk() bool { return t.side == Breaker && !t.logBreaker }

// claimRow gives Breaker up to k free edges from v to the vertices w, w+1, ...
// below v, a word at a time. It returns the next far end and the claims left.
func (t *Turn) claimRow(v, w, k int) (next, left int) {
	degree, row := t.degree[Breaker], edgeNumber(v, 0)
	for left = k; left > 0 && w < v; {
		word, shift := &t.taken[(row+w)>>6], (row+w)&63
		// Of the next span edges, all the free ones are wanted.
		span := min(left, v-w, 64-shift)
		claims := ^(*word >> shift) & (^uint64(0) >> ((64 - span) & 63))
		*word |= claims << shift
		for far := degree[w : w+span]; claims != 0; claims &= claims - 1 {
			far[bits.TrailingZeros64(claims)]++
			left--
		}
		w += span
	}
	t.countBulk(v, k-left)
	return w, left
}

// ClaimJoin claims every free edge of K_n between v and the others.
func (t *Turn) ClaimJoin(v int, others []int) {
	if !t.inBulk() {
		for _, w := range others {
			if t.FreeEdge(v, w) {
				t.ClaimEdge(v, w)
			}
		}
		return
	}
	if t.winner != Nobody {
		return
	}
	taken, degree, count := t.taken, t.degree[Breaker], 0
	for _, w := range others {
		e := edgeNumber(max(v, w), min(v, w))
		if word, bit := &taken[e>>6], uint64(1)<<(e&63); *word&bit == 0 && w != v {
			*word |= bit
			degree[w]++
			count++
		}
	}
	t.spend(count)
	t.countBulk(v, count)
}

// countBulk completes k bulk claims at v, whose bits and far ends are done.
// A far end that they starved is found by the referee's periodic scan.
func (t *Turn) countBulk(v, k int) {
	t.degree[Breaker][v] += int32(k)
	t.unplaced -= k
	t.free -= k
	if t.stopEarly && t.starved(v) {
		t.winner = Breaker
	}
}

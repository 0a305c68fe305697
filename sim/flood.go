package sim

import (
	"slices"

	"makerbreaker/sim/internal/kernel"
)

// A flood is the connector for a K_n small enough for kernel.Batch.Draw. It has
// no union-find, whose branches would cost more than all the rest.
//
// No graph with an isolated vertex is connected, so it first draws until every
// vertex is touched. It then spreads a mark from vertex 0 along the edges,
// dropping those that the mark reaches. The graph is connected when none is left.
type flood struct {
	n, share int
	taken    []uint64
	marks    kernel.Marks
	// edges lists Maker's edges in order, and dry those that the mark has not reached.
	edges, dry []kernel.Edge
}

func (f *flood) prepare(n, share int) {
	f.n, f.share = n, share
	f.taken = resize(f.taken, boardWords(edgeNumber(n, 0)))
	// Fewer than one game in 10^13 outgrows this.
	usual := min(share, 20*n) + kernel.BatchSize
	f.edges, f.dry = resize(f.edges, usual), resize(f.dry, usual)
}

func (f *flood) play(t *Turn) int {
	clearBits(f.taken, edgeNumber(f.n, 0))
	clear(f.marks[:f.n])
	f.marks[0] = kernel.Reached
	f.edges = f.edges[:0]
	t.sampler.reset()

	for untouched := f.n; untouched > 0; {
		if len(f.edges) == f.share {
			return 0
		}
		untouched = f.draw(t, min(f.share-len(f.edges), kernel.BatchSize), untouched)
	}
	f.dry = resize(f.dry, len(f.edges))
	f.spread(f.edges)
	for len(f.dry) > 0 {
		have := len(f.edges)
		if have == f.share {
			return 0
		}
		// With every vertex touched, no count of untouched ones but 0 can stop the draw.
		f.draw(t, 1, 1)
		f.dry = append(f.dry, f.edges[have:]...)
		f.spread(f.dry)
	}
	return len(f.edges)
}

// draw gives Maker up to most edges, and returns the number of vertices still untouched.
func (f *flood) draw(t *Turn, most, untouched int) int {
	have := len(f.edges)
	f.edges = slices.Grow(f.edges, most)
	count, untouched := t.candidates(f.n).Touch(f.taken, &f.marks, f.edges[have:have+most], untouched)
	f.edges = f.edges[:have+count]
	return untouched
}

// spread passes the mark along edges until it stops, and leaves in f.dry those that it did not reach.
func (f *flood) spread(edges []kernel.Edge) {
	for {
		if f.dry = f.marks.Spread(edges, f.dry); len(f.dry) == 0 || len(f.dry) == len(edges) {
			return
		}
		edges = f.dry
	}
}

func (f *flood) replay(t *Turn) int {
	edges := f.play(t)
	for _, edge := range f.edges {
		t.place(Maker, edgeNumber(int(edge.Hi), int(edge.Lo)), int(edge.Lo), int(edge.Hi))
	}
	return edges
}

package search

import (
	"context"
	"math/bits"

	"makerbreaker/sim"
)

// A treeModel plays connectivity with Maker's edges contracted. In its potential
// Breaker is the builder, and his targets are the cuts.
type treeModel struct {
	graphModel
	potential *potential
}

func newTreeModel(g *graph, b bias) *treeModel {
	return &treeModel{graphModel{graph: g, bias: b}, newPotential(sim.Maker, b)}
}

func (m *treeModel) survey(_ context.Context, n, _ *node) (int, error) {
	q := &n.quotient
	q.size = 0
	m.contractRest(n, 0)
	n.live = q.edges()
	tree, spans := q.spanningTree()
	switch {
	case !spans:
		n.decide(sim.Breaker, Set{})
	case q.size == 1 || n.side == sim.Maker && q.size-1 <= n.left:
		n.decide(sim.Maker, tree)
	case m.bias.share(n, n.live.count()) < q.size-1:
		n.decide(sim.Breaker, n.live)
	}
	return 1, nil
}

func (q *quotient) spanningTree() (tree Set, spans bool) {
	reached, leaving := uint64(1), q.star[0]
	for !leaving.empty() {
		for v := 1; v < q.size; v++ {
			if joins := q.star[v].and(leaving); reached>>v&1 == 0 && !joins.empty() {
				tree, reached, leaving = tree.with(joins.first()), reached|1<<v, leaving.xor(q.star[v])
			}
		}
	}
	return tree, bits.OnesCount64(reached) == q.size
}

// maxCutVertices is the size of the largest quotient whose cuts are all weighed.
const maxCutVertices = 11

func (m *treeModel) rank(n *node) {
	q, weight := &n.quotient, &m.potential.weight
	for e := range n.live.all {
		n.score[e] = 0
	}
	smallest := MaxElements
	for _, star := range q.star[:q.size] {
		smallest = min(smallest, star.count())
	}
	if q.size > maxCutVertices {
		for _, star := range q.star[:q.size] {
			m.weighCut(n, star, weight[star.count()])
		}
		return
	}
	// A Gray code moves one vertex across the cut at a time. Large cuts hardly
	// tell edges apart, so their weight is credited to every edge.
	var cut Set
	total, spread := 0.0, 0.0
	for i := uint(1); i < 1<<(q.size-1); i++ {
		cut = cut.xor(q.star[bits.TrailingZeros(i)])
		size := cut.count()
		total += weight[size]
		if size <= smallest+2*m.bias[sim.Breaker] {
			m.weighCut(n, cut, weight[size])
		} else {
			spread += weight[size]
		}
	}
	for e := range n.live.all {
		n.score[e] += spread
	}
	if n.winner == sim.Nobody {
		m.potential.cutOff(n, total)
	}
}

package search

import (
	"context"

	"makerbreaker/sim"
)

// A degreeModel plays min-degree. A vertex's colour is the number of edges that
// Maker still needs there, and all that need none are merged into the last
// vertex. In its potential Breaker is the builder, and his targets are the sets
// of edges that leave a vertex one short.
type degreeModel struct {
	graphModel
	degree    int
	potential *potential
}

func newDegreeModel(g *graph, b bias, degree int) *degreeModel {
	return &degreeModel{graphModel{graph: g, bias: b}, degree, newPotential(sim.Maker, b)}
}

func (m *degreeModel) survey(_ context.Context, n, _ *node) (int, error) {
	q := &n.quotient
	q.size = 0
	var loose, enough Set
	wanted := 0
	for _, star := range m.graph.star {
		need := m.degree - star.and(n.maker).count()
		if need <= 0 {
			continue
		}
		if star = star.and(n.free); star.count() < need {
			n.decide(sim.Breaker, Set{})
			return 1, nil
		}
		q.add(star, need)
		loose, enough, wanted = loose.xor(star), enough.or(star.lowest(need)), wanted+need
	}
	q.add(loose, 0)
	n.live = q.edges()
	switch {
	case wanted == 0 || n.side == sim.Maker && enough.count() <= n.left:
		n.decide(sim.Maker, enough)
	case 2*m.bias.share(n, n.live.count()) < wanted:
		n.decide(sim.Breaker, n.live)
	}
	return 1, nil
}

func (m *degreeModel) rank(n *node) {
	q := &n.quotient
	for e := range n.live.all {
		n.score[e] = 0
	}
	total := 0.0
	for v, star := range q.star[:q.size-1] {
		edges, need := star.count(), int(q.colour[v])
		fatal := edges - need + 1
		weight := m.potential.weight[fatal]
		for i := 1; i < need; i++ { // times the number of ways to choose the fatal edges
			weight = weight * float64(edges-i+1) / float64(i)
		}
		total += weight
		for e := range star.all {
			n.score[e] += weight
		}
		switch {
		case n.side == sim.Breaker && fatal <= n.left:
			n.decide(sim.Breaker, star.lowest(fatal))
		case n.side == sim.Maker && fatal <= m.bias[sim.Breaker]:
			n.threaten(star.lowest(fatal))
		}
	}
	if n.winner == sim.Nobody {
		m.potential.cutOff(n, total)
	}
}

// dominate also puts an edge that serves two vertices above those that serve one of them.
func (m *degreeModel) dominate(n *node) {
	m.graphModel.dominate(n)
	q := &n.quotient
	loose := q.star[q.size-1]
	for _, star := range q.star[:q.size-1] {
		for e := range star.and(loose).all {
			n.above[e] = n.above[e].or(star.minus(loose))
		}
	}
}

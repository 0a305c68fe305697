package search

import (
	"context"
	"math"

	"makerbreaker/sim"
)

// A pathModel plays switching with Maker's edges contracted. Vertices 0 and 1 of
// the quotient are the terminals.
type pathModel struct {
	graphModel
	source, target int
}

func (m *pathModel) survey(_ context.Context, n, _ *node) (int, error) {
	q := &n.quotient
	q.size = 0
	done := m.contract(n, m.source, 1)
	if done>>m.target&1 != 0 {
		n.decide(sim.Maker, Set{})
		return 1, nil
	}
	m.contractRest(n, done|m.contract(n, m.target, 1))
	q.trim()
	n.live = q.edges()
	switch route := q.shortestRoute(); {
	case route.empty():
		n.decide(sim.Breaker, Set{})
	case n.side == sim.Maker && route.count() <= n.left:
		n.decide(sim.Maker, route)
	case m.bias.share(n, n.live.count()) < route.count():
		n.decide(sim.Breaker, n.live)
	case n.side == sim.Breaker && route.count() <= m.bias[sim.Maker]:
		n.threaten(route)
	}
	return 2, nil
}

// trim removes the dead ends: other vertices than the terminals that have at most one neighbour.
func (q *quotient) trim() {
	for v := 2; v < q.size; v++ {
		for u := range q.size {
			if u != v && q.star[v].within(q.star[u]) {
				q.star[u] = q.star[u].minus(q.star[v])
				q.size--
				q.star[v] = q.star[q.size]
				v = 1 // a neighbour may have become a dead end
				break
			}
		}
	}
}

// shortestRoute returns a shortest path between the terminals, or nothing.
func (q *quotient) shortestRoute() Set {
	var route [maxPoints]Set
	var queue [maxPoints]uint8
	reached := uint64(1)
	for head, tail := 0, 1; head < tail && reached&2 == 0; head++ {
		u := queue[head]
		for v := range q.size {
			if joins := q.star[u].and(q.star[v]); reached>>v&1 == 0 && !joins.empty() {
				route[v], queue[tail] = route[u].with(joins.first()), uint8(v)
				reached |= 1 << v
				tail++
			}
		}
	}
	return route[1]
}

// rank scores an edge by the current through it when the edges are equal
// resistors and a battery joins the terminals.
func (m *pathModel) rank(n *node) {
	q := &n.quotient
	var endSum [MaxElements]uint8
	var voltage [maxPoints]float64
	for v, star := range q.star[:q.size] {
		voltage[v] = 0.5
		for e := range star.all {
			endSum[e] += uint8(v)
		}
	}
	voltage[0], voltage[1] = 0, 1
	for range q.size {
		for v := 2; v < q.size; v++ {
			sum := 0.0
			for e := range q.star[v].all {
				sum += voltage[int(endSum[e])-v]
			}
			voltage[v] = sum / float64(q.star[v].count())
		}
	}
	for v, star := range q.star[:q.size] {
		for e := range star.all {
			n.score[e] = math.Abs(voltage[v] - voltage[int(endSum[e])-v])
		}
	}
	m.weighCut(n, q.star[0], 0)
	m.weighCut(n, q.star[1], 0)
}

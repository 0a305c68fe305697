package search

import "makerbreaker/sim"

// A graph is the board of a game on fewer than maxPoints vertices.
type graph struct {
	// star[v] holds the edges at v.
	star []Set
	ends [][2]int
}

func newGraph(g *sim.Game) *graph {
	board := &graph{star: make([]Set, g.N())}
	for e := range g.Size() {
		u, v := g.Ends(e)
		board.ends = append(board.ends, [2]int{u, v})
		board.star[u], board.star[v] = board.star[u].with(e), board.star[v].with(e)
	}
	return board
}

// across returns the end of e that is not v.
func (g *graph) across(e, v int) int { return g.ends[e][0] + g.ends[e][1] - v }

// A quotient is the multigraph of live edges that is left when vertices which the
// game no longer tells apart are merged. It is all that matters of a position.
type quotient struct {
	size int
	// star[v] holds the live edges at v. So the edges between u and v are in both
	// stars, and a cut is the symmetric difference of the stars on one side.
	star [maxPoints]Set
	// colour[v] is whatever else the game needs to know about v.
	colour [maxPoints]uint8
}

func (q *quotient) add(star Set, colour int) {
	q.star[q.size], q.colour[q.size] = star, uint8(colour)
	q.size++
}

func (q *quotient) edges() (all Set) {
	for _, star := range q.star[:q.size] {
		all = all.or(star)
	}
	return all
}

// A graphModel is the common part of the models that work on a quotient.
type graphModel struct {
	graph    *graph
	bias     bias
	labeller labeller
}

// contract adds to n.quotient the component of Maker's graph that holds v, and
// returns its vertices.
func (m *graphModel) contract(n *node, v, colour int) (members uint64) {
	members = 1 << v
	leaving := m.graph.star[v]
	for leaving.meets(n.maker) {
		ends := m.graph.ends[leaving.and(n.maker).first()]
		w := ends[members>>ends[0]&1]
		members |= 1 << w
		leaving = leaving.xor(m.graph.star[w])
	}
	n.quotient.add(leaving.and(n.free), colour)
	return members
}

// contractRest adds the components of the vertices that are not yet done.
func (m *graphModel) contractRest(n *node, done uint64) {
	for v := range m.graph.star {
		if done>>v&1 == 0 {
			done |= m.contract(n, v, 0)
		}
	}
}

// key writes each vertex's colour and each pair's multiplicity in unary.
func (m *graphModel) key(n *node) key {
	q, l := &n.quotient, &m.labeller
	length := q.size*(q.size+1)/2 + n.live.count()
	for v, colour := range q.colour[:q.size] {
		length += int(colour)
		l.colour[v] = uint64(colour)
	}
	if length > keyBits {
		return n.plainKey(n.maker)
	}
	l.links = l.links[:0]
	for v := range q.size {
		for u := range v {
			if count := q.star[u].and(q.star[v]).count(); count > 0 {
				l.links = append(l.links, link{1<<u | 1<<v, uint64(count)})
			}
		}
	}
	l.run(q.size)
	k := key{form: multigraphForm, points: uint8(q.size)}
	at, slot := 0, uint8(0)
	for i, v := range l.order[:q.size] {
		for range q.colour[v] {
			k.setBit(at)
			at++
		}
		at++
		for _, u := range l.order[:i] {
			for e := range q.star[u].and(q.star[v]).all {
				k.setBit(at)
				n.slot[e] = slot
				at++
				slot++
			}
			at++
		}
	}
	return k
}

// dominate orders parallel edges.
func (*graphModel) dominate(n *node) {
	q := &n.quotient
	for v := range q.size {
		for u := range v {
			var earlier Set
			for e := range q.star[u].and(q.star[v]).all {
				n.above[e], earlier = earlier, earlier.with(e)
			}
		}
	}
}

// weighCut notes a set of live edges with which Breaker would win.
func (m *graphModel) weighCut(n *node, cut Set, weight float64) {
	for e := range cut.all {
		n.score[e] += weight
	}
	switch size := cut.count(); {
	case n.side == sim.Breaker && size <= n.left:
		n.decide(sim.Breaker, cut)
	case n.side == sim.Maker && size <= m.bias[sim.Breaker]:
		n.threaten(cut)
	}
}

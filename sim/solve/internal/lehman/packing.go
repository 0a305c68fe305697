package lehman

import "slices"

// A packing is k edge-disjoint forests that hold as many as possible of the edges
// offered so far: a basis of the union of k graphic matroids. An edge that fits in
// no forest is inserted by Edmonds' shortest chain of exchanges.
type packing struct {
	n       int
	forests []forest
	// edges are those in the forests, and during a search the one being offered.
	edges []edge
	// dense merges vertices between which no further edge can be inserted.
	dense partition

	queue []int32
	// finer is the next step of clumps.
	finer partition
	// The forests' adjacency lists, while one is being rooted.
	head, next, stack []int32
}

// An edge is the caller's edge number id, between vertices u and v.
type edge struct {
	id   int
	u, v int32
	// forest holds it. In a search, it could make room for the edge cause.
	forest, cause int32
}

const none = -1

type forest struct {
	// trees only ever merge: an exchange does not change what a forest connects.
	trees partition
	// up[v] is the edge from v towards its root. It and depth are valid if rooted.
	up, depth []int32
	rooted    bool
	// top leads from a vertex past the edges above it that the search has queued.
	top partition
}

func (p *packing) reset(n, k int) {
	p.n, p.edges, p.forests = n, p.edges[:0], resize(p.forests, k)
	p.dense.reset(n)
	for i := range p.forests {
		p.forests[i].trees.reset(n)
		p.forests[i].rooted = false
	}
}

// missing returns the number of edges that the forests lack to be spanning trees.
func (p *packing) missing() int { return len(p.forests)*(p.n-1) - len(p.edges) }

// place puts an edge in forest i if it closes no cycle there.
func (p *packing) place(id int, u, v int32, i int) bool {
	f := &p.forests[i]
	if !f.trees.union(u, v) {
		return false
	}
	p.edges, f.rooted = append(p.edges, edge{id: id, u: u, v: v, forest: int32(i)}), false
	return true
}

// placeAnywhere puts an edge in the first forest where it closes no cycle.
func (p *packing) placeAnywhere(id int, u, v int32) bool {
	for i := range p.forests {
		if p.place(id, u, v, i) {
			return true
		}
	}
	return false
}

// insert adds an edge if the forests can be rearranged to take it.
func (p *packing) insert(id int, u, v int32) bool {
	if p.dense.same(u, v) {
		return false
	}
	if p.placeAnywhere(id, u, v) {
		return true
	}
	p.startSearch()
	offered := int32(len(p.edges))
	p.edges = append(p.edges, edge{id: id, u: u, v: v, forest: none, cause: none})
	p.queue = append(p.queue, offered)
	for head := 0; head < len(p.queue); head++ {
		x := p.queue[head]
		e := p.edges[x]
		for i := range p.forests {
			if p.forests[i].trees.union(e.u, e.v) {
				p.shift(x, int32(i))
				return true
			}
		}
		p.queuePaths(e.u, e.v, x)
	}
	for _, x := range p.queue {
		p.dense.union(p.edges[x].u, p.edges[x].v)
	}
	p.edges = p.edges[:offered]
	return false
}

// shift moves edge x into a forest, its cause into the place that x left, and so on.
func (p *packing) shift(x, into int32) {
	for ; x != none; x = p.edges[x].cause {
		p.forests[into].rooted = false
		p.edges[x].forest, into = into, p.edges[x].forest
	}
}

func (p *packing) startSearch() {
	p.queue = p.queue[:0]
	for i := range p.forests {
		if !p.forests[i].rooted {
			p.root(i)
		}
		p.forests[i].top.reset(p.n)
	}
}

// queuePaths queues the edges between u and v in each forest that are not yet
// queued. Every forest must connect u and v.
func (p *packing) queuePaths(u, v, cause int32) {
	for i := range p.forests {
		f := &p.forests[i]
		for a, b := f.top.find(u), f.top.find(v); a != b; a = f.top.find(a) {
			if f.depth[a] < f.depth[b] {
				a, b = b, a
			}
			x := f.up[a]
			p.edges[x].cause = cause
			p.queue = append(p.queue, x)
			f.top[a] = p.edges[x].u + p.edges[x].v - a
		}
	}
}

// queueCircuit continues a search with an edge that could not be inserted. It
// queues every edge that could be left out in its favour.
func (p *packing) queueCircuit(u, v int32) {
	head := len(p.queue)
	for p.queuePaths(u, v, none); head < len(p.queue); head++ {
		e := p.edges[p.queue[head]]
		p.queuePaths(e.u, e.v, none)
	}
}

// root hangs each tree of forest i from its lowest vertex.
func (p *packing) root(i int) {
	f := &p.forests[i]
	f.up, f.depth, f.rooted = resize(f.up, p.n), resize(f.depth, p.n), true
	p.head, p.next = resize(p.head, p.n), resize(p.next, 2*len(p.edges))
	for v := range p.head {
		p.head[v], f.depth[v] = none, none
	}
	for x, e := range p.edges {
		if int(e.forest) == i {
			p.next[2*x], p.head[e.u] = p.head[e.u], int32(2*x)
			p.next[2*x+1], p.head[e.v] = p.head[e.v], int32(2*x+1)
		}
	}
	for root := range p.head {
		if f.depth[root] != none {
			continue
		}
		f.depth[root] = 0
		for p.stack = append(p.stack[:0], int32(root)); len(p.stack) > 0; {
			v := p.stack[len(p.stack)-1]
			p.stack = p.stack[:len(p.stack)-1]
			for arc := p.head[v]; arc != none; arc = p.next[arc] {
				e := p.edges[arc/2]
				if w := e.u + e.v - v; f.depth[w] == none {
					f.up[w], f.depth[w] = arc/2, f.depth[v]+1
					p.stack = append(p.stack, w)
				}
			}
		}
	}
}

// clumps sets out to the maximal sets of vertices that carry k edge-disjoint
// spanning trees. They are the coarsest parts that every forest connects from inside.
func (p *packing) clumps(out *partition) {
	*out = resize(*out, p.n)
	clear(*out)
	for count, stable, i := 1, 0, 0; stable < len(p.forests); i = (i + 1) % len(p.forests) {
		p.finer.reset(p.n)
		parts := p.n
		for _, e := range p.edges {
			if int(e.forest) == i && out.same(e.u, e.v) && p.finer.union(e.u, e.v) {
				parts--
			}
		}
		copy(*out, p.finer)
		if stable++; parts > count {
			count, stable = parts, 1
		}
	}
}

// lists returns, for each forest, the numbers of its edges that keep accepts, in order.
func (p *packing) lists(keep func(e edge) bool) [][]int {
	lists := make([][]int, len(p.forests))
	for _, e := range p.edges {
		if keep(e) {
			lists[e.forest] = append(lists[e.forest], e.id)
		}
	}
	for _, list := range lists {
		slices.Sort(list)
	}
	return lists
}

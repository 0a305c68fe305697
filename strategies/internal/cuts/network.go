package cuts

// A Network is a multigraph in which to find a smallest cut between two
// vertices, by Dinic's algorithm. It keeps its memory from one use to the next.
type Network struct {
	// head[v] starts the list of arcs from v, and -1 ends it. Edge i is arcs 2i and 2i+1.
	head   []int32
	arcs   []arc
	labels []int

	// depth is the distance from the source along arcs with room, or -1.
	depth, untried, queue []int32
}

type arc struct{ to, next, room int32 }

// NetworkMemory estimates the bytes of a Network with so many edges, allowing for growth.
func NetworkMemory(edges int) int64 { return 64 * int64(edges) }

// NewNetwork returns a network of n vertices, which needs Clear before use.
func NewNetwork(n int) *Network {
	return &Network{head: make([]int32, n), depth: make([]int32, n), untried: make([]int32, n)}
}

// Clear removes every edge.
func (g *Network) Clear() {
	for v := range g.head {
		g.head[v] = -1
	}
	g.arcs, g.labels = g.arcs[:0], g.labels[:0]
}

// Add adds an edge between two different vertices, with a label for Cut to return.
func (g *Network) Add(u, v, label int) {
	i := int32(len(g.arcs))
	g.arcs = append(g.arcs, arc{int32(v), g.head[u], 1}, arc{int32(u), g.head[v], 1})
	g.head[u], g.head[v], g.labels = i, i+1, append(g.labels, label)
}

// Cut appends to labels those of the smallest cut between source and target
// that lies nearest the source. It uses the network up.
func (g *Network) Cut(source, target int, labels []int) []int {
	for g.measure(int32(source), int32(target)) {
		copy(g.untried, g.head)
		for more := true; more; {
			more = g.augment(int32(source), int32(target))
		}
	}
	for _, v := range g.queue {
		for i := g.head[v]; i >= 0; i = g.arcs[i].next {
			if g.depth[g.arcs[i].to] < 0 {
				labels = append(labels, g.labels[i/2])
			}
		}
	}
	return labels
}

// measure sets the depths and reports whether the target has one. If it has
// not, queue holds all the vertices that have.
func (g *Network) measure(source, target int32) bool {
	for v := range g.depth {
		g.depth[v] = -1
	}
	g.depth[source], g.queue = 0, append(g.queue[:0], source)
	for at := 0; at < len(g.queue) && g.depth[target] < 0; at++ {
		v := g.queue[at]
		for i := g.head[v]; i >= 0; i = g.arcs[i].next {
			if a := g.arcs[i]; a.room > 0 && g.depth[a.to] < 0 {
				g.depth[a.to], g.queue = g.depth[v]+1, append(g.queue, a.to)
			}
		}
	}
	return g.depth[target] >= 0
}

// augment sends one unit from v to the target along arcs that each go one deeper, if it can.
func (g *Network) augment(v, target int32) bool {
	if v == target || g.depth[v] >= g.depth[target] {
		return v == target
	}
	for ; g.untried[v] >= 0; g.untried[v] = g.arcs[g.untried[v]].next {
		i := g.untried[v]
		if a := &g.arcs[i]; a.room > 0 && g.depth[a.to] == g.depth[v]+1 && g.augment(a.to, target) {
			a.room--
			g.arcs[i^1].room++
			return true
		}
	}
	return false
}

package strategies

import "makerbreaker/sim"

// cutCosts tells how many more edges of K_n Breaker needs to cut off each of Maker's components.
type cutCosts struct {
	// spanning is set if any cut wins for Breaker, and not only one round a single vertex.
	spanning bool
	// roots lists the vertices that stand for components.
	roots []int32
	// cost, at such a vertex, is a lower bound on the component's free leaving
	// edges: it takes all of Breaker's edges there to be leaving ones. A
	// component that it is no use to cut off costs more than any other.
	cost []int
}

func newCutCosts(g *sim.Game) cutCosts {
	return cutCosts{spanning: g.Kind() == "connectivity", roots: make([]int32, g.N()), cost: make([]int, g.N())}
}

func (c *cutCosts) reset() {
	c.roots = c.roots[:len(c.cost)]
	for v := range c.roots {
		c.roots[v] = int32(v)
	}
}

// measure brings roots and cost up to date.
func (c *cutCosts) measure(t *sim.Turn) {
	n, roots := len(c.cost), c.roots[:0]
	for _, root := range c.roots {
		v := int(root)
		if t.Component(v) != v {
			continue
		}
		roots = append(roots, root)
		size := t.ComponentSize(v)
		if c.cost[v] = size * (n - size); size > 1 && !c.spanning {
			c.cost[v] = 2 * n * n
		}
	}
	c.roots = roots
	for v := range n {
		c.cost[t.Component(v)] -= t.Degree(sim.Breaker, v)
	}
}

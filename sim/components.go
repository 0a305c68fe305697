package sim

// components is a union-find that relabels the smaller side of each union, so
// that a find is one load. Strategies ask far more often than Maker merges.
type components struct {
	label []int32
	// others, at a component's label, is one less than its size.
	others []int32
	// next links each component into a ring.
	next  []int32
	count int
	// identity holds 0, 1, 2, ..., since copying is faster than counting.
	identity []int32
}

func (c *components) prepare(n int) {
	c.label, c.others, c.next, c.identity = resize(c.label, n), resize(c.others, n), resize(c.next, n), resize(c.identity, n)
	for v := range c.identity {
		c.identity[v] = int32(v)
	}
}

func (c *components) reset() {
	copy(c.label, c.identity)
	copy(c.next, c.identity)
	clear(c.others)
	c.count = len(c.label)
}

// union joins the components of u and v, and reports whether they were two.
func (c *components) union(u, v int) bool {
	large, small := c.label[u], c.label[v]
	if large == small {
		return false
	}
	if c.others[large] < c.others[small] {
		large, small = small, large
	}
	for label, next, w := c.label, c.next, small; label[w] == small; w = next[w] {
		label[w] = large
	}
	c.next[large], c.next[small] = c.next[small], c.next[large]
	c.others[large] += c.others[small] + 1
	c.count--
	return true
}

// newComponents returns n components of one vertex each.
func newComponents(n int) *components {
	c := new(components)
	c.prepare(n)
	c.reset()
	return c
}

// smallest returns the vertices of a smallest component.
func (c *components) smallest() []int {
	best := c.label[0]
	for _, label := range c.label {
		if c.others[label] < c.others[best] {
			best = label
		}
	}
	var members []int
	for v, label := range c.label {
		if label == best {
			members = append(members, v)
		}
	}
	return members
}

package sim

// components is a union-find that relabels the smaller side of each union, so
// that a find is one load. Strategies ask far more often than Maker merges.
type components struct {
	label []int32
	// size is valid at a component's label.
	size []int32
	// next links each component into a ring.
	next  []int32
	count int
}

func (c *components) prepare(n int) {
	c.label, c.size, c.next = resize(c.label, n), resize(c.size, n), resize(c.next, n)
}

func (c *components) reset() {
	size := c.size[:len(c.label)]
	for v := range c.label {
		c.label[v], size[v] = int32(v), 1
	}
	copy(c.next, c.label)
	c.count = len(c.label)
}

// union joins the components of u and v, and reports whether they were two.
func (c *components) union(u, v int) bool {
	large, small := c.label[u], c.label[v]
	if large == small {
		return false
	}
	if c.size[large] < c.size[small] {
		large, small = small, large
	}
	for w := small; c.label[w] == small; w = c.next[w] {
		c.label[w] = large
	}
	c.next[large], c.next[small] = c.next[small], c.next[large]
	c.size[large] += c.size[small]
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
		if c.size[label] < c.size[best] {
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

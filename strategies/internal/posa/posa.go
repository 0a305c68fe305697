// Package posa keeps a path in Maker's graph and rotates it, for the Makers who
// want a Hamilton cycle.
//
// If the last vertex of the path p[0] ... p[l] has an edge to p[i], reversing the
// part after p[i] gives a path on the same vertices that ends at p[i+1]. That is
// Pósa's rotation.
package posa

import (
	"iter"
	"slices"

	"makerbreaker/sim"
)

// A Path is a path of Maker's edges.
type Path struct {
	vertices []int
	// place[v] is v's index in vertices, or -1.
	place []int

	// What Ends has found, in order, and which vertices those are.
	ends  []end
	isEnd []bool
	// pivots holds the indexes at which to rotate to reach one end, the last rotation first.
	pivots []int
}

// An end comes from the one at index parent of Path.ends by a rotation at index pivot of that path.
type end struct{ vertex, parent, pivot int }

// New returns an empty path in a graph of n vertices.
func New(n int) *Path {
	p := &Path{
		vertices: make([]int, 0, n), place: make([]int, n),
		ends: make([]end, 0, n), isEnd: make([]bool, n), pivots: make([]int, 0, n),
	}
	p.Reset()
	return p
}

// Reset empties the path.
func (p *Path) Reset() {
	p.vertices = p.vertices[:0]
	for v := range p.place {
		p.place[v] = -1
	}
}

// Vertices returns the path in order. The slice must not be changed.
func (p *Path) Vertices() []int { return p.vertices }

// Has reports whether v is on the path.
func (p *Path) Has(v int) bool { return p.place[v] >= 0 }

// Append adds v after the last vertex.
func (p *Path) Append(v int) {
	p.place[v] = len(p.vertices)
	p.vertices = append(p.vertices, v)
}

// Reverse swaps the two ends.
func (p *Path) Reverse() {
	slices.Reverse(p.vertices)
	p.renumber(0)
}

// Reopen makes v the last vertex of a path whose ends are joined.
func (p *Path) Reopen(v int) {
	cut := p.place[v] + 1
	slices.Reverse(p.vertices[:cut])
	slices.Reverse(p.vertices[cut:])
	p.Reverse()
}

func (p *Path) renumber(from int) {
	for i := from; i < len(p.vertices); i++ {
		p.place[p.vertices[i]] = i
	}
}

// Ends yields the last vertex, and then others that rotations can make the last
// while the first stays, fewest rotations first. Each comes with its number,
// for RotateTo. The path does not change, so an end costs only its depth.
func (p *Path) Ends(b *sim.Board) iter.Seq2[int, int] {
	return func(yield func(number, vertex int) bool) { p.searchEnds(b, yield) }
}

func (p *Path) searchEnds(b *sim.Board, yield func(number, vertex int) bool) {
	for _, e := range p.ends {
		p.isEnd[e.vertex] = false
	}
	last := len(p.vertices) - 1
	p.ends = append(p.ends[:0], end{vertex: p.vertices[last]})
	p.isEnd[p.vertices[last]] = true
	for number := 0; number < len(p.ends) && yield(number, p.ends[number].vertex); number++ {
		p.listPivots(number)
		for w := range b.Neighbours(p.ends[number].vertex) {
			if !p.Has(w) {
				continue
			}
			pivot := p.place[w]
			for _, earlier := range slices.Backward(p.pivots) {
				pivot = mirror(pivot, earlier, last)
			}
			next := pivot + 1
			for _, earlier := range p.pivots {
				next = mirror(next, earlier, last)
			}
			if v := p.vertices[next]; !p.isEnd[v] {
				p.isEnd[v] = true
				p.ends = append(p.ends, end{v, number, pivot})
			}
		}
	}
}

// mirror returns where a rotation at pivot takes index i, and where it took it from.
func mirror(i, pivot, last int) int {
	if i <= pivot {
		return i
	}
	return pivot + 1 + last - i
}

func (p *Path) listPivots(number int) {
	p.pivots = p.pivots[:0]
	for ; number > 0; number = p.ends[number].parent {
		p.pivots = append(p.pivots, p.ends[number].pivot)
	}
}

// RotateTo makes the end with this number the last vertex. The path must not
// have changed since Ends yielded it.
func (p *Path) RotateTo(number int) {
	p.listPivots(number)
	changed := len(p.vertices)
	for _, pivot := range slices.Backward(p.pivots) {
		slices.Reverse(p.vertices[pivot+1:])
		changed = min(changed, pivot+1)
	}
	p.renumber(changed)
}

package search

import "math/bits"

// maxPoints is the number of points that a labeller can order.
const maxPoints = 64

// A labeller orders the points of a coloured, weighted hypergraph so that
// isomorphic hypergraphs nearly always come out equal. It refines colours until
// they are stable and then singles out one tied point, never backtracking. Two
// copies that it fails to align are merely searched twice: every order gives a
// true key.
type labeller struct {
	colour [maxPoints]uint64
	links  []link
	// order lists the points, and label is its inverse.
	order, label [maxPoints]uint8
}

// A link joins a set of points.
type link struct{ points, weight uint64 }

// run orders the points 0 to n-1. It overwrites their colours.
func (l *labeller) run(n int) {
	var linked uint64
	for _, k := range l.links {
		linked |= k.points
	}
	spare := uint64(0)
	for p := range n {
		if linked>>p&1 == 0 { // such points are interchangeable, so any order will do
			spare++
			l.colour[p] += spare << 32
		}
		l.order[p], l.colour[p] = uint8(p), mix(l.colour[p]+1)
	}
	for classes, round := 0, 0; round < 3*n; round++ {
		l.refine(n)
		before, tied := classes, -1
		classes = n
		for i := 1; i < n; i++ {
			if l.colour[l.order[i]] == l.colour[l.order[i-1]] {
				classes--
				tied = int(l.order[i])
			}
		}
		if tied < 0 {
			break
		}
		if classes <= before {
			l.colour[tied] = mix(l.colour[tied] + 1)
			classes++
		}
	}
	for i, p := range l.order[:n] {
		l.label[p] = uint8(i)
	}
}

// refine colours each point by its links, and sorts the points by colour.
func (l *labeller) refine(n int) {
	var seen [maxPoints]uint64
	for _, k := range l.links {
		sum := k.weight
		for rest := k.points; rest != 0; rest &= rest - 1 {
			sum += l.colour[bits.TrailingZeros64(rest)%maxPoints]
		}
		sum = mix(sum)
		for rest := k.points; rest != 0; rest &= rest - 1 {
			seen[bits.TrailingZeros64(rest)%maxPoints] += sum
		}
	}
	for i := range n {
		p := l.order[i]
		l.colour[p] = mix(l.colour[p] + seen[p])
		for ; i > 0 && l.colour[l.order[i-1]] > l.colour[p]; i-- {
			l.order[i] = l.order[i-1]
		}
		l.order[i] = p
	}
}

// relabel returns a set of points under the new labels.
func (l *labeller) relabel(points uint64) (image uint64) {
	for ; points != 0; points &= points - 1 {
		image |= 1 << l.label[bits.TrailingZeros64(points)%maxPoints]
	}
	return image
}

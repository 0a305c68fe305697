// Package boxgame plays the box game of Chvátal and Erdős on any disjoint sets
// of elements. The filler wants one whole box, and the spoiler a claim in each.
// In the game "box" the filler is Maker; on the cuts of a graph he is Breaker.
package boxgame

import (
	"cmp"
	"iter"
	"slices"
)

// Boxes are disjoint, non-empty sets of elements, the smallest first. They never change.
type Boxes struct {
	// Box i is elements[starts[i]:starts[i+1]].
	elements, starts []int
	// where lists the same elements in increasing order, with their boxes.
	where []placement
}

type placement struct{ element, box int }

// New copies the given sets.
func New(sets iter.Seq[[]int]) *Boxes {
	var all [][]int
	for set := range sets {
		all = append(all, slices.Clone(set))
	}
	slices.SortStableFunc(all, func(a, b []int) int { return cmp.Compare(len(a), len(b)) })
	b := &Boxes{elements: slices.Concat(all...), starts: make([]int, 1, len(all)+1)}
	b.where = make([]placement, 0, len(b.elements))
	for box, set := range all {
		b.starts = append(b.starts, b.starts[box]+len(set))
		for _, e := range set {
			b.where = append(b.where, placement{e, box})
		}
	}
	slices.SortFunc(b.where, func(p, q placement) int { return cmp.Compare(p.element, q.element) })
	return b
}

// Memory estimates the bytes of Boxes with so many elements, and of a player of them.
func Memory(elements int) int64 { return 64 * int64(elements) }

func (b *Boxes) count() int        { return len(b.starts) - 1 }
func (b *Boxes) box(box int) []int { return b.elements[b.starts[box]:b.starts[box+1]] }

// boxOf returns the box that holds e, or -1.
func (b *Boxes) boxOf(e int) int {
	if e < len(b.where) && b.where[e].element == e {
		return b.where[e].box
	}
	i, found := slices.BinarySearchFunc(b.where, e, func(p placement, e int) int { return cmp.Compare(p.element, e) })
	if !found {
		return -1
	}
	return b.where[i].box
}

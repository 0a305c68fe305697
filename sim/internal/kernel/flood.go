package kernel

// An Edge joins two vertices below MaxDrawN.
type Edge struct{ Hi, Lo uint16 }

// Marks holds the bits Touched and Reached for each vertex.
type Marks [MaxDrawN]uint8

// The bits of Marks. They leave room to count the Touched in a sum of two.
const (
	Touched = 1
	Reached = 4
)

// Touch takes the free candidates, writing them to out, until it is full, the
// batch ends or no vertex is untouched. Each edge touches its ends, and passes
// Reached from either to the other. It returns the edges written and the
// vertices still untouched. None of the three limits may hold at the start.
func (b *Batch) Touch(taken []uint64, marks *Marks, out []Edge, untouched int) (written, left int) {
	if useAssembly {
		return touchAssembly(b, &taken[0], marks, &out[0], len(out), untouched)
	}
	next := b.Next
	for ; uint(next) < BatchSize && written < len(out) && untouched > 0; next++ {
		e, hi, lo := b.Edge[next], b.Hi[next]%MaxDrawN, b.Lo[next]%MaxDrawN
		word := taken[e>>6]
		if word>>(e&63)&1 != 0 {
			continue
		}
		taken[e>>6] = word | 1<<(e&63)
		out[written] = Edge{uint16(hi), uint16(lo)}
		written++
		x, y := marks[hi], marks[lo]
		marks[hi], marks[lo] = x|y|Touched, x|y|Touched
		untouched += int((x+y)%Reached) - 2
	}
	b.Next = next
	return written, untouched
}

// Spread passes Reached along each edge in turn, and returns in dry those that
// it did not reach. dry may be edges itself, and must have room for them all.
func (marks *Marks) Spread(edges, dry []Edge) []Edge {
	dry, kept := dry[:len(edges)], 0
	if useAssembly && len(edges) > 0 {
		return dry[:spreadAssembly(marks, &edges[0], &dry[0], len(edges))]
	}
	for _, edge := range edges {
		hi, lo := edge.Hi%MaxDrawN, edge.Lo%MaxDrawN
		both := marks[hi] | marks[lo]
		marks[hi], marks[lo] = both, both
		dry[kept] = edge
		kept += int(^both / Reached & 1)
	}
	return dry[:kept]
}

package boxgame

// A rule tells which positions the filler wins by levelling, when she takes
// fill elements a turn and the spoiler ruins the spoil smallest boxes.
type rule struct {
	fill, spoil int
	// most[k] is the largest total of k boxes of near-equal size with which she
	// wins moving second. For spoil = 1 it is f(k, fill) of Chvátal and Erdős.
	most []int
}

func newRule(boxes, fill, spoil int) rule {
	const plenty = 1 << 31 // more than any board, and safe to multiply by a bias
	most := make([]int, boxes+1)
	for k := spoil + 1; k <= boxes; k++ {
		// Moving first on the boxes that he leaves, she levels them or empties one.
		left := k - spoil
		total := min(plenty, max(most[left]+fill, left*(fill+1)-1))
		most[k] = min(plenty, total+spoil*(total/left))
	}
	return rule{fill, spoil, most}
}

// winningPrefix returns the largest j for which the filler, to move, wins by
// levelling only the j smallest boxes, or 0. The sizes are in increasing order
// and all above fill.
//
// Playing out each j would take quadratic time. But until her levelling reaches
// the smallest surviving box, the spoiler ruins only boxes that she has not
// touched, and from then on the boxes are near-equal and most decides. The turn
// at which that happens only grows with j.
func (r rule) winningPrefix(sizes []int) (best int) {
	// After turns of hers, the boxes from first on survive; total is their size at the start.
	turns, first, total, summed := 1, 0, 0, 0
	for j := 1; j <= len(sizes); j++ {
		for first < j {
			for summed = max(summed, first); summed < j; summed++ {
				total += sizes[summed]
			}
			if rest := total - turns*r.fill; rest <= (j-first)*sizes[first] {
				if rest <= r.most[j-first] {
					best = j
				}
				break
			}
			for _, size := range sizes[first:min(first+r.spoil, j)] {
				total -= size
			}
			turns, first = turns+1, first+r.spoil
		}
	}
	return best
}

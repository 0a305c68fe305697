package boxgame

// A rule tells which positions the filler wins by levelling, when she takes
// fill elements a turn and the spoiler ruins the spoil smallest boxes.
type rule struct {
	fill, spoil int
	// most[k] is the largest total of k boxes of near-equal size with which she
	// wins moving first. For spoil = 1 it is f(k, fill) + fill, with the f of Chvátal and Erdős.
	most []int
}

func newRule(boxes, fill, spoil int) rule {
	const plenty = 1 << 31 // more than any board, and safe to multiply by a bias
	most := make([]int, boxes+1)
	for k := 1; k <= boxes; k++ {
		most[k] = k*(fill+1) - 1 // she can empty one
		if left := k - spoil; left > 0 {
			most[k] = max(most[k], most[left]+spoil*(most[left]/left)+fill)
		}
		most[k] = min(most[k], plenty)
	}
	return rule{fill, spoil, most}
}

// winningPrefix returns the largest j for which the filler, to move, wins by
// levelling only the j smallest boxes, or 0. The sizes are in increasing order
// and all above fill.
//
// Playing out each j would take quadratic time. But until her levelling reaches
// a box that the spoiler is about to ruin, he ruins only boxes that she has not
// touched, and from then on the survivors are near-equal and most decides. The
// turn at which that happens only grows with j.
func (r rule) winningPrefix(sizes []int) (best int) {
	// The boxes from first on survive to some turn of hers, and then hold total elements.
	first, total := 0, -r.fill
	for j := 1; j <= len(sizes); j++ {
		total += sizes[j-1]
		for next := first + r.spoil; next < j; next += r.spoil {
			// The boxes from levelled on share rest.
			levelled, rest := first, total
			for ; levelled < next && rest > (j-levelled)*sizes[levelled]; levelled++ {
				rest -= sizes[levelled]
			}
			if levelled == next {
				first, total = next, rest-r.fill
				continue
			}
			share, larger, survivors := rest/(j-levelled), rest%(j-levelled), j-next
			if share*survivors+min(larger, survivors) <= r.most[survivors] {
				best = j
			}
			break
		}
	}
	return best
}

package kernel

import "math/bits"

// MaxRun is the longest run of bits that one unaligned word always holds.
const MaxRun = 56

// Stars claims many short runs of edges, each in the row of its centre.
type Stars struct {
	Taken  []uint64
	Degree []int32
	// Cursor[v] is the far end at which the run of v starts.
	Cursor []int32
	// Steps is scratch space with an entry a vertex, all 0 between calls.
	Steps []int32
	// Left is the number of claims that may still be made.
	Left int
}

// Raise claims runs that bring the degree of each centre in turn up to target,
// and returns the number of centres done. It stops at one that needs care: its
// run is long, unaffordable or not all free, or might reach a centre, for which
// the last is taken to be the lowest.
//
// A run's far ends are noted as a step up and a step down, and summed at the end.
func (s *Stars) Raise(centres []int, target int) (done int) {
	lowest := centres[len(centres)-1]
	if uint(lowest) >= uint(len(s.Degree)) || uint(target) >= uint(len(s.Degree)) {
		return 0
	}
	if useAssembly {
		return raiseAssembly(s, &centres[0], len(centres), target, lowest)
	}
	low, high := lowest, 0
	for ; done < len(centres); done++ {
		v := centres[done]
		if v < lowest || v >= len(s.Degree) {
			break
		}
		k, w := target-int(s.Degree[v]), int(s.Cursor[v])
		if k <= 0 {
			continue
		}
		if k > MaxRun || k > s.Left || w+k > lowest || !takeAll(s.Taken, v*(v-1)/2+w, 1<<k-1) {
			break
		}
		s.Degree[v], s.Cursor[v] = int32(target), int32(w+k)
		s.Steps[w]++
		s.Steps[w+k]--
		low, high, s.Left = min(low, w), max(high, w+k), s.Left-k
	}
	for w, gain := low, int32(0); w <= high; w++ {
		gain += s.Steps[w]
		s.Degree[w] += gain
		s.Steps[w] = 0
	}
	return done
}

// Join takes the edges between each of the others in turn and a group of
// vertices: base+i for each bit i of ends, all i below MaxRun. It counts them in
// degree at the others, and returns the number of those done. It stops at one
// that is not above the group, not on the board, or has such an edge taken.
func Join(base int, ends uint64, others []int, taken []uint64, degree []int32) (done int) {
	if base < 0 || len(others) == 0 {
		return 0
	}
	if useAssembly {
		return joinAssembly(base, ends, &others[0], len(others), &taken[0], &degree[0], len(degree))
	}
	above, size := base+bits.Len64(ends), int32(bits.OnesCount64(ends))
	for i, w := range others {
		if w < above || w >= len(degree) || !takeAll(taken, w*(w-1)/2+base, ends) {
			return i
		}
		degree[w] += size
	}
	return len(others)
}

// takeAll takes edge e+i for each bit i of run, if all of those are free.
func takeAll(taken []uint64, e int, run uint64) bool {
	first, second, words := run<<(e&63), run>>1>>(^e&63), (*[2]uint64)(taken[e>>6:])
	if words[0]&first|words[1]&second != 0 {
		return false
	}
	words[0] |= first
	words[1] |= second
	return true
}

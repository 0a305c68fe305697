package cuts

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// unusedCuts lists every cut that has no used edge, by trying every set of vertices.
func unusedCuts(n int, edges [][]int, used []bool) (all [][]int) {
	for side := 1; side < 1<<(n-1); side++ {
		var cut []int
		for e, ends := range edges {
			if side>>ends[0]&1 != side>>ends[1]&1 {
				cut = append(cut, e)
			}
		}
		if !slices.ContainsFunc(cut, func(e int) bool { return used[e] }) {
			all = append(all, cut)
		}
	}
	return all
}

func TestPack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 600 {
		n := 2 + random.IntN(8)
		var edges [][]int
		for v := 1; v < n; v++ {
			edges = append(edges, slices.Repeat([][]int{{v, random.IntN(v)}}, 1+random.IntN(5))...)
		}
		for range random.IntN(n) {
			edges = append(edges, random.Perm(n)[:2])
		}
		steps := []int{exactSteps, 0, 100}[trial%3]
		used := make([]bool, len(edges))
		for _, cut := range pack(n, edges, steps) {
			slices.Sort(cut)
			choices := unusedCuts(n, edges, used)
			if !slices.ContainsFunc(choices, func(c []int) bool { return slices.Equal(c, cut) }) {
				t.Fatalf("%v: %v is no cut, or meets an earlier one", edges, cut)
			}
			if steps == exactSteps && slices.ContainsFunc(choices, func(c []int) bool { return len(c) < len(cut) }) {
				t.Fatalf("%v: %v is not a smallest cut", edges, cut)
			}
			for _, e := range cut {
				used[e] = true
			}
		}
		if rest := unusedCuts(n, edges, used); len(rest) > 0 {
			t.Fatalf("%v: the packing could also have had %v", edges, rest[0])
		}
	}
}

func TestPackDisconnected(t *testing.T) {
	for _, steps := range []int{0, exactSteps} {
		if packing := pack(4, [][]int{{0, 1}, {2, 3}}, steps); packing != nil {
			t.Errorf("with %d steps: got %v, want none", steps, packing)
		}
	}
}

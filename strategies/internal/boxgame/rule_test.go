package boxgame

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// levellingWins plays levelling against the smallest-box spoiler, one element at a time.
func levellingWins(sizes []int, fill, spoil int) bool {
	for sizes = slices.Clone(sizes); len(sizes) > 0; sizes = sizes[min(spoil, len(sizes)):] {
		if sizes[0] <= fill {
			return true
		}
		for range fill {
			sizes[len(sizes)-1]--
			slices.Sort(sizes)
		}
	}
	return false
}

func TestWinningPrefixAgreesWithPlayingItOut(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	proper := 0
	for range 20000 {
		fill, spoil := 1+random.IntN(6), 1+random.IntN(3)
		sizes, spread := make([]int, 1+random.IntN(12)), 1+random.IntN(5*fill)
		for i := range sizes {
			sizes[i] = fill + 1 + random.IntN(spread)
		}
		slices.Sort(sizes)
		want := len(sizes)
		for want > 0 && !levellingWins(sizes[:want], fill, spoil) {
			want--
		}
		if got := newRule(len(sizes), fill, spoil).winningPrefix(sizes); got != want {
			t.Fatalf("%v at (%d:%d): got %d, want %d", sizes, fill, spoil, got, want)
		}
		if 0 < want && want < len(sizes) {
			proper++
		}
	}
	if proper < 1000 {
		t.Errorf("only %d positions needed some boxes left out", proper)
	}
}

func TestRuleHasThePapersFunction(t *testing.T) {
	if got, want := newRule(6, 2, 1).most[1:], []int{0 + 2, 4 + 2, 9 + 2, 14 + 2, 20 + 2, 26 + 2}; !slices.Equal(got, want) {
		t.Errorf("f(1..6, 2) + 2 = %v, want %v", got, want)
	}
}

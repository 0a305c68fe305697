package trials

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// TestSet compares a Set with one flag a trial.
func TestSet(t *testing.T) {
	const size = 60
	rng := rand.New(rand.NewPCG(1, 2))
	randomRange := func() Range {
		from := rng.Int64N(size)
		return Range{from, min(from+rng.Int64N(12), size)}
	}
	// where lists the longest stretches of r whose flags equal want.
	where := func(flags *[size]bool, r Range, want bool) (s Set) {
		for i := r.From; i < r.To; i++ {
			if flags[i] != want {
				continue
			}
			if len(s) == 0 || s[len(s)-1].To != i {
				s = append(s, Range{i, i})
			}
			s[len(s)-1].To++
		}
		return s
	}
	var set Set
	var flags [size]bool
	for range 20000 {
		r, add := randomRange(), rng.IntN(2) == 0
		if !add {
			set.Remove(r)
		} else if got, want := set.Add(r), where(&flags, r, false).Len(); got != want {
			t.Fatalf("Add(%v) = %d, want %d", r, got, want)
		}
		for i := r.From; i < r.To; i++ {
			flags[i] = add
		}
		if want := where(&flags, Range{0, size}, true); !slices.Equal(set, want) {
			t.Fatalf("set is %v, want %v", set, want)
		}
		r = randomRange()
		gaps := where(&flags, r, false)
		if !slices.Equal(set.Gaps(r), gaps) || set.Covers(r) != (gaps == nil) || set.Overlaps(r) != (gaps.Len() < r.Len()) {
			t.Fatalf("%v within %v: gaps %v, covers %v, overlaps %v", set, r, set.Gaps(r), set.Covers(r), set.Overlaps(r))
		}
	}
}

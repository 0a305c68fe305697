package exact

import (
	"math"
	"testing"
)

func TestAgreesWithMath(t *testing.T) {
	const tolerance = 1e-14 // a few roundings
	for _, x := range []float64{1, 1.5, 2, 3, 274.5, 2000, 1e8, 1 << 31} {
		if got, want := Log(x), math.Log(x); !(math.Abs(got-want) <= tolerance*max(1, want)) {
			t.Errorf("Log(%g) = %g, want %g", x, got, want)
		}
		for _, k := range []int{1, 2, 7, 73, 100_000, math.MaxInt32} {
			if got, want := Root(x, k), math.Pow(x, 1/float64(k)); !(math.Abs(got-want) <= tolerance*want) {
				t.Errorf("Root(%g, %d) = %g, want %g", x, k, got, want)
			}
		}
	}
}

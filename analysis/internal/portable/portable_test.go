package portable

import (
	"math"
	"testing"
)

func TestAgainstMath(t *testing.T) {
	for x := -690.0; x < 690; x += 0.173 {
		want := math.Exp(x)
		if got := Exp(x); !(math.Abs(got/want-1) < 1e-12) {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
		for _, y := range []float64{want, 1 + x/1e6} {
			if got, want := Log(y), math.Log(y); !(math.Abs(got-want) <= 1e-14*math.Abs(want)) {
				t.Fatalf("Log(%v) = %v, want %v", y, got, want)
			}
		}
	}
	if Exp(math.Inf(-1)) != 0 || !math.IsInf(Exp(1e9), 1) || !math.IsInf(Log(0), -1) || Log(1) != 0 {
		t.Error("wrong at the ends of the range")
	}
}

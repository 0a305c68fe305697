// Package portable has the logarithm and the exponential for arithmetic that
// chooses games. Those of package math differ in the last bit between
// processors; these use only operations that IEEE 754 defines exactly, and
// convert each product so that the compiler cannot fuse it with an addition.
package portable

import "math"

// Log returns the natural logarithm of a finite x ≥ 0, to about 15 digits.
func Log(x float64) float64 {
	if x == 0 {
		return math.Inf(-1)
	}
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = fraction+fraction, exponent-1
	}
	// ln f = 2(s + s³/3 + s⁵/5 + ...), where s = (f-1)/(f+1) and |s| < 0.172.
	s := (fraction - 1) / (fraction + 1)
	series := polynomial(float64(s*s), logSeries)
	return float64(float64(exponent)*math.Ln2) + float64((s+s)*series)
}

// Exp returns e to the power x, to about 13 digits.
func Exp(x float64) float64 {
	switch {
	case x < -700:
		return 0
	case x > 700:
		return math.Inf(1)
	}
	k := math.Round(x / math.Ln2)
	return math.Ldexp(polynomial(x-float64(k*math.Ln2), expSeries), int(k))
}

// Coefficients, from the highest power down.
var (
	logSeries = []float64{1. / 19, 1. / 17, 1. / 15, 1. / 13, 1. / 11, 1. / 9, 1. / 7, 1. / 5, 1. / 3, 1}
	expSeries = []float64{1. / 479001600, 1. / 39916800, 1. / 3628800, 1. / 362880, 1. / 40320,
		1. / 5040, 1. / 720, 1. / 120, 1. / 24, 1. / 6, 1. / 2, 1, 1}
)

func polynomial(x float64, coefficients []float64) float64 {
	sum := 0.0
	for _, c := range coefficients {
		sum = float64(sum*x) + c
	}
	return sum
}

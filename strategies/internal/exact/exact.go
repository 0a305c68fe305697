// Package exact has roots and logarithms for arithmetic that chooses moves.
// Those of package math differ in the last bit between processors. These use
// only operations that IEEE 754 defines exactly, and convert each product so
// that the compiler cannot fuse it with an addition.
package exact

import "math"

// Root returns the k-th root of x ≥ 1, for k ≥ 1, by bisection.
func Root(x float64, k int) float64 {
	low, high := 1.0, x+1
	for {
		middle := (low + high) / 2
		switch {
		case middle == low || middle == high:
			return low
		case power(middle, k) <= x:
			low = middle
		default:
			high = middle
		}
	}
}

func power(x float64, k int) float64 {
	product := 1.0
	for ; k > 0; k /= 2 {
		if k%2 == 1 {
			product *= x
		}
		x *= x
	}
	return product
}

// Log returns the natural logarithm of x ≥ 1.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	// ln f = 2(s + s³/3 + s⁵/5 + ...), where s = (f-1)/(f+1) and |s| ≤ 1/3.
	s := (fraction - 1) / (fraction + 1)
	series := 0.0
	for odd := 35.0; odd > 0; odd -= 2 {
		series = float64(series*float64(s*s)) + 1/odd
	}
	return float64(float64(exponent)*math.Ln2) + float64((s+s)*series)
}

// Package kernel holds the referee's innermost loops. Each has a version in Go
// and, for processors with AVX2 and BMI2, one in assembly that gives the very
// same results, so the hardware never changes a game. The build tag purego
// leaves the assembly out.
//
// The assembly does not check bounds. Slices called taken and degree must be a
// board's, for the K_n in question: taken has a bit for each edge, and then at
// least 64 bits that are set.
package kernel

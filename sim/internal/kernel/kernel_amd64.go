//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

// Draw fills the batch with edges of K_n, for n from 2 to MaxDrawN.
func (b *Batch) Draw(n int) {
	if !useAVX2 {
		b.drawGo(n)
		return
	}
	first, second := uint32(n), uint32(n-1)
	drawAVX2(b, first|second<<16, 1<<16%first|1<<16%second<<16, first*second/2)
}

// Claim takes up to k free candidates, from next on; see claimGo. taken and
// degree must be those of the K_n that the batch was drawn for.
func (b *Batch) Claim(next, k int, taken []uint64, degree []int32) (untried, claimed int) {
	if !useAVX2 || k <= 0 || uint(next) >= BatchSize {
		return b.claimGo(next, k, taken, degree)
	}
	untried, left := claimAMD64(b, next, k, &taken[0], &degree[0])
	return untried, k - left
}

// vectorLength returns how many of n values the vector loops take.
func vectorLength(n int) int {
	if useAVX2 {
		return n &^ 7
	}
	return 0
}

func maxSumVector(a, b []int32) int32 {
	if len(a) == 0 {
		return lowest
	}
	return maxSumAVX2(&a[0], &b[0], len(a))
}

func markSumVector(a, b []int32, sum int32, ties []byte) int {
	if len(a) == 0 {
		return 0
	}
	return markSumAVX2(&a[0], &b[0], len(a), sum, &ties[0])
}

// In drawAVX2, bounds and floors each hold the two ends' values as 16-bit halves.
//
//go:noescape
func drawAVX2(b *Batch, bounds, floors, rejected uint32)

//go:noescape
func claimAMD64(b *Batch, next, k int, taken *uint64, degree *int32) (untried, left int)

//go:noescape
func maxSumAVX2(a, b *int32, n int) int32

//go:noescape
func markSumAVX2(a, b *int32, n int, sum int32, ties *byte) int

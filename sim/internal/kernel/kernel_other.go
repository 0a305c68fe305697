//go:build !amd64 || purego

package kernel

// Draw fills the batch with edges of K_n, for n from 2 to MaxDrawN.
func (b *Batch) Draw(n int) { b.drawGo(n) }

// Claim takes up to k free candidates, from next on; see claimGo.
func (b *Batch) Claim(next, k int, taken []uint64, degree []int32) (untried, claimed int) {
	return b.claimGo(next, k, taken, degree)
}

// Without vector instructions, MarkBest's own loops see every value.

func vectorLength(int) int { return 0 }

func maxSumVector(_, _ []int32) int32 { return lowest }

func markSumVector(_, _ []int32, _ int32, _ []byte) int { return 0 }

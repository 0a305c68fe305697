//go:build !linux

package kernel

// NewBits returns zeroed words for a board.
func NewBits(words int) []uint64 { return make([]uint64, words) }

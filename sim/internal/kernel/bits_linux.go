package kernel

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// NewBits returns zeroed words for a board. Random claims on a large board
// spend their time on address translation, so it asks for huge pages.
func NewBits(words int) []uint64 {
	const hugePage = 2 << 20
	bits := make([]uint64, words)
	if 8*words >= 2*hugePage {
		start, page := unsafe.Pointer(&bits[0]), uintptr(os.Getpagesize())
		aligned := unsafe.Slice((*byte)(start), 8*words)[-uintptr(start)%page:]
		_ = unix.Madvise(aligned, unix.MADV_HUGEPAGE) // only advice: a refusal costs speed alone
	}
	return bits
}

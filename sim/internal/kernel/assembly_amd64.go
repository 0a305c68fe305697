//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// useAssembly is a variable so that tests can compare both versions.
var useAssembly = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

// useAVX512 widens one loop of bestAssembly.
var useAVX512 = cpu.X86.HasAVX512F

//go:noescape
func fillAssembly(l *Lanes, words *[BatchSize]uint32)

//go:noescape
func drawAssembly(b *Batch, l *Lanes)

//go:noescape
func claimAssembly(b *Batch, l *Lanes, k int, taken *uint64, degree *int32) (left int)

//go:noescape
func dealAssembly(p *Pool, k int, taken *uint64, degree *int32) (left int)

//go:noescape
func touchAssembly(b *Batch, taken *uint64, marks *Marks, out *Edge, room, untouched int) (written, left int)

//go:noescape
func spreadAssembly(marks *Marks, edges, dry *Edge, count int) (kept int)

//go:noescape
func raiseAssembly(s *Stars, centres *int, count, target, lowest int) (done int)

//go:noescape
func joinAssembly(base int, ends uint64, others *int, count int, taken *uint64, degree *int32, n int) (done int)

//go:noescape
func bestAssembly(a, b *int32, n int, peaks *[8]int32, hits *hit) (best int32, count int)

//go:noescape
func tieAssembly(hits *hit, rank int) (index int)

//go:build !amd64 || purego

package kernel

// There is no assembly in this build, so nothing below is ever called.
var useAssembly, useAVX512 = false, false

const noAssembly = "kernel: no assembly in this build"

func fillAssembly(l *Lanes, words *[BatchSize]uint32) { panic(noAssembly) }

func drawAssembly(b *Batch, l *Lanes) { panic(noAssembly) }

func claimAssembly(b *Batch, l *Lanes, k int, taken *uint64, degree *int32) (left int) {
	panic(noAssembly)
}

func dealAssembly(p *Pool, k int, taken *uint64, degree *int32) (left int) { panic(noAssembly) }

func touchAssembly(b *Batch, taken *uint64, marks *Marks, out *Edge, room, untouched int) (written, left int) {
	panic(noAssembly)
}

func spreadAssembly(marks *Marks, edges, dry *Edge, count int) (kept int) { panic(noAssembly) }

func raiseAssembly(s *Stars, centres *int, count, target, lowest int) (done int) { panic(noAssembly) }

func joinAssembly(base int, ends uint64, others *int, count int, taken *uint64, degree *int32, n int) (done int) {
	panic(noAssembly)
}

func bestAssembly(a, b *int32, n int, peaks *[8]int32, hits *hit) (best int32, count int) {
	panic(noAssembly)
}

func tieAssembly(hits *hit, rank int) (index int) { panic(noAssembly) }

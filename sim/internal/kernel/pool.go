package kernel

import "sync"

// MaxPoolN is the largest n for a Pool.
const MaxPoolN = 256

const maxPoolSize = MaxPoolN * (MaxPoolN - 1) / 2

// allEdges lists the edges of K_MaxPoolN by number, as a Pool holds them. It begins with those of every smaller K_n.
var allEdges = sync.OnceValue(func() []uint32 {
	edges := make([]uint32, 0, maxPoolSize)
	for hi := range uint32(MaxPoolN) {
		for lo := range hi {
			edges = append(edges, uint32(len(edges))<<16|hi<<8|lo)
		}
	}
	return edges
})

// A Pool deals the edges of a small K_n in random order, at one draw an edge
// however crowded the board is.
type Pool struct {
	words [BatchSize]uint32
	// edges[:size] are undealt: an edge's number, then a byte for each end.
	edges [maxPoolSize]uint32
	// next is the first unused word.
	next, size int
}

// Reset makes every edge of K_n undealt.
func (p *Pool) Reset(n int) {
	p.next, p.size = BatchSize, copy(p.edges[:], allEdges()[:n*(n-1)/2])
}

// Deal removes a uniformly chosen edge, of which there must be one.
func (p *Pool) Deal(l *Lanes) (edge, hi, lo int) {
	for bound := uint32(p.size); ; {
		p.refill(l)
		product := uint64(p.words[p.next]) * uint64(bound)
		p.next++
		if rest := uint32(product); rest >= bound || rest >= -bound%bound {
			entry := p.edges[product>>32]
			p.size--
			p.edges[product>>32] = p.edges[p.size]
			return int(entry >> 16), int(uint8(entry >> 8)), int(uint8(entry))
		}
	}
}

func (p *Pool) refill(l *Lanes) {
	if p.next < BatchSize {
		return
	}
	if p.next = 0; useAssembly {
		fillAssembly(l, &p.words)
	} else {
		l.fillGo(&p.words)
	}
}

// Claim deals edges until k have been free, marks those as taken and counts
// them in degree. There must be k free edges, all of them undealt.
func (p *Pool) Claim(l *Lanes, k int, taken []uint64, degree []int32) {
	for k > 0 {
		if useAssembly {
			p.refill(l)
			k = dealAssembly(p, k, &taken[0], &degree[0])
		} else if e, hi, lo := p.Deal(l); taken[e>>6]>>(e&63)&1 == 0 {
			taken[e>>6] |= 1 << (e & 63)
			degree[hi]++
			degree[lo]++
			k--
		}
	}
}

package triangle

import "makerbreaker/sim"

// A Balancer is a Breaker who owes each vertex a degree that depends on Maker's
// degree there. The deficit of a vertex is what he still owes, and may be
// negative. He blocks every threat, and then claims one at a time the free edge
// whose ends have the greatest sum of growth^deficit. While a deficit is more
// than he can bear, he chooses only among the edges at a vertex of the largest.
type Balancer struct {
	// owed[d] is the degree owed where Maker's is d. It starts at 0 and never falls.
	owed     []int32
	bearable int
	threats  Threats
	// ranking has each vertex at level n plus its deficit.
	ranking *ranking
}

// NewBalancer returns a Balancer for K_n, where len(owed) = n and growth > 1.
func NewBalancer(owed []int32, growth float64, bearable int) *Balancer {
	n := len(owed)
	return &Balancer{owed: owed, bearable: min(bearable, int(owed[n-1])), ranking: newRanking(n, n+int(owed[n-1]), growth)}
}

// BalancerMemory estimates the bytes of a Balancer who owes no vertex more than 3n.
func BalancerMemory(n int) int64 { return 5 * int64(n) * int64(n/8+24) }

// Reset starts a game.
func (p *Balancer) Reset() {
	p.threats.Reset()
	p.ranking.reset(int32(len(p.owed)))
}

// Move plays one turn.
func (p *Balancer) Move(t *sim.Turn) {
	for _, e := range p.threats.Update(t) {
		u, v := t.Game().Ends(e)
		p.ranking.remove(int32(u), int32(v))
		p.charge(t, u)
		p.charge(t, v)
	}
	for t.Left() > 0 {
		u, v, ok := p.threats.Next(t)
		if !ok {
			break
		}
		p.claim(t, int32(u), int32(v))
	}
	for t.Left() > 0 {
		u, v := p.ranking.best(len(p.owed) + p.bearable)
		p.claim(t, u, v)
		if t.Left()%4096 == 4095 && t.Context().Err() != nil {
			t.Fail(t.Context().Err())
		}
	}
}

// charge brings the level of v up to date with Maker's degree.
func (p *Balancer) charge(t *sim.Turn, v int) {
	p.ranking.raise(int32(v), int32(len(p.owed)-t.Degree(sim.Breaker, v))+p.owed[t.Degree(sim.Maker, v)])
}

func (p *Balancer) claim(t *sim.Turn, u, v int32) {
	t.ClaimEdge(int(u), int(v))
	p.ranking.remove(u, v)
	p.ranking.lower(u)
	p.ranking.lower(v)
}

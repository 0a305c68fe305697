package strategies

import "makerbreaker/sim"

func init() { register(cliqueBoxStrategy) }

var cliqueBoxStrategy = sim.Strategy{
	Name: "chvatal-erdos", Side: sim.Breaker, Version: "1",
	Summary: "builds a clique of untouched vertices, then empties the box at one of them",
	Games:   []string{"connectivity", "min-degree", "perfect-matching", "hamilton"},
	CanPlay: onCompleteGraph,
	New: func(seat sim.Seat) (sim.Player, error) {
		n := seat.Game.N()
		return &cliqueBox{n: n, clique: make([]int, 0, n), boxes: make([]int, 0, n)}, nil
	},
}

// cliqueBox is a Breaker who tries to isolate a vertex of K_n. He keeps a clique
// of vertices that Maker has not touched. Each turn:
//
//  1. He drops from it what Maker has touched.
//  2. While still growing, he adds the highest-numbered untouched vertex outside
//     it, claiming its free edges to the clique, as long as the turn covers them
//     all. Growing ends for good after a turn that adds fewer than two.
//  3. He spends the rest on the boxes, a box being the free edges at a member.
//     He empties the smallest if he can; if that does not end the game, its
//     vertex leaves the clique and the step repeats. Otherwise he claims one
//     edge at a time from a largest box (ties: the earliest member),
//     lowest-numbered far end first.
//  4. With the clique empty, he claims at random.
//
// Source: Chvátal and Erdős, "Biased positional games", Annals of Discrete
// Mathematics 2 (1978), Theorem 3.1.
//
// Guarantee: starting, with m = 1, he isolates a vertex if K(n-K) ≤ f(K,b), where
// K = min(⌊(b+3)/2⌋, ⌊(n+4)/3⌋) and f is the box game's function.
//
// Our choices: the order of vertices and edges, and growing as fast as b allows.
// With m > 1 the plan is the same, and Maker can spoil m members or more a turn.
type cliqueBox struct {
	n      int
	clique []int
	// boxes holds the sizes of the members' boxes during step 3.
	boxes []int
	// candidate is the next vertex to consider, or -1 once growing has ended.
	candidate int
}

func (p *cliqueBox) Reset() { p.clique, p.candidate = p.clique[:0], p.n-1 }

func (p *cliqueBox) Move(t *sim.Turn) {
	kept := p.clique[:0]
	for _, v := range p.clique {
		if t.Degree(sim.Maker, v) == 0 {
			kept = append(kept, v)
		}
	}
	p.clique = kept
	p.grow(t)
	for t.Left() > 0 && len(p.clique) > 0 {
		p.playBoxes(t)
	}
}

func (p *cliqueBox) grow(t *sim.Turn) {
	added := 0
	for ; p.candidate >= 0; p.candidate-- {
		v := p.candidate
		if t.Degree(sim.Maker, v) > 0 {
			continue
		}
		cost := len(p.clique)
		if cost > t.Left() && t.Degree(sim.Breaker, v) > 0 {
			cost = 0
			for _, member := range p.clique {
				if t.FreeEdge(v, member) {
					cost++
				}
			}
		}
		if cost > t.Left() {
			break
		}
		t.ClaimJoin(v, p.clique)
		p.clique = append(p.clique, v)
		added++
	}
	if added < 2 {
		p.candidate = -1
	}
}

// playBoxes empties the smallest box, or else spends the turn on levelling. The
// clique owns the edges between its members, so the boxes are disjoint, and how
// many edges each loses can be worked out before any is claimed.
func (p *cliqueBox) playBoxes(t *sim.Turn) {
	boxes, smallest := p.boxes[:len(p.clique)], 0
	for i, v := range p.clique {
		boxes[i] = p.n - 1 - t.Degree(sim.Breaker, v)
		if boxes[i] < boxes[smallest] {
			smallest = i
		}
	}
	if boxes[smallest] <= t.Left() {
		t.ClaimStar(p.clique[smallest], boxes[smallest])
		p.clique = append(p.clique[:smallest], p.clique[smallest+1:]...)
		return
	}
	level, spare := levelBoxes(boxes, t.Left())
	for i, v := range p.clique {
		k := boxes[i] - level
		if k >= 0 && spare > 0 {
			k++
			spare--
		}
		if k > 0 {
			t.ClaimStar(v, k)
		}
	}
}

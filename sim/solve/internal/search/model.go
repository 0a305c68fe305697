package search

import (
	"context"

	"makerbreaker/sim"
)

// A Position is a moment of a game: Side has Left more claims in this turn.
type Position struct {
	Maker, Breaker Set
	Side           sim.Side
	Left           int
}

// A node is a position on the search's stack, with what its model found out.
type node struct {
	maker, free Set
	side        sim.Side
	left        int

	// live holds the free elements that can still matter.
	live Set
	// winner is set once it is known. The winner would still win if every free
	// element outside proof were given to the loser.
	winner sim.Side
	proof  Set

	// slot gives each live element its place in the key's labelling.
	slot [MaxElements]uint8
	// score says how much each live element is worth to the side to move.
	score [MaxElements]float64
	// above[e] holds the elements that dominate e: each is at least as good as e
	// for either side, whatever else is claimed. The relation is transitive, and of
	// two equivalent elements only the lower is above the other.
	above [MaxElements]Set
	// threats are proofs with which the other side would win if it were its turn.
	// open lists those that the claims of this turn have not yet met.
	threats, open []Set
	// threatened is the union of threats, while the turn is searched.
	threatened Set

	// The rest belongs to the models. used is the union of sets.
	sets     []Set
	used     Set
	quotient quotient
}

func (n *node) decide(winner sim.Side, proof Set) { n.winner, n.proof = winner, proof }

// maxThreats bounds the threats that a model lists; the search finds any others.
const maxThreats = 48

func (n *node) threaten(proof Set) {
	if len(n.threats) < maxThreats {
		n.threats = append(n.threats, proof)
	}
}

// plainKey is the key that merges no positions but equal ones.
func (n *node) plainKey(maker Set) key {
	for e := range n.live.all {
		n.slot[e] = uint8(e)
	}
	return key{form: plainForm, words: [4]uint64{maker.lo, maker.hi, n.live.lo, n.live.hi}}
}

// A model is what the search knows about one game at one bias. Each worker has its own.
type model interface {
	// survey sets n.live, or decides n. It must decide a game that is over, and
	// may use parent, an earlier position or nil. It returns its cost in steps.
	survey(ctx context.Context, n, parent *node) (steps int, err error)
	// key identifies a surveyed position, apart from whose turn it is, and sets n.slot.
	key(n *node) key
	// rank sets n.score for a surveyed position. It may add threats, and may decide n.
	rank(n *node)
	// dominate sets n.above for a surveyed position.
	dominate(n *node)
}

// A bias holds the claims of each side in a whole turn.
type bias [3]int

// share returns how many of the free elements Maker gets if the board is filled from n.
func (b bias) share(n *node, free int) int {
	mine := 0
	for side, left := n.side, n.left; free > 0; side, left = side.Other(), b[side.Other()] {
		if side == sim.Maker {
			mine += min(left, free)
		}
		free -= left
	}
	return mine
}

// A potential is Beck's criterion for a blocker who claims q elements a turn
// against a builder who claims p. A target with k free elements weighs λ^-k, where
// λ^p = 1+q. If the blocker always takes an element of the greatest weight, and w is
// the greatest left after that, his turn removes at least qw and the builder's
// adds at most (λ^p - 1)w = qw. A finished target weighs 1, so the blocker wins if
// the total is below 1 at the start of his turn.
type potential struct {
	blocker sim.Side
	turn    int
	// weight[k] is λ^-k.
	weight [MaxElements + 2]float64
}

func newPotential(blocker sim.Side, b bias) *potential {
	// Bisection rounds alike on every machine, which math.Pow does not.
	low, high := 1.0, float64(2+b[blocker])
	for range 64 {
		mid, power := (low+high)/2, 1.0
		for range b[blocker.Other()] {
			power *= mid
		}
		if power <= float64(1+b[blocker]) {
			low = mid
		} else {
			high = mid
		}
	}
	p := &potential{blocker: blocker, turn: b[blocker]}
	p.weight[0] = 1
	for k := 1; k < len(p.weight); k++ {
		p.weight[k] = p.weight[k-1] / low
	}
	return p
}

// sharpened returns weights for ordering moves, with λ-1 multiplied by factor.
func (p *potential) sharpened(factor float64) (weight [MaxElements + 2]float64) {
	lambda := 1 + float64((1/p.weight[1]-1)*factor)
	weight[0] = 1
	for k := 1; k < len(weight); k++ {
		weight[k] = weight[k-1] / lambda
	}
	return weight
}

// cutOff decides n for the blocker if the targets' total weight is low enough.
// No live element may weigh more than its n.score.
func (p *potential) cutOff(n *node, total float64) {
	const limit = 1 - 1e-6 // far more than rounding can add up to
	if total >= limit {
		return
	}
	if n.side != p.blocker || n.left < p.turn {
		heaviest, claims := 0.0, n.left
		for e := range n.live.all {
			heaviest = max(heaviest, n.score[e])
		}
		growth := float64(p.turn) // the builder's whole turn is still to come
		if n.side != p.blocker {
			growth = 1/p.weight[claims] - 1
		}
		total += float64(growth * heaviest)
	}
	if total < limit {
		n.decide(p.blocker, n.live)
	}
}

package solve

import (
	"errors"
	"fmt"
	"math"

	"makerbreaker/sim"
)

// A Position is a moment of an (M:B) game: the start, or any point after it,
// including the middle of a turn.
type Position struct {
	Game  *sim.Game
	M, B  int
	First sim.Side
	// Maker and Breaker list each side's elements, in any order. Their lengths say
	// whose turn it is, so they must be what alternate turns give.
	Maker, Breaker []int
}

// Turn returns who is to move, and how many claims are left in that turn. The
// board may have fewer free elements than that.
func (p Position) Turn() (side sim.Side, left int) {
	opening, round := p.bias(p.First), p.M+p.B
	into := (len(p.Maker) + len(p.Breaker)) % round
	if into < opening {
		return p.First, opening - into
	}
	return p.First.Other(), round - into
}

func (p Position) bias(side sim.Side) int {
	if side == sim.Maker {
		return p.M
	}
	return p.B
}

// check returns an error unless p can arise in play. It fills owner, which it
// may reuse, with the owner of each element.
func (p Position) check(owner []sim.Side) ([]sim.Side, error) {
	claims := len(p.Maker) + len(p.Breaker)
	due, into := claims/(p.M+p.B)*p.M, claims%(p.M+p.B)
	if p.First == sim.Breaker {
		into = max(into-p.B, 0)
	}
	if due += min(into, p.M); len(p.Maker) != due {
		return owner, fmt.Errorf("Maker has %d of the %d claimed elements, but the turns give her %d", len(p.Maker), claims, due) //nolint:staticcheck // Maker is a name
	}
	owner = append(owner[:0], make([]sim.Side, p.Game.Size())...)
	for side, elements := range [...][]int{sim.Maker: p.Maker, sim.Breaker: p.Breaker} {
		for _, e := range elements {
			if e < 0 || e >= len(owner) || owner[e] != sim.Nobody {
				return owner, fmt.Errorf("element %d is not on the board, or is claimed twice", e)
			}
			owner[e] = sim.Side(side)
		}
	}
	return owner, nil
}

// checkRules returns an error unless p says what game is played.
func (p Position) checkRules() error {
	switch {
	case p.Game == nil:
		return errors.New("the position has no game")
	case p.First != sim.Maker && p.First != sim.Breaker:
		return errors.New("the first player must be maker or breaker")
	case min(p.M, p.B) < 1 || max(p.M, p.B) > math.MaxInt32:
		return fmt.Errorf("the bias is (%d:%d); each side claims from 1 to %d elements a turn", p.M, p.B, math.MaxInt32)
	}
	return nil
}

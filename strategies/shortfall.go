package strategies

import (
	"fmt"
	"math"

	"makerbreaker/sim"
)

// A shortfall ranks the vertices at which Maker has fewer than target edges by
// their danger: Breaker's degree, less weight for each edge of hers.
type shortfall struct {
	target, weight int
	// offsets[v] is what her edges took from v's danger when it was last looked
	// at. Her degrees only grow, so only the vertex on top needs a fresh look.
	offsets []int32
}

// newShortfall uses Gebauer and Szabó's weight of 2b, shared among m claims.
func newShortfall(seat sim.Seat, target int) shortfall {
	n := seat.Game.N()
	return shortfall{target: target, weight: dangerWeight(seat), offsets: make([]int32, n)}
}

func dangerWeight(seat sim.Seat) int {
	// Any weight above the largest degree gives the same order.
	limit := seat.Game.N()
	if !seat.Game.Complete() {
		limit = seat.Game.Size() + 1
	}
	return min((2*seat.B+seat.M-1)/seat.M, limit)
}

// checkShortfall refuses a target so large that dangers would not fit MostAttacked.
func checkShortfall(seat sim.Seat, target int) error {
	if limit := -sim.Ignored / 2 / dangerWeight(seat); target > limit {
		return fmt.Errorf("at this n and b it plays for a degree of at most %d", limit)
	}
	return nil
}

// degreeParam returns the parameter "degree" of a Maker who first plays for that minimum degree.
func degreeParam(seat sim.Seat) (int, error) {
	value, _ := seat.Param("degree") // it has a default
	if value < 1 || value != math.Trunc(value) {
		return 0, fmt.Errorf("its degree is %v, and must be a whole number of at least 1", value)
	}
	degree := min(int(value), seat.Game.N()-1)
	return degree, checkShortfall(seat, degree)
}

func (s *shortfall) reset() { clear(s.offsets) }

// ignore keeps v out of the ranking for the rest of the game.
func (s *shortfall) ignore(v int) { s.offsets[v] = sim.Ignored }

// review brings v's place in the ranking up to date.
func (s *shortfall) review(t *sim.Turn, v int) {
	if degree := t.Degree(sim.Maker, v); degree >= s.target || t.Degree(sim.Nobody, v) == 0 {
		s.ignore(v)
	} else {
		s.offsets[v] = int32(-s.weight * degree)
	}
}

// worst returns a vertex of greatest danger among those with a free edge, with
// ties broken uniformly, or -1 if there is none.
func (s *shortfall) worst(t *sim.Turn) int {
	for {
		v, _ := t.MostAttacked(s.offsets)
		offset := s.offsets[v]
		if offset == sim.Ignored {
			return -1
		}
		if s.review(t, v); s.offsets[v] == offset {
			return v
		}
	}
}

// fill spends Maker's turn on uniformly chosen free edges at the vertices in
// most danger. It reports whether it stopped because no such vertex is left.
func (s *shortfall) fill(t *sim.Turn) bool {
	for t.Left() > 0 {
		v := s.worst(t)
		if v < 0 {
			return true
		}
		s.review(t, t.ClaimAt(v))
		s.review(t, v)
	}
	return false
}

// canBuildDegree is the CanPlay of the Makers on K_n who have the parameter "degree".
func canBuildDegree(seat sim.Seat) error {
	if _, err := degreeParam(seat); err != nil {
		return err
	}
	return onCompleteGraph(seat)
}

// Package triangle holds what the players of the triangle game on K_n share.
package triangle

import "makerbreaker/sim"

// Threats follows the free edges with which Maker would complete a triangle.
type Threats struct {
	// pending holds every threat made by her first seen edges, and some that are claimed.
	pending [][2]int32
	seen    int
}

// Reset starts a game.
func (s *Threats) Reset() { s.pending, s.seen = s.pending[:0], 0 }

// Update notes the threats of Maker's edges since the last call, and returns those edges.
func (s *Threats) Update(t *sim.Turn) []int {
	edges := t.Claimed(sim.Maker)[s.seen:]
	s.seen += len(edges)
	for _, e := range edges {
		u, v := t.Game().Ends(e)
		s.note(t, u, v)
		s.note(t, v, u)
	}
	return edges
}

// note adds the free edges from u to Maker's neighbours of v.
func (s *Threats) note(t *sim.Turn, u, v int) {
	for w := range t.Neighbours(v) {
		if t.FreeEdge(u, w) {
			s.pending = append(s.pending, [2]int32{int32(u), int32(w)})
		}
	}
}

// Next removes and returns the newest threat, if there is one.
func (s *Threats) Next(t *sim.Turn) (u, v int, ok bool) {
	for last := len(s.pending) - 1; last >= 0 && !ok; last-- {
		u, v = int(s.pending[last][0]), int(s.pending[last][1])
		s.pending, ok = s.pending[:last], t.FreeEdge(u, v)
	}
	return u, v, ok
}

// Made returns how many threats at u Maker would make by claiming uv.
func Made(t *sim.Turn, u, v int) (threats int) {
	for w := range t.Neighbours(v) {
		if t.FreeEdge(u, w) {
			threats++
		}
	}
	return threats
}

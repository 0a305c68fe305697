package analysis

import (
	"strconv"
	"strings"

	"makerbreaker/sim"
)

// A setting is what theory needs to know about a cell.
type setting struct {
	sim.Cell
	// kind is the game without its parameters. It is empty on a user's board,
	// and "triangle" for the clique game that is the same.
	kind string
	// k is the degree, the size of the clique or the number of boxes, and r the
	// size of the clique game's edges.
	k, r int
}

func settingOf(c sim.Cell) setting {
	s := setting{Cell: c, k: 1, r: 2}
	if c.Board != sim.CompleteBoard {
		return s
	}
	parts := strings.Split(c.Game, ":")
	s.kind = parts[0]
	for _, part := range parts[1:] {
		key, text, _ := strings.Cut(part, "=")
		value, _ := strconv.Atoi(text)
		switch key {
		case "k":
			s.k = value
		case "r":
			s.r = value
		case "sizes":
			s.kind = "uneven-box"
		}
	}
	if s.kind == "triangle" || s.kind == "clique" && s.k == 3 && s.r == 2 {
		s.kind, s.k = "triangle", 3
	}
	return s
}

// spanning reports whether Maker needs edges at all the vertices, or all but one.
func (s setting) spanning() bool {
	return s.kind == "connectivity" || s.kind == "min-degree" || s.kind == "hamilton" || s.kind == "perfect-matching"
}

// degree returns the degree that a spanning game needs at each vertex.
func (s setting) degree() int {
	if s.kind == "hamilton" {
		return 2
	}
	return s.k
}

// edgesPerVertex returns the size of the smallest winning set of a spanning game over n.
func (s setting) edgesPerVertex() float64 {
	if s.kind == "connectivity" {
		return 1
	}
	return float64(s.degree()) / 2
}

func (s setting) cliques() bool { return s.kind == "triangle" || s.kind == "clique" }

func (s setting) randomMaker() bool   { return s.Maker == "random" }
func (s setting) randomBreaker() bool { return s.Breaker == "random" }

// choose returns the binomial coefficient.
func choose(n, k int) float64 {
	if k < 0 || k > n {
		return 0
	}
	product := 1.0
	for i := range min(k, n-k) {
		product = product * float64(n-i) / float64(i+1)
	}
	return product
}

package sim

import (
	"crypto/sha256"
	"fmt"
)

// A Hypergraph is a board that a user supplies. For a graph, Points are the
// vertices and each of Sets is an edge of two points; a repeated set is a
// parallel edge. For the game "sets", Points are the elements and Sets are the
// winning sets. Order matters: it numbers the vertices and elements.
type Hypergraph struct {
	Name   string
	Points []string
	Sets   [][]int
	// MakerFirst makes Maker the default first player. It is no part of the content.
	MakerFirst bool
}

// Label returns the Cell.Board of games on h: its name, "@", and a digest of
// its content, so that an edited file is another board.
func (h *Hypergraph) Label() string {
	text := fmt.Appendf(nil, "%d,", len(h.Points))
	for _, p := range h.Points {
		text = fmt.Appendf(text, "%d:%s,", len(p), p)
	}
	for _, set := range h.Sets {
		for _, p := range set {
			text = fmt.Appendf(text, "%d,", p)
		}
		text = append(text, ';')
	}
	digest := sha256.Sum256(text)
	return fmt.Sprintf("%s@%x", h.Name, digest[:6])
}

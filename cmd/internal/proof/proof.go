// Package proof shows certificates, to people as text and to programs as JSON.
// It is the last step of audit, play, replay and solve.
package proof

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"makerbreaker/cmd/internal/movelog"
	"makerbreaker/sim"
)

// Text returns the certificate as lines: its summary, then its lists, indented.
func Text(g *sim.Game, c sim.Certificate) string {
	names := movelog.NamesOf(g)
	var out strings.Builder
	fmt.Fprintf(&out, "Proof: %s.\n", InWordsOf(g, c.Summary))
	vertices := names.Quoted(c.Vertices)
	switch {
	case len(vertices) == 0:
	case c.Kind == "route":
		out.WriteString(List("route", []string{strings.Join(vertices, "–")}))
	case c.Kind == "cycle":
		out.WriteString(List("cycle", []string{strings.Join(append(vertices, vertices[0]), "–")}))
	case c.Kind == "reachable":
		out.WriteString(List("reachable", vertices))
	case len(vertices) == 1:
		out.WriteString(List("vertex", vertices))
	default:
		out.WriteString(List("vertices", vertices))
	}
	if len(c.Elements) > 0 && (len(vertices) == 0 || c.Kind != "route" && c.Kind != "cycle") {
		out.WriteString(Elements(names, names.Noun()+"s", c.Elements))
	}
	return out.String()
}

// InWordsOf returns a sentence with Maker and Breaker called as they are in g.
func InWordsOf(g *sim.Game, sentence string) string {
	return strings.NewReplacer("Maker", movelog.Player(g, sim.Maker), "Breaker", movelog.Player(g, sim.Breaker)).Replace(sentence)
}

// Elements is List for elements of a board.
func Elements(names *movelog.Names, label string, elements []int) string {
	words := make([]string, len(elements))
	for i, e := range elements {
		words[i] = names.Short(e)
	}
	return List(label, words)
}

// List returns "  label: word word ...", broken into lines that fit a terminal.
func List(label string, words []string) string {
	const width = 78
	var out strings.Builder
	out.WriteString("  " + label + ":")
	column := utf8.RuneCountInString(label) + 3
	for i, word := range words {
		length := 1 + utf8.RuneCountInString(word)
		if i > 0 && column+length > width {
			out.WriteString("\n   ")
			column = 3
		}
		out.WriteString(" " + word)
		column += length
	}
	return out.String() + "\n"
}

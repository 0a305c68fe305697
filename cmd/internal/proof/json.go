package proof

import (
	"encoding/json"
	"io"

	"makerbreaker/cmd/internal/movelog"
	"makerbreaker/sim"
)

// JSON returns a certificate as an object, or nil if there is none. It has
// "kind" and "summary", and "vertices" and "edges" where the certificate lists
// them. The list that matters most is there under a name of its own as well:
// "route", "reachable", "tree" and so on.
func JSON(g *sim.Game, c sim.Certificate) map[string]any {
	if c.Kind == "" {
		return nil
	}
	object := map[string]any{"kind": c.Kind, "summary": c.Summary}
	vertices, edges := movelog.NamesOf(g).Points(c.Vertices), Edges(g, c.Elements)
	if len(vertices) > 0 {
		object["vertices"] = vertices
	}
	if len(edges) > 0 {
		object["edges"] = edges
	}
	switch c.Kind {
	case "route", "reachable", "cycle", "clique", "triangle":
		object[c.Kind] = vertices
	case "cut", "isolated-vertex":
		object["reachable"] = vertices
	case "tree", "matching", "box", "set", "transversal":
		object[c.Kind] = edges
	}
	return object
}

// Edges returns each element as the names of its points.
func Edges(g *sim.Game, elements []int) [][]string {
	names := movelog.NamesOf(g)
	edges := make([][]string, len(elements))
	for i, e := range elements {
		edges[i] = names.Points(g.Points(e))
	}
	return edges
}

// Winner returns "maker" or "breaker", or nil for Nobody.
func Winner(side sim.Side) *string {
	if side == sim.Nobody {
		return nil
	}
	name := side.String()
	return &name
}

// WriteJSON writes a value as indented JSON.
func WriteJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

package sim

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
)

// maxN keeps vertex numbers within 32 bits and edge numbers exact in a float64.
const maxN = 100_000_000

// A Game is a rule on a board. It never changes, so workers share it.
type Game struct {
	kind, name, board string
	params            map[string]string
	hypergraph        *Hypergraph
	n, size           int
	first             Side
	rules             rules

	// complete marks K_n; incident is set for any other graph.
	complete bool
	incident [][]int
	// points names an element of a board that is no graph; nil if an element is a point.
	points func(e int) []int
	// minDegree is a degree that every winning set has at every vertex.
	minDegree int
	// spanning is set if every winning set is connected and spans the graph.
	spanning bool
	// judgeBytes estimates the memory that the judge needs for each of Maker's elements.
	judgeBytes int
	// source and target are the ends of the path in a switching game.
	source, target int
}

// NewGame returns the named game, such as "clique:k=4", on the user's board, or
// else on the complete one of size n. Where the board or the parameters fix n,
// it may be 0.
func NewGame(name string, n int, board *Hypergraph) (*Game, error) {
	kindName, given, err := ParseName(name)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(gameKinds, func(k gameKind) bool { return k.Name == kindName })
	if at < 0 {
		unknown := &NameError{What: "game", Name: kindName}
		for _, k := range gameKinds {
			unknown.Valid = append(unknown.Valid, k.Name)
		}
		return nil, unknown
	}
	kind := gameKinds[at]
	g := &Game{kind: kindName, n: n, hypergraph: board, board: CompleteBoard, first: Breaker}
	if g.params, err = bind(kindName, kind.Params, given); err != nil {
		return nil, err
	}
	if board != nil {
		if err := g.adopt(board); err != nil {
			return nil, err
		}
	}
	if g.n < 0 || g.n > maxN {
		return nil, fmt.Errorf("n is %d; use at most %d, and no negative number", g.n, maxN)
	}
	if err := kind.build(g); err != nil {
		return nil, err
	}
	g.name = canonicalName(kindName, kind.Params, g.params)
	return g, nil
}

// adopt takes n and the board's label from a user's board.
func (g *Game) adopt(board *Hypergraph) error {
	if g.n != 0 && g.n != len(board.Points) {
		return fmt.Errorf("n is %d, but %s fixes n at %d; leave n out", g.n, board.Name, len(board.Points))
	}
	g.n, g.board = len(board.Points), board.Label()
	for i, set := range board.Sets {
		if slices.ContainsFunc(set, func(p int) bool { return p < 0 || p >= g.n }) {
			return fmt.Errorf("%s: set %d has a point outside 0..%d", board.Name, i+1, g.n-1)
		}
	}
	if board.MakerFirst {
		g.first = Maker
	}
	return nil
}

// useGraph makes the elements the edges of the user's graph, or else of K_n.
// The game needs at least minN vertices.
func (g *Game) useGraph(minN int) error {
	switch {
	case g.n == 0 && g.hypergraph == nil:
		return fmt.Errorf("%s needs a board: give n or a graph", g.kind)
	case g.n < minN:
		return fmt.Errorf("n is %d, but %s needs at least %d vertices", g.n, g.kind, minN)
	case g.hypergraph == nil:
		g.complete, g.size = true, g.n*(g.n-1)/2
		return nil
	}
	g.size, g.incident = len(g.hypergraph.Sets), make([][]int, g.n)
	for e, ends := range g.hypergraph.Sets {
		if len(ends) != 2 || ends[0] == ends[1] {
			return fmt.Errorf("%s: edge %d must join two different vertices", g.hypergraph.Name, e+1)
		}
		g.incident[ends[0]] = append(g.incident[ends[0]], e)
		g.incident[ends[1]] = append(g.incident[ends[1]], e)
	}
	return nil
}

// useElements makes a board of size elements that is not a graph. points gives
// the points that name an element, or is nil if each element is a point.
func (g *Game) useElements(size int, points func(e int) []int) {
	g.size, g.points = size, points
}

// intParam returns a parameter that must be a whole number of at least least.
func (g *Game) intParam(key string, least int) (int, error) {
	if g.params[key] == "" {
		return 0, fmt.Errorf("%s needs %s, as in %s:%s=%d", g.kind, key, g.kind, key, least+1)
	}
	value, err := strconv.Atoi(g.params[key])
	if err != nil || value < least {
		return 0, fmt.Errorf("%s: %s is %s; use a whole number of at least %d", g.kind, key, g.params[key], least)
	}
	return value, nil
}

// Name returns the canonical name, with the parameters that are not at their default.
func (g *Game) Name() string { return g.name }

// Kind returns the name without parameters.
func (g *Game) Kind() string { return g.kind }

// Param returns a whole-number parameter, or 0 if the game has no such parameter.
func (g *Game) Param(key string) int {
	value, _ := strconv.Atoi(g.params[key]) // 0 on failure, as documented
	return value
}

// Board returns CompleteBoard, or the label of the user's board.
func (g *Game) Board() string { return g.board }

// Hypergraph returns the user's board, or nil. It must not be changed.
func (g *Game) Hypergraph() *Hypergraph { return g.hypergraph }

// N returns the number of vertices, or of points where the board is not a graph.
func (g *Game) N() int { return g.n }

// Size returns the number of elements.
func (g *Game) Size() int { return g.size }

// DefaultFirst returns who starts unless told otherwise.
func (g *Game) DefaultFirst() Side { return g.first }

// Complete reports whether the elements are the edges of K_n.
func (g *Game) Complete() bool { return g.complete }

// IsGraph reports whether the elements are the edges of a graph, K_n or another.
func (g *Game) IsGraph() bool { return g.complete || g.incident != nil }

// MinDegree returns a degree that Maker needs at every vertex, or 0.
func (g *Game) MinDegree() int { return g.minDegree }

// Terminals returns the vertices that Maker must join in a switching game.
func (g *Game) Terminals() (source, target int) { return g.source, g.target }

// Edge returns the number of the edge of K_n between two different vertices.
func (g *Game) Edge(u, v int) int { return edgeNumber(max(u, v), min(u, v)) }

func edgeNumber(hi, lo int) int { return int(uint(hi*(hi-1))/2) + lo }

// Ends returns the ends of edge e of a graph; on K_n, the lower first.
func (g *Game) Ends(e int) (u, v int) {
	if !g.complete {
		ends := g.hypergraph.Sets[e]
		return ends[0], ends[1]
	}
	// The root is at most one too large, and never too small.
	v = int(math.Sqrt(float64(2*e))) + 1
	if edgeNumber(v, 0) > e {
		v--
	}
	return e - edgeNumber(v, 0), v
}

// Incident yields each edge of a graph at v, as its far end and its number.
func (g *Game) Incident(v int) iter.Seq2[int, int] {
	return func(yield func(w, e int) bool) {
		for i := range g.degree(v) {
			if !yield(g.incidentAt(v, i)) {
				return
			}
		}
	}
}

// incidentAt returns the far end and the number of edge i at v.
func (g *Game) incidentAt(v, i int) (w, e int) {
	switch {
	case !g.complete:
		e = g.incident[v][i]
		ends := g.hypergraph.Sets[e]
		return ends[0] + ends[1] - v, e
	case i < v:
		return i, edgeNumber(v, i)
	default:
		return i + 1, edgeNumber(i+1, v)
	}
}

// degree returns the number of edges of the board at v.
func (g *Game) degree(v int) int {
	if g.complete {
		return g.n - 1
	}
	return len(g.incident[v])
}

// Points returns the points that name element e: an edge's ends, a hyperedge's
// vertices, or the element itself.
func (g *Game) Points(e int) []int {
	switch {
	case g.IsGraph():
		u, v := g.Ends(e)
		return []int{u, v}
	case g.points != nil:
		return g.points(e)
	default:
		return []int{e}
	}
}

// PointName returns the name of a vertex or point: the user's, or else its number.
func (g *Game) PointName(p int) string {
	if g.hypergraph != nil {
		return g.hypergraph.Points[p]
	}
	return strconv.Itoa(p)
}

// WinningSets returns the number of winning sets, and yields each as a list of
// elements that is valid until the next. Games with too many to be worth
// listing, such as connectivity, return 0 and nil.
func (g *Game) WinningSets() (count float64, sets iter.Seq[[]int]) {
	if listed, ok := g.rules.(listedRules); ok {
		return listed.winningSets()
	}
	return 0, nil
}

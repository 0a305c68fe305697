package strategies

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"makerbreaker/sim"
)

// A spanningScript is a player made of one function.
type spanningScript func(t *sim.Turn)

func (spanningScript) Reset() {}

func (s spanningScript) Move(t *sim.Turn) { s(t) }

func (s spanningScript) strategy(side sim.Side) sim.Strategy {
	return sim.Strategy{Name: "script", Version: "1", Side: side, New: func(sim.Seat) (sim.Player, error) { return s, nil }}
}

func spanningGraph(n int, edges ...[]int) *sim.Hypergraph {
	h := &sim.Hypergraph{Name: "test", Sets: edges}
	for v := range n {
		h.Points = append(h.Points, strconv.Itoa(v))
	}
	return h
}

// spanningPetersen returns the generalised Petersen graph GP(k,2). If k is 5
// modulo 6 it has no Hamilton cycle, and only a search can tell.
func spanningPetersen(k int) *sim.Hypergraph {
	h := spanningGraph(2 * k)
	for i := range k {
		h.Sets = append(h.Sets, []int{i, (i + 1) % k}, []int{i, k + i}, []int{k + i, k + (i+2)%k})
	}
	return h
}

// spanningHolds says by brute force whether elements hold a winning set.
func spanningHolds(g *sim.Game, elements []int) bool {
	n := g.N()
	next, used := make([][]int, n), make([]bool, n)
	for _, e := range elements {
		u, v := g.Ends(e)
		next[u], next[v] = append(next[u], v), append(next[v], u)
	}
	visit := func(v int, rest func() bool) bool {
		if used[v] {
			return false
		}
		used[v] = true
		defer func() { used[v] = false }()
		return rest()
	}
	var tour func(v, length int) bool
	tour = func(v, length int) bool {
		return visit(v, func() bool {
			return slices.ContainsFunc(next[v], func(w int) bool { return length == n && w == 0 || tour(w, length+1) })
		})
	}
	var match func(spare int) bool
	match = func(spare int) bool {
		v := slices.Index(used, false)
		return v < 0 || visit(v, func() bool {
			return spare > 0 && match(0) ||
				slices.ContainsFunc(next[v], func(w int) bool { return visit(w, func() bool { return match(spare) }) })
		})
	}
	switch g.Kind() {
	case "hamilton":
		return tour(0, 1)
	case "perfect-matching":
		return match(n % 2)
	default:
		return !slices.ContainsFunc(next, func(ends []int) bool { return len(ends) < g.Param("k") })
	}
}

// TestSpanningJudges replays games on small graphs, and checks by brute force
// that each ended with the very turn that decided it.
func TestSpanningJudges(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	kinds := map[string]int{}
	var referee sim.Referee
	for trial := range int64(12_000) {
		game := []string{"min-degree:k=2", "perfect-matching", "hamilton", "hamilton"}[trial%4]
		n := 3 + random.IntN(8)
		var board *sim.Hypergraph
		if random.IntN(2) == 0 {
			board = spanningGraph(n)
			for range n + random.IntN(4*n) {
				board.Sets = append(board.Sets, random.Perm(n)[:2])
			}
		}
		first := []sim.Side{sim.Maker, sim.Breaker}[random.IntN(2)]
		m := spanningMatch(t, game, "random", "random", n, 1+random.IntN(3), 1+random.IntN(3), first, board)
		if random.IntN(2) == 0 {
			makers, breakers := spanningFitting(m, sim.Maker), spanningFitting(m, sim.Breaker)
			m.Maker, m.Breaker = makers[random.IntN(len(makers))], breakers[random.IntN(len(breakers))]
		}
		record, err := referee.Replay(t.Context(), m, 1, trial)
		if err != nil {
			t.Fatal(err)
		}
		kinds[record.Certificate.Kind]++
		if !spanningEndsInTime(m, record) {
			t.Fatalf("%v on %v: brute force contradicts %+v", m.Cell(), board, record)
		}
	}
	for _, kind := range []string{
		"cover", "matching", "cycle", "isolated-vertex", "isolated-vertices", "low-degree",
		"tutte-set", "cut-vertex", "no-2-factor", "forced-edges",
	} {
		if kinds[kind] == 0 {
			t.Errorf("no game ended in a certificate of kind %s", kind)
		}
	}
}

func spanningEndsInTime(m sim.Match, record sim.Record) bool {
	g := m.Game
	var maker, open []int
	for _, move := range record.Moves {
		if move.Side == sim.Maker {
			maker = append(maker, move.Element)
		}
	}
	if o := record.Outcome; o.MakerWon {
		return o.RoundsExact && spanningHolds(g, record.Certificate.Elements) &&
			spanningHolds(g, maker) && !spanningHolds(g, maker[:(int(o.Rounds)-1)*m.M])
	}
	for e := range g.Size() {
		if !slices.Contains(record.Moves, sim.Move{Side: sim.Breaker, Element: e}) {
			open = append(open, e)
		}
	}
	last := len(record.Moves) - 1
	return !spanningHolds(g, open) && (last < 0 || spanningHolds(g, append(open, record.Moves[last].Element)))
}

// spanningFitting returns the registered strategies that can take a side in m without solving the game.
func spanningFitting(m sim.Match, side sim.Side) []sim.Strategy {
	return slices.DeleteFunc(All(), func(s sim.Strategy) bool { return s.Name == "perfect" || s.Fits(m.Seat(side)) != nil })
}

// Each graph is its own obstruction, before any move.
func TestSpanningObstructions(t *testing.T) {
	triangles := spanningGraph(6, []int{0, 1}, []int{1, 2}, []int{2, 0}, []int{3, 4}, []int{4, 5}, []int{5, 3})
	claw := spanningGraph(4, []int{0, 1}, []int{0, 2}, []int{0, 3})
	k23 := spanningGraph(5, []int{0, 2}, []int{0, 3}, []int{0, 4}, []int{1, 2}, []int{1, 3}, []int{1, 4})
	for _, tc := range []struct {
		game     string
		board    *sim.Hypergraph
		kind     string
		vertices []int
	}{
		{"hamilton", triangles, "cut", []int{0, 1, 2}},
		{"hamilton", claw, "low-degree", []int{1}},
		{"hamilton", k23, "no-2-factor", []int{0, 1, 2, 3, 4}},
		{"hamilton", spanningPetersen(5), "search", nil},
		{"perfect-matching", triangles, "tutte-set", nil},
		{"perfect-matching", claw, "tutte-set", []int{0}},
		{"min-degree:k=3", k23, "low-degree", []int{2}},
	} {
		g, err := sim.NewGame(tc.game, 0, tc.board)
		if err != nil {
			t.Fatal(err)
		}
		winner, c, err := g.Judge(t.Context(), nil, nil)
		if err != nil || winner != sim.Breaker || c.Kind != tc.kind || !slices.Equal(c.Vertices, tc.vertices) {
			t.Errorf("%s on %v: %s wins by %+v, %v; want Breaker, by %s %v", tc.game, tc.board.Sets, winner, c, err, tc.kind, tc.vertices)
		}
	}
}

// spanningInOrder claims the lowest-numbered free elements.
func spanningInOrder(t *sim.Turn) {
	for e := 0; t.Left() > 0; e++ {
		if t.Free(e) {
			t.Claim(e)
		}
	}
}

// spanningHardMatch has Maker take GP(k,2) in her first turn, and chords after that.
func spanningHardMatch(t *testing.T, k, chords int) sim.Match {
	board := spanningPetersen(k)
	for i := range chords {
		board.Sets = append(board.Sets, []int{i % k, (i + 2) % k})
	}
	m := spanningMatch(t, "hamilton", "random", "random", 0, 3*k, 1, sim.Maker, board)
	m.Maker = spanningScript(spanningInOrder).strategy(sim.Maker)
	return m
}

func TestHamiltonBudgetRunsOut(t *testing.T) {
	for _, tc := range []struct {
		chords int
		budget int64
		want   sim.Outcome
		err    error
	}{
		{0, 0, sim.Outcome{RoundsExact: true}, nil},
		{0, 2, sim.Outcome{}, sim.ErrUndecided},
		{11, 0, sim.Outcome{MakerWon: true, Rounds: 2, RoundsExact: true}, nil},
		{11, 2, sim.Outcome{MakerWon: true, Rounds: 2}, nil},
	} {
		m := spanningHardMatch(t, 11, tc.chords)
		m.RefereeBudget = tc.budget
		out := make([]sim.Outcome, 1)
		if _, err := new(sim.Referee).Play(t.Context(), m, 1, 0, out); !errors.Is(err, tc.err) || out[0] != tc.want {
			t.Errorf("%d chords, budget %d: got %+v, %v; want %+v, %v", tc.chords, tc.budget, out[0], err, tc.want, tc.err)
		}
	}
}

func TestHamiltonBudgetChangesNoMove(t *testing.T) {
	// The searches follow her first turn, and both sides draw at random after it.
	m := spanningHardMatch(t, 11, 200)
	m.Maker = spanningScript(func(t *sim.Turn) {
		if len(t.Claimed(sim.Maker)) == 0 {
			spanningInOrder(t)
		}
	}).strategy(sim.Maker)
	stingy := m
	stingy.RefereeBudget = 1
	var referee sim.Referee
	inexact := 0
	for trial := range int64(30) {
		full, err := referee.Replay(t.Context(), m, 1, trial)
		if err != nil {
			t.Fatal(err)
		}
		cheap, err := referee.Replay(t.Context(), stingy, 1, trial)
		if err != nil {
			t.Fatal(err)
		}
		if !full.Outcome.RoundsExact || !full.Outcome.Agrees(cheap.Outcome) ||
			len(cheap.Moves) < len(full.Moves) || !slices.Equal(cheap.Moves[:len(full.Moves)], full.Moves) {
			t.Fatalf("trial %d: %+v with the whole budget, and a different game, %+v, with one node", trial, full.Outcome, cheap.Outcome)
		}
		if !cheap.Outcome.RoundsExact {
			inexact++
		}
	}
	if inexact == 0 {
		t.Error("one node was always enough, so the budgets were not compared")
	}
}

// A search of GP(101,2) would outlast the test if it ignored the context.
func TestHamiltonSearchIsInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m := spanningHardMatch(t, 101, 0)
	m.RefereeBudget = 1 << 60
	m.Maker = spanningScript(func(t *sim.Turn) {
		spanningInOrder(t)
		cancel()
	}).strategy(sim.Maker)
	if played, err := new(sim.Referee).Play(ctx, m, 1, 0, make([]sim.Outcome, 1)); played != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("played %d games with the error %v, want none and the context's", played, err)
	}
}

func TestHamiltonChecksOffers(t *testing.T) {
	// Maker gets the path 0-1-2-3 and the edge 0-2, and Breaker the edge 3-0.
	board := spanningGraph(4, []int{0, 1}, []int{1, 2}, []int{2, 3}, []int{0, 2}, []int{3, 0})
	for _, offer := range [][]int{{0, 1, 2, 3}, {1, 2, 3, 0}, {0, 1, 2}, {0, 1, 0, 1}, {0, 1, 2, 4}, {-1, 0, 1, 2}} {
		m := spanningMatch(t, "hamilton", "random", "random", 0, 4, 1, sim.Maker, board)
		m.Maker = spanningScript(func(t *sim.Turn) {
			spanningInOrder(t)
			t.Offer(offer)
		}).strategy(sim.Maker)
		if wins, _ := spanningPlay(t, m, 1); wins != 0 {
			t.Errorf("the referee accepted %v", offer)
		}
	}
}

// A matching on an odd n is lost while most edges are still free. The proof must
// come from the two isolated vertices, since a list of the rest would not fit a large board.
func TestReplayOfALargeOddMatchingListsNoEdges(t *testing.T) {
	const n = 4001
	m := spanningMatch(t, "perfect-matching", "krivelevich", "starve", n, 1, n, sim.Breaker, nil)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	record, err := new(sim.Referee).Replay(t.Context(), m, 1, 0)
	runtime.ReadMemStats(&after)
	if err != nil {
		t.Fatal(err)
	}
	if c := record.Certificate; c.Kind != "isolated-vertices" || len(c.Vertices) != 2 || c.Vertices[0] == c.Vertices[1] {
		t.Errorf("the certificate is %+v", c)
	}
	if used := after.TotalAlloc - before.TotalAlloc; used > uint64(m.Game.Size()) {
		t.Errorf("the replay took %d bytes, which is more than one an edge", used)
	}
}

package strategies

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"
	"testing"

	"makerbreaker/sim"
)

// switchingNeeds returns, by trying every set of vertices and relaxing every
// edge, the fewest free edges that cut the terminals apart and that join them.
func switchingNeeds(g *sim.Game, owner []sim.Side) (cut, route int) {
	source, target := g.Terminals()
	const never = 1000
	cut = never
	for side := range uint(1) << g.N() {
		if side>>source&1 == 0 || side>>target&1 == 1 {
			continue
		}
		size := 0
		for e, who := range owner {
			if u, v := g.Ends(e); bits.OnesCount(side&(1<<u|1<<v)) == 1 {
				size += [...]int{sim.Nobody: 1, sim.Maker: never, sim.Breaker: 0}[who]
			}
		}
		cut = min(cut, size)
	}
	distance := make([]int, g.N())
	for v := range distance {
		distance[v] = never
	}
	distance[source] = 0
	for range g.N() {
		for e, who := range owner {
			u, v := g.Ends(e)
			length := [...]int{sim.Nobody: 1, sim.Maker: 0, sim.Breaker: never}[who]
			distance[u], distance[v] = min(distance[u], distance[v]+length), min(distance[v], distance[u]+length)
		}
	}
	return cut, distance[target]
}

func TestSwitchingPlayersGainOneWithEachClaim(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 150 {
		var board *sim.Hypergraph
		n := 7
		if trial%5 != 0 {
			edges := []string{"S-0", "1-T"}
			for range 12 + random.IntN(14) {
				names, pair := strings.Fields("S T 0 1 2 3 4"), random.Perm(7)
				edges = append(edges, fmt.Sprintf("%s-%s", names[pair[0]], names[pair[1]]))
			}
			n, board = 0, familyGraph("random", strings.Join(edges, " "))
		}
		pair := [][2]string{{"shortest-path", "min-cut"}, {"random", "min-cut"}, {"shortest-path", "random"}}[trial%3]
		m := spanningMatch(t, "switching", pair[0], pair[1], n, 1+trial%2, 1+trial/2%2, familyFirsts[trial/4%2], board)
		record, err := new(sim.Referee).Replay(t.Context(), m, 1, 0)
		if err != nil {
			t.Fatal(err)
		}
		owner := make([]sim.Side, m.Game.Size())
		for i, move := range record.Moves {
			cut, route := switchingNeeds(m.Game, owner)
			owner[move.Element] = move.Side
			newCut, newRoute := switchingNeeds(m.Game, owner)
			if move.Side == sim.Maker && pair[0] != "random" && newRoute != route-1 || move.Side == sim.Breaker && pair[1] != "random" && newCut != cut-1 {
				t.Fatalf("%s: claim %d took the cut from %d to %d and the route from %d to %d", m.Cell(), i, cut, newCut, route, newRoute)
			}
		}
	}
}

func TestMinCutBlocksTheWinningEdgeFirst(t *testing.T) {
	// He starts with the direct edge, and her first edge then makes one threat at most.
	_, out := spanningPlay(t, spanningMatch(t, "switching", "shortest-path", "min-cut", 12, 1, 1, sim.Breaker, nil), 200)
	for _, o := range out {
		if o.MakerWon && o.Rounds <= 2 {
			t.Fatalf("Maker won in %d turns", o.Rounds)
		}
	}
}

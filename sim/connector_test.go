package sim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"makerbreaker/sim/internal/kernel"
)

// plainConnect is the connectors' plain twin: the number of uniform edges that
// connect K_n, with another generator, a set of edges and a union-find.
func plainConnect(r *rand.Rand, n int, chosen []bool) int {
	clear(chosen)
	parts, edges := newComponents(n), 0
	for parts.count > 1 {
		if u, v := r.IntN(n), r.IntN(n); u != v && !chosen[u*n+v] {
			chosen[u*n+v], chosen[v*n+u] = true, true
			parts.union(u, v)
			edges++
		}
	}
	return edges
}

// largestGap returns the greatest difference between the distribution functions of two histograms.
func largestGap(a, b []float64) (gap float64) {
	var totalA, totalB, belowA, belowB float64
	for i := range a {
		totalA, totalB = totalA+a[i], totalB+b[i]
	}
	for i := range a {
		belowA, belowB = belowA+a[i], belowB+b[i]
		gap = max(gap, math.Abs(belowA/totalA-belowB/totalB))
	}
	return gap
}

// The distribution function of the edges needed is the win rate at every b at
// once. With 200,000 games a side a gap above 0.006 has chance 0.002
// (Kolmogorov-Smirnov), and a shift of 1% exceeds it by 2.5 standard errors.
func TestConnectorsNeedAsManyEdgesAsPlainPlay(t *testing.T) {
	const games, limit = 200_000, 0.006
	for _, n := range []int{2, 5, 12, 63, 64, 65} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			size := edgeNumber(n, 0)
			want, r, chosen := make([]float64, size+1), rand.New(rand.NewPCG(1, uint64(n))), make([]bool, n*n)
			for range games {
				want[plainConnect(r, n, chosen)]++
			}
			for _, c := range []connector{new(flood), new(mergeChain)} {
				c.prepare(n, size)
				got, turn, key := make([]float64, size+1), new(Turn), newStreamKey(Cell{N: n}, 1)
				for trial := range int64(games) {
					turn.Rand = key.trial(trial)
					got[c.play(turn)]++
				}
				if gap := largestGap(got, want); !(gap <= limit) {
					t.Errorf("%T differs from plain play by %.4f", c, gap)
				}
			}
		})
	}
}

// A smaller share must cut the same game short, and change nothing before that.
func TestConnectorsStopAtMakersShare(t *testing.T) {
	const n = 40
	key, turn := newStreamKey(Cell{}, 2), new(Turn)
	for _, c := range []connector{new(flood), new(mergeChain)} {
		play := func(trial int64, share int) int {
			c.prepare(n, share)
			turn.Rand = key.trial(trial)
			return c.play(turn)
		}
		for trial := range int64(2000) {
			needed := play(trial, edgeNumber(n, 0))
			if exact, short, none := play(trial, needed), play(trial, needed-1), play(trial, 0); exact != needed || short != 0 || none != 0 {
				t.Fatalf("%T needs %d edges; given that many it returns %d, with one fewer %d, with none %d", c, needed, exact, short, none)
			}
		}
	}
}

// Replay must put down distinct edges, of which the last is the first to connect the graph.
func TestConnectorsReplayOnARealBoard(t *testing.T) {
	for _, tc := range []struct {
		c         connector
		n, trials int
	}{
		{new(flood), 30, 300}, {new(mergeChain), 30, 300},
		{new(flood), kernel.MaxDrawN, 2}, {new(mergeChain), kernel.MaxDrawN + 1, 2},
		{new(mergeChain), 100_000, 1}, // more than 2^32 edges
	} {
		g, err := NewGame("connectivity", tc.n, nil)
		if err != nil {
			t.Fatal(err)
		}
		tc.c.prepare(tc.n, g.size)
		key, turn := newStreamKey(Cell{}, 3), &Turn{Board: new(Board)}
		turn.Board.prepare(g, boardLayout{sparse: tc.n > 30})
		for trial := range int64(tc.trials) {
			turn.Rand = key.trial(trial)
			want := tc.c.play(turn)
			turn.Rand = key.trial(trial)
			turn.reset()
			got := tc.c.replay(turn)
			parts, distinct := newComponents(tc.n), map[int]bool{}
			for _, e := range turn.log[Maker] {
				if parts.count == 1 {
					t.Fatalf("%T, n=%d: an edge after the win", tc.c, tc.n)
				}
				parts.union(g.Ends(e))
				distinct[e] = true
			}
			if got != want || len(distinct) != want || parts.count != 1 {
				t.Fatalf("%T, n=%d: played %d edges, replayed %d, %d distinct, in %d components", tc.c, tc.n, want, got, len(distinct), parts.count)
			}
		}
	}
}

// Erdős and Rényi: with (n/2)(ln n + c) edges the graph is connected with a
// chance that tends to exp(-exp(-c)). So c has mean 0.577 and deviation 1.283.
func TestLargeGraphsConnectWhenErdosAndRenyiSay(t *testing.T) {
	for _, tc := range []struct{ n, games int }{{kernel.MaxDrawN - 500, 1500}, {100_000, 40}} {
		c, key, turn, sum := newConnector(tc.n, edgeNumber(tc.n, 0), nil), newStreamKey(Cell{}, 4), new(Turn), 0.0
		for trial := range int64(tc.games) {
			turn.Rand = key.trial(trial)
			sum += 2*float64(c.play(turn))/float64(tc.n) - math.Log(float64(tc.n))
		}
		if mean := sum / float64(tc.games); !(math.Abs(mean-0.577) < 4*1.283/math.Sqrt(float64(tc.games))) {
			t.Errorf("n=%d: c has mean %.3f", tc.n, mean)
		}
	}
}

func BenchmarkRandUint64(b *testing.B) {
	key := newStreamKey(Cell{}, 1)
	r, sum := key.trial(0), uint64(0)
	for range b.N {
		var x uint64
		r, x = r.next()
		sum += x
	}
	benchmarkSink = sum
}

var benchmarkSink uint64

package sim

import (
	"context"
	"fmt"
	"slices"
)

func init() {
	registerGame(gameKind{
		GameInfo: GameInfo{
			Name: "min-degree", Summary: "Maker wants at least k edges at every vertex",
			Params: []Param{{Name: "k", Summary: "the degree that she needs", Default: "1"}},
		},
		build: func(g *Game) error {
			k, err := g.intParam("k", 1)
			if err != nil {
				return err
			}
			if err := g.useGraph(2); err != nil {
				return err
			}
			if g.complete && k >= g.n {
				return fmt.Errorf("min-degree: k is %d, but a vertex of K_%d has only %d edges; lower k or raise n", k, g.n, g.n-1)
			}
			g.minDegree, g.rules = k, minDegreeRules{g}
			return nil
		},
	})
}

// minDegreeRules is the game in which Maker wants degree k at every vertex of
// any multigraph. Parallel edges each count.
type minDegreeRules struct{ g *Game }

func (r minDegreeRules) decide(_ context.Context, elements []int, _ int64) (Certificate, bool, error) {
	g := r.g
	degree := make([]int, g.n)
	var useful []int
	for _, e := range elements {
		u, v := g.Ends(e)
		if min(degree[u], degree[v]) < g.minDegree {
			useful = append(useful, e)
		}
		degree[u]++
		degree[v]++
	}
	if v := slices.IndexFunc(degree, func(d int) bool { return d < g.minDegree }); v >= 0 {
		return g.starvedCertificate(v, degree[v]), false, nil
	}
	summary := fmt.Sprintf("these edges of Maker's give every vertex degree %d or more", g.minDegree)
	return Certificate{Kind: "cover", Summary: summary, Elements: useful}, true, nil
}

func (r minDegreeRules) newJudge(b *Board) judge {
	return &minDegreeJudge{degreeWatch{b: b, degree: int32(r.g.minDegree)}}
}

type minDegreeJudge struct{ degreeWatch }

func (j *minDegreeJudge) claimed(_, u, v int) bool {
	j.count(u, v)
	return j.short == 0
}

// A degreeWatch counts the vertices at which Maker is short of some degree.
type degreeWatch struct {
	b      *Board
	degree int32
	short  int
}

func (w *degreeWatch) reset() { w.short = w.b.game.n }

// count takes note of her new edge between u and v.
func (w *degreeWatch) count(u, v int) {
	degrees := w.b.degree[Maker]
	if degrees[u] == w.degree {
		w.short--
	}
	if degrees[v] == w.degree {
		w.short--
	}
}

package sim

import "context"

func init() {
	registerGame(gameKind{
		GameInfo: GameInfo{Name: "connectivity", Summary: "Maker wants a spanning tree"},
		build: func(g *Game) error {
			g.minDegree, g.spanning, g.rules = 1, true, connectivity{g}
			return g.useGraph(2)
		},
	})
}

// connectivity is the game in which Maker wants a spanning tree of any multigraph.
type connectivity struct{ g *Game }

func (c connectivity) decide(_ context.Context, elements []int, _ int64) (Certificate, bool, error) {
	parts := newComponents(c.g.n)
	var tree []int
	for _, e := range elements {
		if parts.union(c.g.Ends(e)) {
			if tree = append(tree, e); parts.count == 1 {
				return Certificate{Kind: "tree", Summary: "these edges of Maker's form a spanning tree", Elements: tree}, true, nil
			}
		}
	}
	return cutCertificate(parts.smallest()), false, nil
}

func (connectivity) newJudge(b *Board) judge { return connectivityJudge{b} }

type connectivityJudge struct{ b *Board }

func (connectivityJudge) reset() {}

func (j connectivityJudge) claimed(_, _, _ int) bool { return j.b.components.count == 1 }

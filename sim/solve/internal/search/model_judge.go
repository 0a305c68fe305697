package search

import (
	"context"
	"slices"

	"makerbreaker/sim"
)

// A judgeModel knows a game only through sim.Game.Judge. It is the slowest
// model, and serves every game.
type judgeModel struct {
	game                 *sim.Game
	maker, breaker, open []int
}

// judgeSteps is roughly what a call of Judge costs.
const judgeSteps = 16

func (m *judgeModel) survey(ctx context.Context, n, _ *node) (int, error) {
	open := n.maker.or(n.free)
	m.maker = slices.AppendSeq(m.maker[:0], n.maker.all)
	m.breaker = slices.AppendSeq(m.breaker[:0], below(m.game.Size()).minus(open).all)
	winner, _, err := m.game.Judge(ctx, m.maker, m.breaker)
	n.live = n.free
	n.decide(winner, Set{})
	if err != nil || winner != sim.Nobody {
		return judgeSteps, err
	}
	// Both sides look first at a winning set that Maker could still get.
	m.open = slices.AppendSeq(m.open[:0], open.all)
	_, hope, err := m.game.Judge(ctx, m.open, m.breaker)
	clear(n.score[:])
	for _, e := range hope.Elements {
		n.score[e] = 1
	}
	return 2 * judgeSteps, err
}

func (*judgeModel) key(n *node) key { return n.plainKey(n.maker) }

func (*judgeModel) rank(*node) {}

func (*judgeModel) dominate(n *node) { clear(n.above[:]) }

package search

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"makerbreaker/sim"
)

// A setsModel follows the winning sets that Breaker has not yet touched, in
// node.sets. An element in none of them is as good as his, even if it is Maker's.
type setsModel struct {
	*family
	bias      bias
	potential *potential
	// appeal weighs sets for ordering Maker's moves. It is steeper than the
	// potential, since she does better to finish a set than to keep many open.
	appeal   [MaxElements + 2]float64
	labeller labeller
	columns  []column
}

// appealFactor was chosen by trial: hamilton on K_8 takes over ten times the steps at 1.
const appealFactor = 6

func newSetsModel(f *family, b bias) *setsModel {
	m := &setsModel{family: f, bias: b, potential: newPotential(sim.Breaker, b)}
	m.appeal = m.potential.sharpened(appealFactor)
	return m
}

// setsPerStep is the number of sets whose handling costs about one step.
const setsPerStep = 64

func (m *setsModel) survey(_ context.Context, n, parent *node) (int, error) {
	from := m.sets
	if parent != nil {
		from = parent.sets
	}
	open := n.maker.or(n.free)
	sets := n.sets[:0]
	var used, nearest Set
	fewest := MaxElements + 1
	for _, set := range from {
		if !set.within(open) {
			continue
		}
		sets, used = append(sets, set), used.or(set)
		if missing := set.and(n.free).count(); missing < fewest {
			nearest, fewest = set, missing
		}
	}
	n.sets, n.used, n.live = sets, used, used.and(n.free)
	switch {
	case len(sets) == 0:
		n.decide(sim.Breaker, Set{})
	case fewest == 0 || n.side == sim.Maker && fewest <= n.left:
		n.decide(sim.Maker, nearest.and(n.free))
	case m.bias.share(n, n.live.count()) < fewest:
		n.decide(sim.Breaker, n.live)
	}
	return 1 + len(from)/setsPerStep, nil
}

func (m *setsModel) rank(n *node) {
	total, common := 0.0, n.live
	for _, set := range n.sets {
		set = set.and(n.free)
		missing := set.count()
		total += m.potential.weight[missing]
		common = common.and(set)
		if n.side == sim.Breaker && missing <= m.bias[sim.Maker] {
			n.threaten(set)
		}
	}
	if n.side == sim.Breaker || total < 1 { // the cut-off needs the potential's own weights
		weighSets(n, &m.potential.weight)
	} else {
		weighSets(n, &m.appeal)
	}
	if n.side == sim.Breaker && !common.empty() {
		n.decide(sim.Breaker, common.lowest(1))
		return
	}
	for e := range common.all {
		n.threaten(single(e))
	}
	m.potential.cutOff(n, total)
}

// weighSets scores each element by the weights of the sets that hold it.
func weighSets(n *node, weights *[MaxElements + 2]float64) {
	for e := range n.live.all {
		n.score[e] = 0
	}
	for _, set := range n.sets {
		set = set.and(n.free)
		weight := weights[set.count()]
		for e := range set.all {
			n.score[e] += weight
		}
	}
}

// dominate puts f above e if every set that holds e holds f.
func (m *setsModel) dominate(n *node) {
	for e := range n.live.all {
		n.above[e] = n.live.without(e)
	}
	unsettled := n.live
	for _, set := range n.sets {
		for e := range set.and(unsettled).all {
			if n.above[e] = n.above[e].and(set); n.above[e].empty() {
				unsettled = unsettled.without(e)
			}
		}
	}
	for e := range unsettled.all {
		for f := range n.above[e].minus(below(e)).all {
			if n.above[f].has(e) {
				n.above[e] = n.above[e].without(f)
			}
		}
	}
}

func (m *setsModel) key(n *node) key {
	if k, ok := m.incidenceKey(n); ok {
		return k
	}
	maker := n.maker.and(n.used)
	if m.points == 0 {
		return n.plainKey(maker)
	}
	l := &m.labeller
	clear(l.colour[:m.points])
	l.links = l.links[:0]
	for e := range n.live.all {
		l.links = append(l.links, link{m.span[e], 1})
	}
	for e := range maker.all {
		l.links = append(l.links, link{m.span[e], 2})
	}
	l.run(m.points)
	var k key
	for e := range maker.all {
		k.setBit(colex(l.relabel(m.span[e])))
	}
	for e := range n.live.all {
		n.slot[e] = uint8(colex(l.relabel(m.span[e])))
		k.setBit(MaxElements + int(n.slot[e]))
	}
	return k
}

// A column is a live element and the sets that hold it.
type column struct {
	sets    uint64
	element int
}

// incidenceKey describes only what is left of each set, whatever the board, if
// that fits in a key. Each live element is a 1 if it lies in the same sets as the
// one before, and otherwise a 0 and then a bit for each set.
func (m *setsModel) incidenceKey(n *node) (k key, ok bool) {
	count := len(n.sets)
	if count > maxPoints || m.points != 0 && (count+1)*n.live.count() > keyBits {
		return k, false
	}
	var holders [MaxElements]uint64
	for i, set := range n.sets {
		for e := range set.and(n.free).all {
			holders[e] |= 1 << i
		}
	}
	l := &m.labeller
	clear(l.colour[:count])
	l.links = l.links[:0]
	for e := range n.live.all {
		l.links = append(l.links, link{holders[e], 1})
	}
	l.run(count)
	m.columns = m.columns[:0]
	for e := range n.live.all {
		m.columns = append(m.columns, column{l.relabel(holders[e]), e})
	}
	slices.SortStableFunc(m.columns, func(a, b column) int { return cmp.Compare(a.sets, b.sets) })

	k = key{form: incidenceForm, points: uint8(count)}
	at := 0
	for i, c := range m.columns {
		n.slot[c.element] = uint8(i)
		if at+1+count > keyBits {
			return k, false
		}
		if i > 0 && c.sets == m.columns[i-1].sets {
			k.setBit(at)
			at++
			continue
		}
		for rest := c.sets; rest != 0; rest &= rest - 1 {
			k.setBit(at + 1 + bits.TrailingZeros64(rest))
		}
		at += 1 + count
	}
	return k, true
}

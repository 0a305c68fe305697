package potential

import (
	"slices"

	"makerbreaker/sim"
	"makerbreaker/strategies/internal/pergame"
)

// A table lists a game's winning sets, and the sets through each element.
type table struct {
	sets, through   rows
	largest, degree int
}

// rows are lists laid end to end.
type rows struct{ starts, items []int32 }

func (r rows) count() int          { return len(r.starts) - 1 }
func (r rows) row(i int32) []int32 { return r.items[r.starts[i]:r.starts[i+1]] }

var tables pergame.Cache[*table]

func newTable(g *sim.Game) *table {
	count, sets := g.WinningSets()
	t := &table{largest: 1}
	t.sets = rows{make([]int32, 1, int(count)+1), make([]int32, 0, int(members(g)))}
	starts := make([]int32, g.Size()+1)
	for set := range sets {
		for _, e := range set {
			t.sets.items = append(t.sets.items, int32(e))
			starts[e+1]++
		}
		t.sets.starts, t.largest = append(t.sets.starts, int32(len(t.sets.items))), max(t.largest, len(set))
	}
	t.degree = int(slices.Max(starts))
	for e := range g.Size() {
		starts[e+1] += starts[e]
	}
	t.through = rows{starts, make([]int32, len(t.sets.items))}
	next := slices.Clone(starts)
	for set := range int32(t.sets.count()) {
		for _, e := range t.sets.row(set) {
			t.through.items[next[e]] = set
			next[e]++
		}
	}
	return t
}

// listed is the family of any game that can list its winning sets.
type listed struct {
	*table
	// free counts the free elements of each live set, and is 0 for a dead one.
	free []int32
}

func newListed(g *sim.Game) *listed {
	t := tables.Get(g, newTable)
	return &listed{t, make([]int32, t.sets.count())}
}

func (l *listed) shape() (largest, degree int) { return l.largest, l.degree }

func (l *listed) start(w *weights, weight []int64, alive []int) {
	for set := range l.free {
		elements := l.sets.row(int32(set))
		l.free[set] = int32(len(elements))
		alive[len(elements)]++
		for _, e := range elements {
			w.of[e] += weight[len(elements)]
		}
	}
}

func (l *listed) claim(side sim.Side, e int, w *weights, change []int64, met []int) {
	for _, set := range l.through.row(int32(e)) {
		f := l.free[set]
		if f == 0 {
			continue
		}
		met[f]++
		if l.free[set] = 0; side == sim.Maker {
			l.free[set] = f - 1
		}
		if change[f] != 0 {
			for _, other := range l.sets.row(set) {
				w.add(int(other), change[f])
			}
		}
	}
}

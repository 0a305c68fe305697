package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"makerbreaker/sim"
)

var versions = sim.Versions{Engine: "1", Maker: "1", Breaker: "1"}

func cellAt(b int) sim.Cell {
	return sim.Cell{
		Game: "connectivity", Board: sim.CompleteBoard, Maker: "random", Breaker: "random",
		First: sim.Breaker, N: 64, M: 1, B: b,
	}
}

// outcomeOf stands in for playing a game.
func outcomeOf(b int, seed, trial int64) sim.Outcome {
	x := (uint64(trial)*1000 + uint64(seed)*100 + uint64(b) + 1) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	if x>>63 == 0 {
		return sim.Outcome{RoundsExact: true}
	}
	return sim.Outcome{Rounds: 63 + int32(x>>40%80), MakerWon: true, RoundsExact: true}
}

func block(b int, seed, from, to int64) sim.Block {
	games := sim.Block{Cell: cellAt(b), Versions: versions, Seed: seed, Start: from}
	for trial := from; trial < to; trial++ {
		games.Outcomes = append(games.Outcomes, outcomeOf(b, seed, trial))
	}
	return games
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantError fails unless err mentions each of the words.
func wantError(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Fatalf("got error %v, want one with %q", err, word)
		}
	}
}

// manual limits leave it to the test when games are saved and promoted.
func manual() limits {
	lim := defaultLimits
	lim.flushEvery, lim.promoteEvery = time.Hour, time.Hour
	return lim
}

func startWriter(t testing.TB, dir string, options Options, blocks ...sim.Block) *Writer {
	t.Helper()
	w, err := newWriter(t.Context(), dir, options, manual())
	check(t, err)
	t.Cleanup(func() { _ = w.Close(t.Context()) })
	for _, b := range blocks {
		check(t, w.Add(b))
	}
	return w
}

// folder returns a new results folder with the blocks in one part.
func folder(t testing.TB, blocks ...sim.Block) string {
	t.Helper()
	dir := t.TempDir()
	check(t, startWriter(t, dir, Options{}, blocks...).Close(t.Context()))
	return dir
}

// crash saves the writer's games in pending/, and ends it as kill -9 would.
func crash(t *testing.T, w *Writer) {
	t.Helper()
	check(t, w.save())
	close(w.closing)
	w.background.Wait()
	check(t, w.lock.Unlock())
}

func files(t testing.TB, dir, sub string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(dir, sub, "*"))
	check(t, err)
	return paths
}

func copyInto(t *testing.T, dir string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, errors.Join(err, os.WriteFile(filepath.Join(dir, filepath.Base(path)), data, 0o666)))
	}
}

func mustOpen(t testing.TB, dirs ...string) *Results {
	t.Helper()
	r, err := Open(t.Context(), dirs)
	check(t, err)
	return r
}

// rowsInParts counts the rows of games/ as pandas would, copies and all.
func rowsInParts(t *testing.T, dir string) (rows int64) {
	t.Helper()
	parts, err := new(scanner).parts(t.Context(), dir)
	check(t, err)
	for _, p := range parts {
		for _, g := range p.Groups {
			rows += g.Rows
		}
	}
	return rows
}

type gameID struct {
	b           int
	seed, trial int64
}

// wantGames fails unless r has the games of the blocks, each once, in order and
// rightly tallied. It works game by game, with none of the store's ranges.
func wantGames(t *testing.T, r *Results, blocks ...sim.Block) {
	t.Helper()
	want := map[gameID]sim.Outcome{}
	for _, b := range blocks {
		for i, o := range b.Outcomes {
			want[gameID{b.Cell.B, b.Seed, b.Start + int64(i)}] = o
		}
	}
	var ids []gameID
	check(t, r.Blocks(t.Context(), func(b sim.Block) error {
		for i, o := range b.Outcomes {
			id := gameID{b.Cell.B, b.Seed, b.Start + int64(i)}
			if w, ok := want[id]; !ok || o != w {
				t.Fatalf("game %v is %v, want %v (stored: %v)", id, o, w, ok)
			}
			ids = append(ids, id)
		}
		return nil
	}))
	sorted := slices.IsSortedFunc(ids, func(x, y gameID) int {
		return cmp.Or(x.b-y.b, cmp.Compare(x.seed, y.seed), cmp.Compare(x.trial, y.trial))
	})
	if distinct := len(slices.Compact(slices.Clone(ids))); !sorted || distinct != len(ids) || distinct != len(want) || r.Len() != int64(len(want)) {
		t.Fatalf("read %d games (%d distinct, sorted: %v, Len %d), want %d", len(ids), distinct, sorted, r.Len(), len(want))
	}
	var tallies []sim.Tally
	unbroken := map[gameID]bool{}
	for _, id := range ids {
		if len(tallies) == 0 || tallies[len(tallies)-1].Cell.B != id.b {
			tallies = append(tallies, sim.Tally{Cell: cellAt(id.b), Versions: versions})
		}
		tally := &tallies[len(tallies)-1]
		if unbroken[id] = id.trial == 0 || unbroken[gameID{id.b, id.seed, id.trial - 1}]; !unbroken[id] {
			tally.BeyondGap++
			continue
		}
		tally.Trials++
		if want[id].MakerWon {
			tally.Wins++
		}
	}
	if got := r.Tallies(); !reflect.DeepEqual(got, tallies) {
		t.Fatalf("tallies are %v, want %v", got, tallies)
	}
}

// Hurry makes all writers of the process save and promote every few
// milliseconds, so that a kill is likely to land in the middle of either.
func Hurry() {
	defaultLimits.flushEvery, defaultLimits.promoteEvery = 2*time.Millisecond, 7*time.Millisecond
}

// RowsInParts is rowsInParts for the tests outside the package.
var RowsInParts = rowsInParts

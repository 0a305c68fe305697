package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"

	"makerbreaker/sim"
)

func TestLocks(t *testing.T) {
	host, err := os.Hostname()
	check(t, err)
	for _, tc := range []struct {
		first, second Shard
		allowed       bool
	}{
		{Shard{}, Shard{}, false},
		{Shard{}, Shard{0, 1}, false},
		{Shard{}, Shard{1, 3}, false},
		{Shard{1, 3}, Shard{}, false},
		{Shard{1, 3}, Shard{1, 3}, false},
		{Shard{1, 3}, Shard{0, 2}, false},
		{Shard{1, 3}, Shard{2, 3}, true},
	} {
		dir := t.TempDir()
		first := startWriter(t, dir, Options{Shard: tc.first})
		mustOpen(t, dir) // readers never lock
		second, err := NewWriter(t.Context(), dir, Options{Shard: tc.second})
		if tc.allowed {
			check(t, err)
			check(t, second.Close(t.Context()))
		} else {
			wantError(t, err, fmt.Sprintf("process %d on host %s", os.Getpid(), host))
		}
		crash(t, first)
		startWriter(t, dir, Options{Shard: tc.second})
	}
}

func TestPendingGamesBecomeAPartAtTheNextRun(t *testing.T) {
	dir, games := t.TempDir(), []sim.Block{block(1, 1, 0, 100), block(1, 1, 100, 200)}
	w := startWriter(t, dir, Options{Shard: Shard{2, 5}}, games[0])
	check(t, errors.Join(w.save(), w.Add(games[1])))
	_, err := w.newDraft()
	check(t, err)
	crash(t, w)
	wantGames(t, mustOpen(t, dir), games...)
	backup := t.TempDir()
	copyInto(t, backup, files(t, dir, pendingDir)...)

	// The second time, it is as if the first had died before deleting anything.
	for range 2 {
		copyInto(t, filepath.Join(dir, pendingDir), files(t, backup, ".")...)
		wantGames(t, mustOpen(t, dir), games...)
		w = startWriter(t, dir, Options{})
		wantGames(t, w.Stored(), games...)
		if rows, left := rowsInParts(t, dir), files(t, dir, pendingDir); rows != 200 || len(left) > 0 {
			t.Fatalf("games/ has %d rows and pending/ has %v, want 200 and nothing", rows, left)
		}
		check(t, w.Close(t.Context()))
	}
}

func TestRunningShardKeepsItsPendingGames(t *testing.T) {
	dir := t.TempDir()
	check(t, startWriter(t, dir, Options{Shard: Shard{0, 2}}, block(1, 1, 0, 10)).save())
	check(t, startWriter(t, dir, Options{Shard: Shard{1, 2}}).Close(t.Context()))
	if got := files(t, dir, pendingDir); len(got) != 1 {
		t.Errorf("pending/ has %v, want the first shard's file", got)
	}
}

// TestOvertaken has a shard publish some games while another is encoding the same.
func TestOvertaken(t *testing.T) {
	dir, games := t.TempDir(), []sim.Block{block(1, 1, 0, 100), block(1, 1, 50, 150)}
	slow := startWriter(t, dir, Options{Shard: Shard{0, 2}})
	quick := startWriter(t, dir, Options{Shard: Shard{1, 2}}, games[1])
	r := mustOpen(t, folder(t, games[0]))
	check(t, slow.absorb(t.Context(), stretchesOf(r.holdings), func(ctx context.Context) ([]*source, error) {
		check(t, quick.Close(ctx))
		return r.catalog.list(ctx)
	}))
	if wantGames(t, mustOpen(t, dir), games...); rowsInParts(t, dir) != 150 {
		t.Errorf("games/ has %d rows, want 150", rowsInParts(t, dir))
	}
}

func TestReaderFollowsPromotedGames(t *testing.T) {
	dir, games := t.TempDir(), block(1, 1, 0, 100)
	w := startWriter(t, dir, Options{}, games)
	check(t, w.save())
	r := mustOpen(t, dir)
	check(t, errors.Join(w.Add(block(1, 1, 100, 200)), w.Close(t.Context())))
	wantGames(t, r, games)

	check(t, os.Remove(files(t, dir, gamesDir)[0]))
	wantError(t, r.Blocks(t.Context(), func(sim.Block) error { return nil }), "removed")
}

// TestReadersRaceWriters reads a folder while shards flush and promote as fast
// as they can. No reader may see fewer games than the one before.
func TestReadersRaceWriters(t *testing.T) {
	const shards, steps, size = 2, 60, 20
	dir := t.TempDir()
	lim := manual()
	lim.flushRows, lim.promoteRows = size, 3*size
	var all []sim.Block
	var writing sync.WaitGroup
	for shard := range shards {
		w, err := newWriter(t.Context(), dir, Options{Shard: Shard{shard, shards}}, lim)
		check(t, err)
		all = append(all, block(shard, 1, 0, steps*size))
		writing.Go(func() {
			for i := range int64(steps) {
				_ = w.Add(block(shard, 1, i*size, (i+1)*size)) // Close repeats any error
			}
			if err := w.Close(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	defer writing.Wait()
	for seen := int64(0); seen < shards*steps*size && !t.Failed(); {
		r := mustOpen(t, dir)
		if r.Len() < seen {
			t.Fatalf("saw %d games after %d", r.Len(), seen)
		}
		seen = r.Len()
		check(t, r.Blocks(t.Context(), func(sim.Block) error { return nil }))
	}
	writing.Wait()
	if wantGames(t, mustOpen(t, dir), all...); rowsInParts(t, dir) != shards*steps*size {
		t.Errorf("games/ has %d rows", rowsInParts(t, dir))
	}
}

func TestGamesMoveOnWithoutBeingAsked(t *testing.T) {
	dir := t.TempDir()
	lim := manual()
	lim.flushEvery, lim.promoteEvery = time.Millisecond, 5*time.Millisecond
	w, err := newWriter(t.Context(), dir, Options{}, lim)
	check(t, err)
	check(t, w.Add(block(1, 1, 0, 1)))
	for rowsInParts(t, dir) == 0 && w.Err() == nil {
		time.Sleep(time.Millisecond)
	}
	check(t, w.Close(t.Context()))
}

func TestInterruptedCloseLosesNothing(t *testing.T) {
	for _, outOfTime := range []bool{false, true} {
		dir, games := t.TempDir(), block(1, 1, 0, 100)
		w := startWriter(t, dir, Options{}, games)
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		if outOfTime {
			w.abandon()
		}
		check(t, w.Close(ctx))
		wantGames(t, mustOpen(t, dir), games)
		if outOfTime && len(files(t, dir, pendingDir)) != 1 {
			t.Errorf("pending/ has %v, want the games", files(t, dir, pendingDir))
		}
	}
}

func TestFailureToSave(t *testing.T) {
	saved := block(1, 1, 0, 100)
	dir := folder(t, saved)
	w := startWriter(t, dir, Options{})
	check(t, os.Remove(filepath.Join(dir, pendingDir)))
	wantError(t, w.Add(block(2, 1, 0, int64(defaultLimits.flushRows))), "cannot save", dir)
	<-w.Failed()
	wantError(t, w.Add(block(3, 1, 0, 1)), "cannot save")
	wantError(t, w.Close(t.Context()), "cannot save")
	wantGames(t, startWriter(t, dir, Options{}).Stored(), saved)

	wantError(t, saveError(dir, &os.PathError{Op: "write", Path: "x", Err: syscall.ENOSPC}), "is full", "free some space")
}

func TestUnstorableBlocks(t *testing.T) {
	w := startWriter(t, t.TempDir(), Options{})
	for words, spoil := range map[string]func(*sim.Block){
		"not UTF-8":    func(b *sim.Block) { b.Cell.Maker = "\xff" },
		"n, m and b":   func(b *sim.Block) { b.Cell.N = 1 << 31 },
		"out of range": func(b *sim.Block) { b.Start = -1 },
	} {
		b := block(1, 1, 0, 1)
		spoil(&b)
		wantError(t, w.Add(b), words)
	}
}

// TestMoreWorkersThanBatches makes callers of Add wait for each other's buffers.
func TestMoreWorkersThanBatches(t *testing.T) {
	dir, lim := t.TempDir(), manual()
	lim.flushRows, lim.flushEvery = 50, time.Millisecond
	w, err := newWriter(t.Context(), dir, Options{}, lim)
	check(t, err)
	var all []sim.Block
	var adding sync.WaitGroup
	for worker := range 8 * maxBatches {
		all = append(all, block(worker, 1, 0, 200))
		adding.Go(func() {
			for from := int64(0); from < 200; from += 20 {
				_ = w.Add(block(worker, 1, from, from+20)) // Close repeats any error
			}
		})
	}
	adding.Wait()
	check(t, w.Close(t.Context()))
	wantGames(t, mustOpen(t, dir), all...)
}

// BenchmarkWrite measures the whole way of a game from Add to a part.
func BenchmarkWrite(b *testing.B) {
	const rows = 1 << 24
	games := block(13, 1, 0, 1<<20).Outcomes
	var size int64
	for b.Loop() {
		dir := b.TempDir()
		w := startWriter(b, dir, Options{})
		for start := 0; start < rows; start += 1 << 13 {
			check(b, w.Add(sim.Block{Cell: cellAt(13), Versions: versions, Seed: 1, Start: int64(start), Outcomes: games[start%len(games):][:1<<13]}))
		}
		check(b, w.Close(b.Context()))
		info, err := os.Stat(files(b, dir, gamesDir)[0])
		check(b, err)
		size = info.Size()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/rows, "ns/game")
	b.ReportMetric(float64(size)/rows, "bytes/game")
}

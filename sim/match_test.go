package sim

import (
	"runtime"
	"testing"
)

func uniformMatch(t *testing.T, game string, n, b int) Match {
	t.Helper()
	m := scriptedMatch(t, 2, 1, b, pass, pass)
	var err error
	if m.Game, err = NewGame(game, n, nil); err != nil {
		t.Fatal(err)
	}
	m.Maker.Uniform, m.Breaker.Uniform = true, true
	return m
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestMemoryIsNearWhatARefereeKeeps(t *testing.T) {
	byMoves := uniformMatch(t, "connectivity", 6000, 300)
	byMoves.Breaker.Uniform = false
	for _, m := range []Match{
		uniformMatch(t, "connectivity", 8000, 800), uniformMatch(t, "connectivity", 200_000, 10),
		uniformMatch(t, "min-degree", 30_000, 100), uniformMatch(t, "min-degree", 8000, 100), byMoves,
	} {
		before, r := liveBytes(), new(Referee)
		if _, err := r.Play(t.Context(), m, 1, 0, make([]Outcome, 1)); err != nil {
			t.Fatal(err)
		}
		if kept, estimate := liveBytes()-before, m.Memory(); estimate < kept*9/10 || estimate > 10*kept {
			t.Errorf("%v: keeps %d bytes, estimated at %d", m.Cell(), kept, estimate)
		}
		runtime.KeepAlive(r)
	}
}

// A small b must not make the replay of a sampled game ask for the bits of the whole board, 600 MB here.
func TestReplayOfALargeBoardGivesTheCertificateAlone(t *testing.T) {
	const n = 100_000
	for b, kind := range map[int]string{2: "tree", n / 8: "isolated-vertex"} {
		m, r, played := uniformMatch(t, "connectivity", n, b), new(Referee), make([]Outcome, 1)
		if _, err := r.Play(t.Context(), m, 1, 0, played); err != nil {
			t.Fatal(err)
		}
		record, err := r.Replay(t.Context(), m, 1, 0)
		if err != nil || record.Outcome != played[0] || record.Moves != nil || record.Certificate.Kind != kind || r.board.taken != nil {
			t.Errorf("b=%d: %v with a certificate of kind %q, error %v; played %v", b, record.Outcome, record.Certificate.Kind, err, played[0])
		}
	}
}

package sweep

import (
	"testing"
	"time"

	"makerbreaker/sim"
)

func TestSecondsLeftWeighsGamesByTheirCost(t *testing.T) {
	of := func(maker string, n int) key { return key{cell: sim.Cell{Maker: maker, N: n}} }
	s := &scheduler{workers: 2, kins: map[key]*kin{
		of("slow", 100): {planned: 4, played: 2, took: 20 * time.Second}, // 20 s more
		of("fast", 10):  {planned: 800, played: 800, took: time.Second},
		of("fast", 20):  {planned: 1024, played: 512, took: time.Second}, // 1 s more
		of("fast", 60):  {planned: 512},                                  // three times as dear: 3 s
		of("new", 100):  {planned: 1000},                                 // nothing to judge it by
	}}
	if got := s.secondsLeft(); got != 12 {
		t.Errorf("got %v s on two workers, want 12", got)
	}
}

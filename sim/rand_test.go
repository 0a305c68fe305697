package sim

import (
	"encoding/binary"
	"math"
	"testing"

	"gonum.org/v1/gonum/mathext/prng"
)

func TestRandIsXoshiro(t *testing.T) {
	key := newStreamKey(Cell{N: 5}, 1)
	r := key.trial(7)
	var reference prng.Xoshiro256plusplus
	var state []byte
	for _, word := range []uint64{r.a, r.b, r.c, r.d} {
		state = binary.BigEndian.AppendUint64(state, word)
	}
	if err := reference.UnmarshalBinary(state); err != nil {
		t.Fatal(err)
	}
	for i := range 100 {
		if got, want := r.Uint64(), reference.Uint64(); got != want {
			t.Fatalf("output %d is %x, want %x", i, got, want)
		}
	}
}

// At this bound a draw without rejection would give multiples of 3 three times in eight.
func TestIntNIsUnbiased(t *testing.T) {
	const draws = 30_000
	key := newStreamKey(Cell{}, 1)
	r := key.trial(0)
	var single, paired [3]float64
	for range draws {
		single[r.IntN(3<<61)%3]++
		_, y := r.pair(1<<31, 3<<30)
		paired[y%3]++
	}
	for _, count := range append(single[:], paired[:]...) {
		if math.Abs(count-draws/3) > 4*math.Sqrt(draws*2/9) {
			t.Errorf("residues mod 3 came %v and %v times", single, paired)
		}
	}
}

func TestEveryPartOfAGamesIdentityChangesItsStream(t *testing.T) {
	base := Cell{Game: "g", Board: "x", Maker: "a", Breaker: "b", First: Breaker, N: 11, M: 1, B: 1}
	cells := []Cell{base}
	for _, change := range []func(*Cell){
		func(c *Cell) { c.Game = "h" }, func(c *Cell) { c.Board = "y" }, func(c *Cell) { c.Maker = "b" },
		func(c *Cell) { c.Breaker = "a" }, func(c *Cell) { c.Maker, c.Breaker = "ab", "" }, func(c *Cell) { c.First = Maker },
		func(c *Cell) { c.N, c.M = 1, 11 }, func(c *Cell) { c.N++ }, func(c *Cell) { c.M++ }, func(c *Cell) { c.B++ },
	} {
		c := base
		change(&c)
		cells = append(cells, c)
	}
	seen := map[Rand]bool{}
	for _, c := range cells {
		for seed := range int64(3) {
			key := newStreamKey(c, seed)
			for trial := range int64(3) {
				seen[key.trial(trial)] = true
			}
		}
	}
	if want := 9 * len(cells); len(seen) != want {
		t.Errorf("%d different streams, want %d", len(seen), want)
	}
}

// Own-strategy is makerbreaker with one more Maker, "smallest-first". Every
// command can use her by name:
//
//	go run ./docs/examples/own-strategy run --maker smallest-first --n 64 --out results/own
package main

import (
	"makerbreaker/cmd/cli"
	"makerbreaker/sim"
)

func main() { cli.Main(smallestFirst) }

var smallestFirst = sim.Strategy{
	Name:    "smallest-first",
	Summary: "joins her smallest component to another",
	Side:    sim.Maker,
	Version: "1", // raise it whenever a seed would play differently
	Games:   []string{"connectivity"},
	New:     func(sim.Seat) (sim.Player, error) { return player{}, nil },
}

// player keeps nothing between turns, so Reset has nothing to forget.
type player struct{}

func (player) Reset() {}

func (player) Move(t *sim.Turn) {
	for t.Left() > 0 {
		smallest := 0
		for v := range t.Game().N() {
			if t.ComponentSize(v) < t.ComponentSize(smallest) {
				smallest = v
			}
		}
		if t.ClaimLeaving(smallest) < 0 {
			return // Breaker has cut it off
		}
	}
}

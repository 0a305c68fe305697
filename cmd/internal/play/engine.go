package play

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"makerbreaker/cmd/internal/movelog"
	"makerbreaker/sim"
)

// An engine gets moves from the strategies of one game. Strategies play only
// under a referee, so one runs the game as a coroutine, in which a stand-in
// makes a person's claims and pauses when it has run out of them.
type engine struct {
	position *movelog.Position
	resume   func() (struct{}, bool)
	stop     func()
	// claims holds each strategy's claims, as far as the referee has got.
	claims [3][]int
	err    error
}

var errAbandoned = errors.New("the game was abandoned")

func startEngine(ctx context.Context, m sim.Match, seed, trial int64, position *movelog.Position) *engine {
	e := &engine{position: position}
	e.resume, e.stop = iter.Pull(func(pause func(struct{}) bool) {
		for _, side := range []sim.Side{sim.Maker, sim.Breaker} {
			if s := strategyOf(&m, side); s.New == nil {
				*s = sim.Strategy{
					Name: "human", Side: side, Version: "1", ReadsHistory: true,
					New: func(sim.Seat) (sim.Player, error) { return standIn{e, side, pause}, nil },
				}
			}
		}
		var referee sim.Referee
		record, err := referee.Replay(ctx, m, seed, trial)
		e.claims, e.err = [3][]int{}, errors.Join(err, referee.Close())
		for _, move := range record.Moves {
			e.claims[move.Side] = append(e.claims[move.Side], move.Element)
		}
	})
	return e
}

// turn returns the claims of the strategy that is to move.
func (e *engine) turn(side sim.Side) ([]int, error) {
	made := e.position.Owned(side)
	if len(e.claims[side]) <= len(made) {
		e.resume()
	}
	claims := e.claims[side]
	switch {
	case e.err != nil:
		return nil, e.err
	case len(claims) <= len(made) || !slices.Equal(claims[:len(made)], made):
		return nil, errNotRepeated(side)
	}
	_, left := e.position.ToMove()
	return claims[len(made):min(len(made)+left, len(claims))], nil
}

func errNotRepeated(side sim.Side) error {
	return fmt.Errorf("the %s strategy did not repeat its moves after undo; it must take all its randomness from the game's seed", side)
}

// A standIn is the player that the referee sees on a person's side.
type standIn struct {
	*engine
	side  sim.Side
	pause func(struct{}) bool
}

func (standIn) Reset() {}

func (p standIn) Move(t *sim.Turn) {
	for t.Left() > 0 {
		done := len(t.Claimed(p.side))
		if done == len(p.position.Owned(p.side)) {
			p.claims[p.side.Other()] = slices.Clone(t.Claimed(p.side.Other()))
			if !p.pause(struct{}{}) {
				t.Fail(errAbandoned)
			}
		}
		e := p.position.Owned(p.side)[done]
		if !t.Free(e) {
			t.Fail(errNotRepeated(p.side.Other()))
		}
		t.Claim(e)
	}
}

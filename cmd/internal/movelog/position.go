// Package movelog reads and writes move logs such as "+SA -BE +AD", and keeps
// the position that they lead to. It serves the commands that deal with one
// game rather than a sweep: audit, play, solve and replay.
package movelog

import (
	"context"
	"fmt"
	"slices"
	"sort"

	"makerbreaker/sim"
	"makerbreaker/sim/solve"
)

// A Position is a game in progress, as the claims made so far.
type Position struct {
	Game  *sim.Game
	First sim.Side
	M, B  int

	moves []sim.Move
	// claimedAt maps a claimed element to its place in moves.
	claimedAt map[int]int
	names     *Names
}

// New returns the empty position of a match. It ignores the strategies.
func New(m sim.Match) *Position {
	return &Position{Game: m.Game, First: m.First, M: m.M, B: m.B, claimedAt: map[int]int{}, names: NamesOf(m.Game)}
}

// Names returns the names of the board's elements.
func (p *Position) Names() *Names { return p.names }

// Moves returns the claims in order. The slice must not be changed.
func (p *Position) Moves() []sim.Move { return slices.Clip(p.moves) }

// Owned returns a side's elements in the order claimed.
func (p *Position) Owned(side sim.Side) []int { return owned(p.moves, side) }

func owned(moves []sim.Move, side sim.Side) []int {
	var elements []int
	for _, move := range moves {
		if move.Side == side {
			elements = append(elements, move.Element)
		}
	}
	return elements
}

// Owner returns who has claimed element e.
func (p *Position) Owner(e int) sim.Side {
	if i, ok := p.claimedAt[e]; ok {
		return p.moves[i].Side
	}
	return sim.Nobody
}

// ToMove returns the side that claims next, and how many claims its turn has left.
func (p *Position) ToMove() (side sim.Side, left int) {
	_, side, left = p.schedule(len(p.moves))
	return side, min(left, p.Game.Size()-len(p.moves))
}

// Turn returns the turn to which claim i belongs. Claims count from 0. Turns
// count from 1, and each side's turn has a number of its own.
func (p *Position) Turn(i int) int {
	turn, _, _ := p.schedule(i)
	return turn
}

// schedule returns the turn of claim i, whose it is, and the claims left in it.
func (p *Position) schedule(i int) (turn int, side sim.Side, left int) {
	firstBias := p.M
	if p.First == sim.Breaker {
		firstBias = p.B
	}
	round, within := i/(p.M+p.B), i%(p.M+p.B)
	if within < firstBias {
		return 2*round + 1, p.First, firstBias - within
	}
	return 2*round + 2, p.First.Other(), p.M + p.B - within
}

// Rounds returns the number of turns that Maker has begun.
func (p *Position) Rounds() int { return (len(p.Owned(sim.Maker)) + p.M - 1) / p.M }

// Claim gives the free element e to the side to move.
func (p *Position) Claim(e int) {
	side, _ := p.ToMove()
	p.claimedAt[e] = len(p.moves)
	p.moves = append(p.moves, sim.Move{Side: side, Element: e})
}

// Rewind takes back all but the first count claims.
func (p *Position) Rewind(count int) {
	for _, move := range p.moves[count:] {
		delete(p.claimedAt, move.Element)
	}
	p.moves = slices.Clip(p.moves[:count]) // slices handed out by Moves stay as they were
}

// Judge names the winner, or Nobody while the game is open, with the proof.
func (p *Position) Judge(ctx context.Context) (sim.Side, sim.Certificate, error) {
	return p.judgeAfter(ctx, len(p.moves))
}

func (p *Position) judgeAfter(ctx context.Context, count int) (sim.Side, sim.Certificate, error) {
	return p.Game.Judge(ctx, owned(p.moves[:count], sim.Maker), owned(p.moves[:count], sim.Breaker))
}

// End returns the winner, if there is one, and after how many claims that was
// first known. Later claims cannot undo a win, so it bisects.
func (p *Position) End(ctx context.Context) (winner sim.Side, count int, err error) {
	if winner, _, err = p.Judge(ctx); err != nil || winner == sim.Nobody {
		return sim.Nobody, 0, err
	}
	decided := func(count int) bool {
		if err != nil {
			return true
		}
		var side sim.Side
		side, _, err = p.judgeAfter(ctx, count)
		return side != sim.Nobody
	}
	if count = len(p.moves); count > 0 && decided(count-1) {
		count = sort.Search(count-1, decided)
	}
	return winner, count, err
}

// Log returns the claims as a log that Read accepts.
func (p *Position) Log() string { return p.names.Log(p.moves) }

// ToSolve returns the position after count claims, as the solver takes it.
func (p *Position) ToSolve(count int) solve.Position {
	return solve.Position{
		Game: p.Game, M: p.M, B: p.B, First: p.First,
		Maker: owned(p.moves[:count], sim.Maker), Breaker: owned(p.moves[:count], sim.Breaker),
	}
}

// Rules describes the game in a line.
func (p *Position) Rules() string {
	g := p.Game
	board := fmt.Sprintf("with n = %d", g.N())
	if h := g.Hypergraph(); h != nil {
		board = "on " + h.Name
	} else if g.Complete() {
		board = fmt.Sprintf("on K_%d", g.N())
	}
	return fmt.Sprintf("(%d:%d) %s %s, %s first", p.M, p.B, g.Name(), board, Player(g, p.First))
}

// Verdict says in a sentence that winner has won with the last claim, or who is to move.
func (p *Position) Verdict(winner sim.Side) string {
	side, left := p.ToMove()
	switch {
	case winner != sim.Nobody && len(p.moves) == 0:
		return Player(p.Game, winner) + " wins before the first move."
	case winner != sim.Nobody:
		return fmt.Sprintf("%s wins on turn %d.", Player(p.Game, winner), p.Turn(len(p.moves)-1))
	case left > 1:
		return fmt.Sprintf("The game is open, and %s is to claim %d.", Player(p.Game, side), left)
	default:
		return fmt.Sprintf("The game is open, and %s is to move.", Player(p.Game, side))
	}
}

package sim

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"
)

// ErrUndecided reports that the referee's search ran out before it knew the winner.
var ErrUndecided = errors.New("the referee's search ran out before it could name the winner")

// DefaultRefereeBudget is the number of nodes that one complete search may visit.
const DefaultRefereeBudget = 1_000_000

// A GameInfo describes a kind of game.
type GameInfo struct {
	Name, Summary string
	Params        []Param
}

// A gameKind is an entry of the registry of games.
type gameKind struct {
	GameInfo
	// build completes g, in which n, the user's board and the parameters are set.
	// It lays out the board (useGraph or useElements) and sets g.rules. It may
	// rewrite g.params, from which the canonical name is made afterwards.
	build func(g *Game) error
}

var gameKinds []gameKind

// registerGame adds a game; the game's own file calls it.
func registerGame(kind gameKind) {
	gameKinds = append(gameKinds, kind)
	slices.SortFunc(gameKinds, func(a, b gameKind) int { return strings.Compare(a.Name, b.Name) })
}

// Games lists the kinds of game, by name.
func Games() []GameInfo {
	infos := make([]GameInfo, len(gameKinds))
	for i, kind := range gameKinds {
		infos[i] = kind.GameInfo
	}
	return infos
}

// rules say what wins one game on one board. They are shared between workers,
// so anything that changes belongs in a judge.
type rules interface {
	// decide reports whether elements contain a winning set. The certificate is
	// that set, or the reason that there is none; elements are then all that
	// Breaker has left. A search of more than budget nodes gives ErrUndecided.
	decide(ctx context.Context, elements []int, budget int64) (c Certificate, holds bool, err error)
	// newJudge returns a judge of the games that will be played on b.
	newJudge(b *Board) judge
}

// listedRules are rules that can list their winning sets; see Game.WinningSets.
type listedRules interface {
	winningSets() (count float64, sets iter.Seq[[]int])
}

// A judge follows one game at a time, and allocates nothing once warm. It must
// find Maker's win from her elements alone: when both sides play at random,
// Breaker's are never put on the board.
type judge interface {
	// reset starts a game on the emptied board.
	reset()
	// claimed reports whether Maker has certainly won, now that the board shows
	// her claim of element e. On a graph, u and v are its ends.
	claimed(e, u, v int) bool
}

// A finding is what a turnJudge knows of Maker's elements.
type finding uint8

const (
	notYet finding = iota
	won
	undecided
)

// A turnJudge has a test too costly for every claim, which runs after each of
// Maker's turns. Its budget and Maker's offer are on the board.
type turnJudge interface {
	turnEnded() finding
}

// A blockJudge can end a game early. After each of Breaker's turns it reports
// whether he has certainly won; it may find that out late, or never. The board
// itself watches for a vertex that cannot reach Game.MinDegree.
type blockJudge interface {
	blocked() bool
}

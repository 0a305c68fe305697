package play

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"makerbreaker/sim"
)

// swapped returns the match with the players on each other's sides.
func (s *Session) swapped() (sim.Match, error) {
	m := s.Match
	m.Maker, m.Breaker = sim.Strategy{}, sim.Strategy{}
	for _, side := range []sim.Side{sim.Maker, sim.Breaker} {
		if s.isPerson(side) {
			continue
		}
		name := strategyOf(&s.Match, side).Name
		strategy, err := s.Find(name, m.Seat(side.Other()))
		if err != nil {
			return m, fmt.Errorf("%s does not play %s in this game", name, s.player(side.Other()))
		}
		*strategyOf(&m, side.Other()) = strategy
	}
	return m, nil
}

// swap exchanges the players' roles for the next game, or says why it cannot.
func (s *Session) swap() bool {
	m, err := s.swapped()
	if err != nil {
		s.printf("Roles cannot be swapped: %v.\n", err)
		return false
	}
	s.Match = m
	return true
}

// offerSwap returns errSwap if another game is wanted.
func (s *Session) offerSwap(ctx context.Context) error {
	if !s.isPerson(sim.Maker) && !s.isPerson(sim.Breaker) {
		return errQuit
	}
	m, err := s.swapped()
	if err != nil {
		s.printf("Roles cannot be swapped: %v.\n", err)
		return errQuit
	}
	for {
		answer, err := s.ask(ctx, "\nSwap roles and play again? [y/N]")
		switch answer = strings.ToLower(answer); {
		case err != nil:
			return err
		case slices.Contains([]string{"y", "yes", "swap"}, answer):
			s.Match = m
			return errSwap
		case slices.Contains([]string{"", "n", "no", "q", "quit", "exit"}, answer):
			return errQuit
		}
		s.printf("Type y or n.")
	}
}

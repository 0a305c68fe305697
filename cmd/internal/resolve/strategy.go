package resolve

import (
	"errors"
	"slices"

	"makerbreaker/cmd/internal/text"
	"makerbreaker/sim"
	"makerbreaker/strategies"
)

type strategyKey struct {
	side sim.Side
	name string
}

// Strategy returns the strategy that typed means in seat. One that was found
// before is used again if it fits, since finding it may start a program.
func (r *Resolver) Strategy(typed string, seat sim.Seat) (sim.Strategy, error) {
	key := strategyKey{seat.Side, text.FoldName(typed)}
	for _, s := range r.found[key] {
		if s.Fits(seat) == nil {
			return s, nil
		}
	}
	s, err := respelling(key.name, func(name string) (sim.Strategy, error) {
		// A user's own strategy may have been registered as "My_Maker".
		for _, extra := range r.Extra {
			if extra.Side == seat.Side && text.FoldName(extra.Name) == name {
				name = extra.Name
			}
		}
		return strategies.Find(name, seat, r.Extra...)
	})
	if err != nil {
		return sim.Strategy{}, err
	}
	if r.found == nil {
		r.found = map[strategyKey][]sim.Strategy{}
	}
	r.found[key] = append(r.found[key], s)
	return s, nil
}

// Strategies returns every strategy, built in or extra.
func (r *Resolver) Strategies() []sim.Strategy { return append(strategies.All(), r.Extra...) }

// StrategyNames returns the names of one side's strategies, in order.
func (r *Resolver) StrategyNames(side sim.Side) []string {
	var names []string
	for _, s := range r.Strategies() {
		if s.Side == side {
			names = append(names, s.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Close closes every strategy that r has handed out.
func (r *Resolver) Close() error {
	var err error
	for _, found := range r.found {
		for _, s := range found {
			if s.Close != nil {
				err = errors.Join(err, s.Close())
			}
		}
	}
	r.found = nil
	return err
}

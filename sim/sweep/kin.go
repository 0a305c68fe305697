package sweep

import "time"

// A kin is the cells that differ only in their biases. Their games cost much the same.
type kin struct {
	// cost is the time that a game took lately, or 0 before the first.
	cost time.Duration
	// Of the planned games, played have ended, and took this long in all.
	planned, played int64
	took            time.Duration
}

// secondsLeft estimates how long the workers need for the planned games. A kin
// that has played none yet is judged by the largest board on which its pair has,
// taking cost to grow in proportion to n. That is the least that it does.
func (s *scheduler) secondsLeft() float64 {
	type sample struct {
		n       int
		perGame float64
	}
	pairOf := func(k key) key {
		k.cell.N, k.cell.Board = 0, ""
		return k
	}
	largest := map[key]sample{}
	seconds := 0.0
	for k, kin := range s.kins {
		if kin.played > 0 {
			perGame := kin.took.Seconds() / float64(kin.played)
			seconds += perGame * float64(kin.planned-kin.played)
			if pair := pairOf(k); k.cell.N > largest[pair].n {
				largest[pair] = sample{k.cell.N, perGame}
			}
		}
	}
	for k, kin := range s.kins {
		if kin.played == 0 {
			if known, ok := largest[pairOf(k)]; ok {
				seconds += known.perGame * float64(k.cell.N) / float64(known.n) * float64(kin.planned)
			}
		}
	}
	return seconds / float64(s.workers)
}

package strategies

import "makerbreaker/sim"

// failIfInterrupted leaves the game if the run has been interrupted. A player
// calls it where one turn can take long.
func failIfInterrupted(t *sim.Turn) {
	if err := t.Context().Err(); err != nil {
		t.Fail(err)
	}
}

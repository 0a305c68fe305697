// Package pergame lets the players of every worker and every bias share a table
// that depends only on the game.
package pergame

import (
	"runtime"
	"sync"
	"weak"

	"makerbreaker/sim"
)

// A Cache holds one value for each game that is still in use. The zero value is ready.
type Cache[T any] struct {
	values sync.Map // from weak.Pointer[sim.Game] to func() T
}

// Get returns the value for g, building it the first time. The value must not
// refer to g, or it would never be freed.
func (c *Cache[T]) Get(g *sim.Game, build func(*sim.Game) T) T {
	key := weak.Make(g)
	get, known := c.values.LoadOrStore(key, sync.OnceValue(func() T { return build(g) }))
	if !known {
		runtime.AddCleanup(g, func(key weak.Pointer[sim.Game]) { c.values.Delete(key) }, key)
	}
	return get.(func() T)()
}

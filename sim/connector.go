package sim

import "makerbreaker/sim/internal/kernel"

// A connector plays connectivity on K_n between two uniform players. Maker's
// edges are then a uniform sample without replacement, so it needs no board and
// none of Breaker's claims.
type connector interface {
	// prepare readies it for games on K_n in which Maker gets share edges.
	prepare(n, share int)
	// play returns the number of edges with which Maker connected the graph, or 0 if she lost.
	play(t *Turn) int
	// replay is play, and also puts Maker's edges on the empty board of t.
	replay(t *Turn) int
}

// newConnector returns the prepared connector for K_n, which is old if that is of the right kind.
func newConnector(n, share int, old connector) connector {
	c := old
	_, isFlood := old.(*flood)
	switch small := n <= kernel.MaxDrawN; {
	case small && !isFlood:
		c = new(flood)
	case !small && (isFlood || old == nil):
		c = new(mergeChain)
	}
	c.prepare(n, share)
	return c
}

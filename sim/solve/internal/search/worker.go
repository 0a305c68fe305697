package search

import (
	"context"
	"math/bits"

	"makerbreaker/sim"
)

// A worker searches depth first on one core.
type worker struct {
	engine *Engine
	model  model
	stack  []*node
	ctx    context.Context
	// err is why the search stopped early. Once it is set no result means anything.
	err error
	// steps counts the work done; the next poll comes at nextPoll.
	steps, reported, nextPoll int64
	// limit, unless 0, is the number of steps at which to stop with ErrBudget.
	limit int64
	// noise is 0 in the first worker, and in the others the state of a generator
	// that sends them down different branches.
	noise uint64
}

// pollInterval is the number of steps between two looks at the outside world.
const pollInterval = 512

func (w *worker) poll() {
	w.engine.steps.Add(w.steps - w.reported)
	w.reported, w.nextPoll = w.steps, w.steps+pollInterval
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err == nil && w.limit != 0 && w.steps >= w.limit {
		w.err = ErrBudget
	}
}

// enter puts a position on the stack at the given depth, and surveys it.
func (w *worker) enter(depth int, maker, free Set, side sim.Side, left int) *node {
	if depth == len(w.stack) {
		w.stack = append(w.stack, new(node))
	}
	var parent *node
	if depth > 0 {
		parent = w.stack[depth-1]
	}
	n := w.stack[depth]
	n.maker, n.free, n.side, n.left = maker, free, side, left
	n.winner, n.threats = sim.Nobody, n.threats[:0]
	steps, err := w.model.survey(w.ctx, n, parent)
	if err != nil {
		w.err = err
	}
	if w.steps += int64(steps); w.steps >= w.nextPoll {
		w.poll()
	}
	return n
}

func (w *worker) enterRoot(p Position) *node {
	free := below(w.engine.size).minus(p.Maker).minus(p.Breaker)
	return w.enter(0, p.Maker, free, p.Side, min(p.Left, w.engine.bias[p.Side]))
}

// recall decides n if the table knows it, and otherwise ranks it, which may decide
// it too. It returns the key under which to store n, and whether n needs storing.
func (w *worker) recall(n *node) (k key, unknown bool) {
	if n.winner != sim.Nobody || w.err != nil {
		return k, false
	}
	k = w.model.key(n)
	k.side, k.left = n.side, uint8(n.left)
	winner, stored := w.engine.table.get(&k)
	if winner == sim.Nobody {
		w.model.rank(n)
		return k, true
	}
	n.decide(winner, Set{})
	for e := range n.live.all {
		if stored.has(int(n.slot[e])) {
			n.proof = n.proof.with(e)
		}
	}
	return k, false
}

// store puts the decided node n in the table. Its search began at step start.
func (w *worker) store(k key, n *node, start int64) {
	if w.err != nil {
		return
	}
	var stored Set
	for e := range n.proof.and(n.live).all {
		stored = stored.with(int(n.slot[e]))
	}
	w.engine.table.put(entry{key: k, winner: n.winner, proof: stored, effort: uint8(bits.Len64(uint64(w.steps - start)))})
}

// solve decides the node at the given depth, unless the search is stopped.
func (w *worker) solve(depth int) {
	n, start := w.stack[depth], w.steps
	k, unknown := w.recall(n)
	if !unknown {
		return
	}
	if n.winner == sim.Nobody {
		w.model.dominate(n)
		n.open, n.threatened = append(n.open[:0], n.threats...), Set{}
		for _, threat := range n.threats {
			n.threatened = n.threatened.or(threat)
		}
		proof, won := w.extend(n, depth, Set{})
		n.conclude(n, proof, won)
	}
	w.store(k, n, start)
}

// conclude decides n, a position in the turn that began at turn, by what extend found.
func (n *node) conclude(turn *node, proof Set, won bool) {
	if won {
		n.decide(n.side, proof)
		return
	}
	// Every way to finish the turn misses one of the threats, or is dominated by a
	// way that does. That second argument needs the dominating elements too.
	proof = turn.threatened
	for e := range turn.threatened.all {
		proof = proof.or(turn.above[e])
	}
	n.decide(n.side.Other(), proof)
}

// extend tries to finish the turn that began at turn and has reached the given
// depth, without the elements in tried. Since each claim is either in the turn
// or barred from it, no set of claims is tried in two orders. Every turn that
// loses adds its refutation to turn.threats, and later turns must meet them all.
func (w *worker) extend(turn *node, depth int, tried Set) (proof Set, won bool) {
	n := w.stack[depth]
	chosen := turn.free.minus(n.free)
	for failures := 0; w.err == nil; {
		allowed := n.live.minus(tried)
		candidates := n.mustPlay(allowed)
		if candidates.empty() {
			if len(n.open) > 0 {
				break
			}
			return w.endTurn(turn, depth, n.maker, n.free)
		}
		e := w.pick(n, candidates, failures)
		needed := turn.above[e].minus(chosen)
		if needed.count() >= n.left || !needed.within(allowed) {
			tried = tried.with(e)
			continue
		}
		for !needed.empty() {
			e = needed.first()
			needed = turn.above[e].minus(chosen)
		}
		known := len(turn.threats)
		if proof, won = w.claim(turn, depth, e, tried); won {
			return proof, true
		}
		n.open = append(n.open, turn.threats[known:]...)
		tried = tried.with(e)
		failures++
	}
	return Set{}, false
}

// mustPlay returns allowed elements of which the rest of the turn needs at least one.
func (n *node) mustPlay(allowed Set) Set {
	if n.left == 1 {
		for _, threat := range n.open {
			allowed = allowed.and(threat)
		}
		if len(n.open) > 1 {
			n.open = append(n.open[:0], allowed)
		}
		return allowed
	}
	best, fewest := allowed, MaxElements+1
	for _, threat := range n.open {
		if count := threat.and(allowed).count(); count < fewest {
			best, fewest = threat.and(allowed), count
		}
	}
	return best
}

// pick returns the candidate to try next: the best. But once the best has failed
// the rest probably will too, so further workers spread out and share the load
// through the table.
func (w *worker) pick(n *node, candidates Set, failures int) int {
	if w.noise != 0 && failures > 0 {
		w.noise = mix(w.noise) | 1
		skipped := candidates.lowest(int(w.noise>>33) % candidates.count())
		return candidates.minus(skipped).first()
	}
	best := candidates.first()
	for e := range candidates.rest().all {
		if n.score[e] > n.score[best] {
			best = e
		}
	}
	return best
}

// claim adds e to the turn that has reached the given depth, and tries to finish it.
func (w *worker) claim(turn *node, depth, e int, tried Set) (proof Set, won bool) {
	n := w.stack[depth]
	maker, free := n.maker, n.free.without(e)
	if n.side == sim.Maker {
		maker = maker.with(e)
	}
	if n.left == 1 {
		return w.endTurn(turn, depth, maker, free)
	}
	next, start := w.enter(depth+1, maker, free, n.side, n.left-1), w.steps
	k, _ := w.recall(next)
	if next.winner != sim.Nobody {
		return turn.learn(next)
	}
	next.open = next.open[:0]
	for _, threat := range n.open {
		if !threat.has(e) {
			next.open = append(next.open, threat)
		}
	}
	// The ways that tried bars have all lost already, so a loss here is a true one.
	proof, won = w.extend(turn, depth+1, tried)
	next.conclude(turn, proof, won)
	w.store(k, next, start)
	return proof, won
}

// endTurn hands a position to the other side, and solves it.
func (w *worker) endTurn(turn *node, depth int, maker, free Set) (proof Set, won bool) {
	other := turn.side.Other()
	next := w.enter(depth+1, maker, free, other, w.engine.bias[other])
	if w.solve(depth + 1); w.err != nil {
		return Set{}, false
	}
	return turn.learn(next)
}

// learn takes in the result of claims that lead from n to the decided node next.
func (n *node) learn(next *node) (proof Set, won bool) {
	if next.winner == n.side {
		return next.proof.or(n.free.minus(next.free)), true
	}
	n.threats, n.threatened = append(n.threats, next.proof), n.threatened.or(next.proof)
	return Set{}, false
}

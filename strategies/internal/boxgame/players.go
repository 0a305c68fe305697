package boxgame

import "makerbreaker/sim"

// A Filler empties a box if she can. Otherwise she levels: she takes each
// element from a largest box, among as many of the smallest boxes as she can win
// with, or among all if she cannot win. With no box left she claims nothing.
type Filler struct {
	boxes    *Boxes
	opponent sim.Side
	rule     rule

	// open lists the boxes still in play, and sizes their free elements, in increasing order.
	open, sizes []int
	spoiled     []bool
	// seen counts the opponent's claims that spoiled reflects.
	seen int
}

// NewFiller returns the player of seat who wants one whole box.
func NewFiller(boxes *Boxes, seat sim.Seat) *Filler {
	fill, spoil := seat.M, seat.B
	if seat.Side == sim.Breaker {
		fill, spoil = spoil, fill
	}
	k := boxes.count()
	return &Filler{
		boxes: boxes, opponent: seat.Side.Other(), rule: newRule(k, fill, spoil),
		open: make([]int, k), sizes: make([]int, k), spoiled: make([]bool, k),
	}
}

// Reset starts a game.
func (p *Filler) Reset() {
	k := p.boxes.count()
	p.open, p.sizes, p.seen = p.open[:k], p.sizes[:k], 0
	for box := range k {
		p.open[box], p.sizes[box] = box, len(p.boxes.box(box))
	}
	clear(p.spoiled)
}

// Move plays one turn.
func (p *Filler) Move(t *sim.Turn) {
	if len(p.open) == 0 {
		return
	}
	p.dropSpoiled(t)
	if len(p.open) == 0 {
		return
	}
	if p.sizes[0] <= t.Left() {
		p.take(t, 0, p.sizes[0])
		p.open, p.sizes = p.open[:0], p.sizes[:0] // one whole box is all that she wanted
		return
	}
	j := p.rule.winningPrefix(p.sizes)
	if j == 0 {
		j = len(p.sizes)
	}
	p.level(t, j)
}

func (p *Filler) dropSpoiled(t *sim.Turn) {
	for claims := t.Claimed(p.opponent); p.seen < len(claims); p.seen++ {
		if box := p.boxes.boxOf(claims[p.seen]); box >= 0 {
			p.spoiled[box] = true
		}
	}
	kept := 0
	for i, box := range p.open {
		if !p.spoiled[box] {
			p.open[kept], p.sizes[kept] = box, p.sizes[i]
			kept++
		}
	}
	p.open, p.sizes = p.open[:kept], p.sizes[:kept]
}

// level spends the turn on the largest of the first j boxes, keeping them in order.
func (p *Filler) level(t *sim.Turn, j int) {
	// The boxes from first on come down to a near-equal share of what stays in them.
	first, stays := j-1, p.sizes[j-1]-t.Left()
	for first > 0 && stays < (j-first)*p.sizes[first-1] {
		first--
		stays += p.sizes[first]
	}
	share, larger := stays/(j-first), stays%(j-first)
	for i := first; i < j-larger; i++ {
		p.take(t, i, p.sizes[i]-share)
	}
	for i := j - larger; i < j; i++ {
		p.take(t, i, p.sizes[i]-share-1)
	}
}

// take claims count elements of box open[i], whose free ones are its last.
func (p *Filler) take(t *sim.Turn, i, count int) {
	box := p.boxes.box(p.open[i])
	for _, e := range box[len(box)-p.sizes[i]:][:count] {
		t.Claim(e)
	}
	p.sizes[i] -= count
}

// A Spoiler is a Breaker who claims in the surviving box with the fewest free
// elements, the earliest if they tie. With no box left he claims nothing.
type Spoiler struct {
	boxes *Boxes
	// free counts the elements of each box that are not Maker's, after her first seen claims.
	free []int
	seen int
	open []int
}

// NewSpoiler returns the Breaker who wants a claim in every box.
func NewSpoiler(boxes *Boxes) *Spoiler {
	return &Spoiler{boxes: boxes, free: make([]int, boxes.count()), open: make([]int, boxes.count())}
}

// Reset starts a game.
func (p *Spoiler) Reset() {
	p.open, p.seen = p.open[:len(p.free)], 0
	for box := range p.free {
		p.open[box], p.free[box] = box, len(p.boxes.box(box))
	}
}

// Move plays one turn.
func (p *Spoiler) Move(t *sim.Turn) {
	for claims := t.Claimed(sim.Maker); p.seen < len(claims); p.seen++ {
		p.free[p.boxes.boxOf(claims[p.seen])]--
	}
	for t.Left() > 0 && len(p.open) > 0 {
		smallest := 0
		for i, box := range p.open {
			if p.free[box] < p.free[p.open[smallest]] {
				smallest = i
			}
		}
		for _, e := range p.boxes.box(p.open[smallest]) {
			if t.Free(e) {
				t.Claim(e)
				break
			}
		}
		p.open = append(p.open[:smallest], p.open[smallest+1:]...)
	}
}

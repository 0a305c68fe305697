package boxgame

// An Endgame judges box games that arise inside another game, from the boxes' sizes alone.
type Endgame struct{ rule rule }

// NewEndgame returns the judge of up to so many boxes, for a filler who takes
// fill elements a turn against a spoiler who ruins spoil boxes.
func NewEndgame(boxes, fill, spoil int) Endgame { return Endgame{newRule(boxes, fill, spoil)} }

// Winning returns how many of the smallest boxes the filler, to move, should
// level to win, or 0 if she cannot. The sizes increase and are all above fill.
func (e Endgame) Winning(sizes []int) int { return e.rule.winningPrefix(sizes) }

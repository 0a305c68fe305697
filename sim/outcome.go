package sim

// An Outcome is what is kept of one game.
type Outcome struct {
	// Rounds is the number of turns that Maker needed, or 0 if she lost.
	Rounds int32
	// MakerWon is always exact.
	MakerWon bool
	// RoundsExact is false when the referee's search ran out and Rounds is only an upper bound.
	RoundsExact bool
}

// Agrees reports whether o and p can be records of the same game. The
// referee's budget never changes a move or a winner, but a larger one can turn
// an upper bound on Rounds into a smaller bound or the exact number.
func (o Outcome) Agrees(p Outcome) bool {
	return o.MakerWon == p.MakerWon &&
		(o.Rounds == p.Rounds || o.Rounds > p.Rounds && !o.RoundsExact || p.Rounds > o.Rounds && !p.RoundsExact)
}

// A Block holds the outcomes of consecutive trials of one cell. It is the unit
// of work and of storage. Cell, Versions, Seed and trial number identify a game.
type Block struct {
	Cell     Cell
	Versions Versions
	Seed     int64
	// Start is the trial number of Outcomes[0].
	Start    int64
	Outcomes []Outcome
}

// A Tally counts the games of one cell that estimates may use: for each seed,
// the unbroken run of trials from 0.
type Tally struct {
	Cell         Cell
	Versions     Versions
	Trials, Wins int64
	// BeyondGap counts stored games that follow a missing trial. They are not
	// in Trials, because after a kill the quick games are over-represented there.
	BeyondGap int64
}

// An Axis names the bias that varies along a line of cells.
type Axis string

// The two biases.
const (
	OverB Axis = "b"
	OverM Axis = "m"
)

// Of returns the value of this bias in c.
func (a Axis) Of(c Cell) int {
	if a == OverM {
		return c.M
	}
	return c.B
}

// With returns c with this bias set to value. The value 0 gives the cell that
// stands for the whole line.
func (a Axis) With(c Cell, value int) Cell {
	if a == OverM {
		c.M = value
	} else {
		c.B = value
	}
	return c
}

// A Want asks for trials 0 to Trials-1 of the cell whose searched bias is Bias.
type Want struct {
	Bias   int
	Trials int64
}

// A Search chooses which games of one line of cells to play next. It is a pure
// function of seen: for each bias that it has asked for, in increasing order,
// the tally of exactly the trials that it asked for, however many more are
// stored. Resuming a search is therefore running it again. When it wants
// nothing more it says why it stopped: "precision" or "cap".
type Search func(seen []Tally) (wants []Want, stopped string)

// A SearchRecord notes that a search chose the sample sizes of a line of cells.
type SearchRecord struct {
	// Line is the line's cell with the searched bias set to 0.
	Line      Cell
	Versions  Versions
	Over      Axis
	Seed      int64
	Precision float64
	// Cap is the most games that the search may play in one cell.
	Cap int64
	// Stopped is the search's last word, or empty if it was interrupted.
	Stopped string
	// Seen holds the tallies on which the search stopped, if it has.
	Seen []Tally
}

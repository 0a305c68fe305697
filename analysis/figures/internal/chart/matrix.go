package chart

import (
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"makerbreaker/analysis/figures/internal/render"
)

// A Matrix is a panel that tabulates values, shaded by their size. Its last
// row and column stand apart, for summaries.
type Matrix struct {
	Title                 render.Text
	RowLabel, ColumnLabel render.Text
	Rows, Columns         []render.Text
	// Entries is indexed by row, then column.
	Entries [][]Entry
	// Notes are set under the table.
	Notes []render.Text
}

// An Entry is a cell of a Matrix.
type Entry struct {
	// Text stands above Detail, which is smaller.
	Text, Detail render.Text
	// Value sets the shade. An entry whose Value is not positive stays white.
	Value float64
	// Framed draws attention to the entry.
	Framed bool
}

const (
	detailSize   vg.Length = 6.5
	entryHeight  vg.Length = 20
	entryPadding vg.Length = 2
	summaryGap   vg.Length = 3
	longestName  vg.Length = 3 * vg.Centimeter
)

// nameLines breaks a name to fit a width, after its hyphens and colons if it can.
func nameLines(format render.Format, name render.Text, width vg.Length) []render.Text {
	var lines []render.Text
	var line render.Text
	for name != "" {
		end := strings.IndexAny(string(name), "-: ") + 1
		if end == 0 {
			end = len(name)
		}
		if line != "" && format.Width(line+name[:end], smallSize) > width {
			lines, line = append(lines, format.Wrap(line, smallSize, width)...), ""
		}
		line, name = line+name[:end], name[end:]
	}
	return append(lines, format.Wrap(line, smallSize, width)...)
}

// stubWidth is the room for the row label and the rows' names.
func (m *Matrix) stubWidth(format render.Format) vg.Length {
	var width vg.Length
	for _, name := range m.Rows {
		width = max(width, min(format.Width(name, smallSize), longestName))
	}
	return leading*labelSize + width + 2*entryPadding
}

func (m *Matrix) leastWidth(format render.Format) vg.Length {
	width := format.Width("gebauer-", smallSize)
	for _, row := range m.Entries {
		for _, entry := range row {
			width = max(width, format.Width(entry.Text, labelSize), format.Width(entry.Detail, detailSize))
		}
	}
	return m.stubWidth(format) + summaryGap + vg.Length(len(m.Columns))*(width+2*entryPadding)
}

func (m *Matrix) goodWidth(format render.Format) vg.Length {
	return max(m.leastWidth(format), 7*vg.Centimeter)
}

// A matrixLayout holds the measurements of a Matrix at some width.
type matrixLayout struct {
	title, notes     []render.Text
	rows, columns    [][]render.Text
	stub, head, foot vg.Length
	entry            vg.Point // the least size of each
}

func (m *Matrix) layOut(format render.Format, width vg.Length) matrixLayout {
	l := matrixLayout{title: format.Wrap(m.Title, labelSize, width), stub: m.stubWidth(format)}
	l.entry = vg.Point{X: (width - l.stub - summaryGap) / vg.Length(len(m.Columns)), Y: entryHeight}
	for _, name := range m.Rows {
		lines := nameLines(format, name, longestName)
		l.rows, l.entry.Y = append(l.rows, lines), max(l.entry.Y, linesHeight(lines, smallSize))
	}
	for _, name := range m.Columns {
		lines := nameLines(format, name, l.entry.X-entryPadding)
		l.columns, l.head = append(l.columns, lines), max(l.head, linesHeight(lines, smallSize))
	}
	for _, note := range m.Notes {
		l.notes = append(l.notes, format.Wrap(note, smallSize, width)...)
	}
	l.head += linesHeight(l.title, labelSize) + leading*labelSize + 1
	l.foot = summaryGap + linesHeight(l.notes, smallSize)
	return l
}

func (m *Matrix) heights(format render.Format, width vg.Length) (least, preferred vg.Length) {
	l := m.layOut(format, width)
	height := l.head + vg.Length(len(m.Rows))*l.entry.Y + summaryGap + l.foot
	return height, height
}

func (m *Matrix) draw(c canvas, _ []Panel) {
	l := m.layOut(c.format, c.width())
	rows, columns := len(m.Rows), len(m.Columns)
	l.entry.Y = min((c.Size().Y-l.head-summaryGap-l.foot)/vg.Length(rows), 1.5*l.entry.Y)
	place := func(row, column int) vg.Rectangle {
		corner := vg.Point{X: c.Min.X + l.stub + vg.Length(column)*l.entry.X, Y: c.Max.Y - l.head - vg.Length(row+1)*l.entry.Y}
		if column == columns-1 {
			corner.X += summaryGap
		}
		if row == rows-1 {
			corner.Y -= summaryGap
		}
		return vg.Rectangle{Min: corner, Max: corner.Add(l.entry)}
	}
	first, last := place(0, 0), place(rows-2, columns-2)
	top := c.lines(l.title, labelSize, render.Center, c.Center().X, c.Max.Y)
	c.lines([]render.Text{m.ColumnLabel}, labelSize, render.Center, (first.Min.X+last.Max.X)/2, top)
	render.Label{Text: m.RowLabel, Size: labelSize, Align: render.Center, Angle: math.Pi / 2}.
		Draw(c.Canvas, vg.Point{X: c.Min.X + 0.9*labelSize, Y: (first.Max.Y + last.Min.Y) / 2})
	for column, lines := range l.columns {
		c.lines(lines, smallSize, render.Center, place(0, column).Min.X+l.entry.X/2, first.Max.Y+1+linesHeight(lines, smallSize))
	}
	for row, lines := range l.rows {
		c.lines(lines, smallSize, render.Right, first.Min.X-1.5*entryPadding, place(row, 0).Min.Y+(l.entry.Y+linesHeight(lines, smallSize))/2)
	}

	var values []float64
	for _, row := range m.Entries {
		for _, entry := range row {
			values = append(values, entry.Value)
		}
	}
	shades := newScale(Axis{Log: true}, values, 0)
	for i, row := range m.Entries {
		for j, entry := range row {
			entry.draw(c, place(i, j), shades)
		}
	}
	c.lines(l.notes, smallSize, render.Center, c.Center().X, place(rows-1, 0).Min.Y-summaryGap)
}

func (e Entry) draw(c canvas, r vg.Rectangle, shades scale) {
	r.Min, r.Max = r.Min.Add(vg.Point{X: 0.5, Y: 0.5}), r.Max.Sub(vg.Point{X: 0.5, Y: 0.5})
	if shades.Shows(e.Value) {
		// Light enough for black type on the darkest.
		c.SetColor(mix(white, distinct[0], 0.06+0.48*shades.share(e.Value)))
		c.Fill(r.Path())
	} else if e.Text != "" {
		c.SetLineStyle(draw.LineStyle{Color: bandColor, Width: 0.4})
		c.Stroke(r.Path())
	}
	if e.Framed {
		c.frame(r, 0.8)
	}
	middle := r.Min.Add(r.Max).Scale(0.5)
	if e.Detail != "" {
		render.Label{Text: e.Detail, Size: detailSize, Align: render.Center, Middle: true}.Draw(c.Canvas, middle.Sub(vg.Point{Y: 4.3}))
		middle.Y += 3.7
	}
	render.Label{Text: e.Text, Size: labelSize, Align: render.Center, Middle: true}.Draw(c.Canvas, middle)
}

package chart

import (
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"makerbreaker/analysis/figures/internal/render"
)

// A Legend explains the marks of all the panels.
type Legend struct {
	// Shades, if not empty, names the value of tiles and asks for a colour bar.
	Shades render.Text
	// Groups are set one under another, each in as many columns as fit.
	Groups [][]Key
}

// A Key is one entry of a legend.
type Key struct {
	Label  render.Text
	sample func(c canvas, left, right, y vg.Length)
}

// SeriesKey explains a series.
func SeriesKey(label render.Text, style Style) Key {
	return Key{label, func(c canvas, left, right, y vg.Length) {
		c.StrokeLine2(style.line(), left, y, right, y)
		style.mark(c, vg.Point{X: (left + right) / 2, Y: y}, Estimate)
	}}
}

// MarkerKey explains a series that is not joined.
func MarkerKey(label render.Text, style Style) Key {
	return Key{label, func(c canvas, left, right, y vg.Length) {
		style.mark(c, vg.Point{X: (left + right) / 2, Y: y}, Estimate)
	}}
}

// CurveKey explains a curve.
func CurveKey(label render.Text, dash int) Key {
	return Key{label, func(c canvas, left, right, y vg.Length) { c.StrokeLine2(curveLine(dash), left, y, right, y) }}
}

// BandKey explains the bands.
func BandKey(label render.Text) Key {
	return Key{label, func(c canvas, left, right, y vg.Length) { c.FillPolygon(bandColor, box(left, y-3, right, y+3)) }}
}

// BoundKey explains the points that are bounds.
func BoundKey(label render.Text, bound Bound) Key {
	return Key{label, func(c canvas, left, right, y vg.Length) {
		Style{color: black}.mark(c, vg.Point{X: (left + right) / 2, Y: y - 3*vg.Length(bound)}, bound)
	}}
}

const (
	sampleWidth  vg.Length = 16
	sampleGap    vg.Length = 3
	columnGap    vg.Length = 8
	groupGap     vg.Length = 2
	shadesHeight vg.Length = 20
)

// A placedKey is a key with its wrapped label, at an offset right of and below the legend's corner.
type placedKey struct {
	Key
	lines       []render.Text
	right, down vg.Length
}

type legendLayout struct {
	keys   []placedKey
	height vg.Length
}

func (l Legend) layOut(format render.Format, width vg.Length) legendLayout {
	out := legendLayout{height: groupGap}
	if l.Shades != "" {
		out.height += shadesHeight
	}
	var widest vg.Length
	for _, group := range l.Groups {
		if len(group) == 0 {
			continue
		}
		for rows := 1; ; rows++ {
			keys, size := inColumns(format, group, rows, width)
			if size.X > width && rows < len(group) {
				continue
			}
			for _, key := range keys {
				key.down += out.height
				out.keys = append(out.keys, key)
			}
			out.height += size.Y + groupGap
			widest = max(widest, size.X)
			break
		}
	}
	for i := range out.keys {
		out.keys[i].right += max(0, width-widest) / 2
	}
	return out
}

// inColumns sets keys in columns of so many rows, and returns the size that they take.
func inColumns(format render.Format, group []Key, rows int, width vg.Length) (keys []placedKey, size vg.Point) {
	right := vg.Length(0)
	for column := range slices.Chunk(group, rows) {
		var down vg.Length
		for _, key := range column {
			lines := format.Wrap(key.Label, smallSize, width-sampleWidth-sampleGap)
			keys = append(keys, placedKey{key, lines, right, down})
			down += max(linesHeight(lines, smallSize), leading*smallSize)
			for _, line := range lines {
				size.X = max(size.X, right+sampleWidth+sampleGap+format.Width(line, smallSize))
			}
		}
		size.Y, right = max(size.Y, down), size.X+columnGap
	}
	return keys, size
}

// draw draws the legend downward from top, and returns where it ends.
func (l Legend) draw(c canvas, top vg.Length) vg.Length {
	if l.Shades != "" {
		l.drawShades(c, top-groupGap-2)
	}
	layout := l.layOut(c.format, c.width())
	for _, key := range layout.keys {
		left, y := c.Min.X+key.right, top-key.down
		key.sample(c, left, left+sampleWidth, y-0.6*smallSize)
		c.lines(key.lines, smallSize, render.Left, left+sampleWidth+sampleGap, y)
	}
	return top - layout.height
}

func (l Legend) drawShades(c canvas, top vg.Length) {
	const steps, thickness = 50, 6
	label := c.format.Width(l.Shades, smallSize) + 2*sampleGap
	length := max(min(c.width()-label-sampleGap, 4*vg.Centimeter), vg.Centimeter)
	left := c.Center().X - (label+length)/2 + label
	render.Label{Text: l.Shades, Size: smallSize, Align: render.Right, Middle: true}.
		Draw(c.Canvas, vg.Point{X: left - 2*sampleGap, Y: top - thickness/2})
	for i := range steps {
		c.FillPolygon(shade((float64(i)+0.5)/steps), box(left+length*vg.Length(i)/steps, top-thickness, left+length, top))
	}
	c.frame(vg.Rectangle{Min: vg.Point{X: left, Y: top - thickness}, Max: vg.Point{X: left + length, Y: top}}, 0.4)
	for i, text := range []render.Text{"0", "0.5", "1"} {
		x := left + length*vg.Length(i)/2
		c.StrokeLine2(draw.LineStyle{Color: black, Width: 0.4}, x, top-thickness, x, top-thickness-1.5)
		c.lines([]render.Text{text}, smallSize, render.Center, x, top-thickness-1.5)
	}
}

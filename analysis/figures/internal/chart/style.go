package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A Style tells a series from the others twice over: by colour, and for
// greyscale print by the shape and fill of its marker and by its dashes.
type Style struct {
	color color.RGBA
	index int
	exact bool
}

var (
	black     = color.RGBA{A: 255}
	white     = color.RGBA{255, 255, 255, 255}
	bandColor = color.RGBA{226, 226, 226, 255}
	gridColor = color.RGBA{238, 238, 238, 255}
)

// distinct is Okabe and Ito's palette for colour-blind readers, without its
// yellow, which is lost on white, and with grey for black, which theory uses.
var distinct = []color.RGBA{
	{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255},
	{230, 159, 0, 255}, {86, 180, 233, 255}, {90, 90, 90, 255},
}

// viridis samples the colour map of that name, whose lightness rises steadily.
var viridis = []color.RGBA{
	{68, 1, 84, 255}, {71, 45, 123, 255}, {59, 82, 139, 255}, {44, 114, 142, 255}, {33, 145, 140, 255},
	{40, 174, 128, 255}, {94, 201, 98, 255}, {173, 220, 48, 255}, {253, 231, 37, 255},
}

// Distinct returns the style of the i-th of some series that have no order.
func Distinct(i int) Style { return Style{color: distinct[i%len(distinct)], index: i} }

// Neutral returns the style of marks that belong to no series.
func Neutral() Style { return Style{color: black} }

// Exact returns the style of values that are known exactly: a black ring, wide
// enough to show the marker of a measurement that agrees.
func Exact() Style { return Style{color: black, exact: true} }

// Ordered returns the style of the i-th of count series that do, from light to dark.
func Ordered(i, count int) Style {
	if count == 1 {
		return Distinct(0)
	}
	return Style{color: shade(0.78 * (1 - float64(i)/float64(count-1))), index: i}
}

// shade returns the colour of a value from 0 (dark) to 1 (light).
func shade(value float64) color.RGBA {
	at := min(max(value, 0), 1) * float64(len(viridis)-1)
	i := min(int(at), len(viridis)-2)
	return mix(viridis[i], viridis[i+1], at-float64(i))
}

// mix returns the colour that lies the given share of the way from a to b.
func mix(a, b color.RGBA, share float64) color.RGBA {
	between := func(x, y uint8) uint8 { return uint8(math.Round(float64(x) + float64(share*(float64(y)-float64(x))))) }
	return color.RGBA{between(a.R, b.R), between(a.G, b.G), between(a.B, b.B), 255}
}

// dashes are the patterns of theory curves, and of series once the markers run out.
var dashes = [][]vg.Length{
	{4, 2}, {0.9, 1.5}, {5, 1.5, 0.9, 1.5}, {8, 2.5}, {4, 1.3, 0.9, 1.3, 0.9, 1.3}, {2, 2}, {6, 1.3, 2.5, 1.3}, {0.9, 3.5},
}

func curveLine(dash int) draw.LineStyle {
	return draw.LineStyle{Color: black, Width: 0.7, Dashes: dashes[dash%len(dashes)]}
}

func (s Style) solidLine() draw.LineStyle { return draw.LineStyle{Color: s.color, Width: 0.7} }

func (s Style) line() draw.LineStyle {
	line := s.solidLine()
	if round := s.index / len(markers); round > 0 {
		line.Dashes = dashes[(round-1)%len(dashes)]
	}
	return line
}

func (s Style) tint() color.RGBA { return mix(s.color, white, 0.75) }

// A marker is a circle, a regular polygon, or a star if its corners alternate with inner ones.
type marker struct {
	corners        int
	degrees        float64 // the direction of the first corner
	radius, dented vg.Length
}

var markers = []marker{
	{radius: 1.8},                                       // circle
	{corners: 4, degrees: 45, radius: 2.2},              // square
	{corners: 3, degrees: 90, radius: 2.4},              // triangle
	{corners: 4, radius: 2.3},                           // diamond
	{corners: 3, degrees: 270, radius: 2.4},             // inverted triangle
	{corners: 5, degrees: 90, radius: 2.5, dented: 1},   // star
	{corners: 4, degrees: 45, radius: 2.7, dented: 0.6}, // cross
	{corners: 3, radius: 2.4},                           // triangle to the right
	{corners: 4, radius: 2.7, dented: 0.6},              // plus
	{corners: 3, degrees: 180, radius: 2.4},             // triangle to the left
}

// mark draws the marker of an estimate, or for a bound a hollow one with an
// arrow towards the true value.
func (s Style) mark(c canvas, at vg.Point, p Point) {
	if s.exact {
		c.DrawGlyphNoClip(draw.GlyphStyle{Color: s.color, Radius: 3.2, Shape: draw.RingGlyph{}}, at)
		return
	}
	fill, edge := s.color, s.color
	if s.index/len(markers)%2 == 1 {
		fill, edge = mix(s.color, white, 0.45), black
	}
	if p.Rough || p.Bound != Estimate {
		fill = white
	}
	if p.Bound != Estimate {
		s.arrow(c, at, at.Add(vg.Point{Y: vg.Length(p.Bound) * arrowLength}))
	}
	m := markers[s.index%len(markers)]
	var outline vg.Path
	corner := func(step float64, radius vg.Length) {
		sin, cos := math.Sincos((m.degrees/360 + step/float64(m.corners)) * 2 * math.Pi)
		to := at.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(radius))
		if len(outline) == 0 {
			outline.Move(to)
		} else {
			outline.Line(to)
		}
	}
	if m.corners == 0 {
		outline.Move(at.Add(vg.Point{X: m.radius}))
		outline.Arc(at, m.radius, 0, 2*math.Pi)
	} else {
		for i := range m.corners {
			corner(float64(i), m.radius)
			if m.dented > 0 {
				corner(float64(i)+0.5, m.dented)
			}
		}
	}
	outline.Close()
	c.SetColor(fill)
	c.Fill(outline)
	c.SetLineStyle(draw.LineStyle{Color: edge, Width: 0.5})
	c.Stroke(outline)
}

const arrowLength vg.Length = 8

// arrow draws a vertical arrow.
func (s Style) arrow(c canvas, from, to vg.Point) {
	back := vg.Length(math.Copysign(2.8, float64(from.Y-to.Y)))
	c.StrokeLine2(s.solidLine(), from.X, from.Y, to.X, to.Y+back/2)
	c.FillPolygon(s.color, []vg.Point{to, to.Add(vg.Point{X: -1.5, Y: back}), to.Add(vg.Point{X: 1.5, Y: back})})
}

// box returns the corners of a rectangle.
func box(x0, y0, x1, y1 vg.Length) []vg.Point {
	return []vg.Point{{X: x0, Y: y0}, {X: x1, Y: y0}, {X: x1, Y: y1}, {X: x0, Y: y1}}
}

// frame outlines a rectangle.
func (c canvas) frame(r vg.Rectangle, width vg.Length) {
	c.SetLineStyle(draw.LineStyle{Color: black, Width: width})
	c.Stroke(r.Path())
}

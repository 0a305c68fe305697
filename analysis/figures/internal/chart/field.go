package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"makerbreaker/analysis/figures/internal/render"
)

// A field is the inside of a plot's frame, where data have places.
type field struct {
	canvas
	x, y scale
}

func (f field) at(x, y float64) vg.Point {
	return vg.Point{X: f.X(f.x.share(x)), Y: f.Y(f.y.share(y))}
}

// inside is at, with the height held within the frame.
func (f field) inside(x, y float64) vg.Point {
	p := f.at(x, y)
	p.Y = min(max(p.Y, f.Min.Y), f.Max.Y)
	return p
}

func (f field) shows(p Point) bool { return f.x.Shows(p.X) && f.y.Shows(p.Y) }

func (f field) drawGrid(xTicks, yTicks []tick) {
	line := draw.LineStyle{Color: gridColor, Width: 0.4}
	for _, t := range xTicks {
		if x := f.X(f.x.share(t.value)); t.label != "" {
			f.StrokeLine2(line, x, f.Min.Y, x, f.Max.Y)
		}
	}
	for _, t := range yTicks {
		if y := f.Y(f.y.share(t.value)); t.label != "" {
			f.StrokeLine2(line, f.Min.X, y, f.Max.X, y)
		}
	}
}

// drawAxes draws the frame, ticks inside it, and their labels, which stay within the panel.
func (f field) drawAxes(panel canvas, xTicks, yTicks []tick) {
	line := draw.LineStyle{Color: black, Width: 0.4}
	length := func(t tick) vg.Length {
		if t.label == "" {
			return tickLength / 2
		}
		return tickLength
	}
	for _, t := range xTicks {
		x := f.X(f.x.share(t.value))
		f.StrokeLine2(line, x, f.Min.Y, x, f.Min.Y+length(t))
		x = min(x, panel.Max.X+margin-f.format.Width(t.label, smallSize)/2)
		f.lines([]render.Text{t.label}, smallSize, render.Center, x, f.Min.Y-tickGap)
	}
	for _, t := range yTicks {
		y := f.Y(f.y.share(t.value))
		f.StrokeLine2(line, f.Min.X, y, f.Min.X+length(t), y)
		render.Label{Text: t.label, Size: smallSize, Align: render.Right, Middle: true}.Draw(f.Canvas, vg.Point{X: f.Min.X - tickGap, Y: y})
	}
	f.frame(f.Rectangle, 0.5)
}

// fillBetween fills from the points' lower ends to their upper ends. A lone point is given some width.
func (f field) fillBetween(points []Point, ink color.Color) {
	var lower, upper []vg.Point
	for _, p := range points {
		if f.x.Shows(p.X) {
			lower, upper = append(lower, f.inside(p.X, p.Low)), append(upper, f.inside(p.X, p.High))
		}
	}
	if len(lower) == 1 {
		f.FillPolygon(ink, box(max(lower[0].X-4, f.Min.X), lower[0].Y, min(upper[0].X+4, f.Max.X), upper[0].Y))
		return
	}
	slices.Reverse(upper)
	f.FillPolygon(ink, append(lower, upper...))
}

func (f field) drawTile(tile Tile) {
	low, high := f.inside(tile.X0, tile.Y0), f.inside(tile.X1, tile.Y1)
	// Overlapping a little hides the seams that anti-aliasing leaves between tiles.
	const overlap = 0.2
	f.FillPolygon(shade(tile.Value), box(max(low.X, f.Min.X), low.Y, min(high.X+overlap, f.Max.X), min(high.Y+overlap, f.Max.Y)))
}

// strokeRuns joins each run of consecutive points that are shown and are estimates.
func (f field) strokeRuns(points []Point, line draw.LineStyle) {
	runs := [][]vg.Point{nil}
	for _, p := range points {
		if last := len(runs) - 1; f.shows(p) && p.Bound == Estimate {
			runs[last] = append(runs[last], f.at(p.X, p.Y))
		} else {
			runs = append(runs, nil)
		}
	}
	f.StrokeLines(line, slices.DeleteFunc(runs, func(run []vg.Point) bool { return len(run) < 2 })...)
}

func (f field) drawCurve(curve Curve, line draw.LineStyle) {
	if len(curve.Points) == 1 && f.shows(curve.Points[0]) {
		p := f.at(curve.Points[0].X, curve.Points[0].Y)
		f.StrokeLine2(line, max(p.X-10, f.Min.X), p.Y, min(p.X+10, f.Max.X), p.Y)
	}
	f.strokeRuns(curve.Points, line)
}

func (f field) drawPoints(series Series) {
	const markerRoom = 7
	var marked *vg.Point
	for _, p := range series.Points {
		if !f.shows(p) {
			continue
		}
		at := f.at(p.X, p.Y)
		if series.Ribbon && marked != nil && math.Hypot(float64(at.X-marked.X), float64(at.Y-marked.Y)) < markerRoom {
			continue
		}
		if !series.Ribbon && p.Bound == Estimate {
			f.drawBar(series.Style, at, p.X, p.Low)
			f.drawBar(series.Style, at, p.X, p.High)
		}
		series.Style.mark(f.canvas, at, p.Bound)
		marked = &at
	}
}

// drawBar draws half an error bar. An end that the axis cannot show runs to the frame without a cap.
func (f field) drawBar(style Style, from vg.Point, x, end float64) {
	to := f.inside(x, end)
	if math.IsNaN(end) || math.Abs(float64(to.Y-from.Y)) < 1.5 {
		return // there is none, or the marker hides it
	}
	line := draw.LineStyle{Color: style.color, Width: 0.5}
	f.StrokeLine2(line, from.X, from.Y, to.X, to.Y)
	if f.y.Shows(end) {
		f.StrokeLine2(line, to.X-1.6, to.Y, to.X+1.6, to.Y)
	}
}

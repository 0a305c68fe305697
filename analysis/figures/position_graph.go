package figures

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"makerbreaker/analysis/figures/internal/graphlayout"
	"makerbreaker/analysis/figures/internal/render"
	"makerbreaker/sim"
)

// positionRadius is half the height of a vertex, in points.
const positionRadius = 8.0

// A positionGraph is a graph laid out on the page, in points.
type positionGraph struct {
	centres []r2.Vec
	labels  []render.Text
	// reach is how far each vertex is stretched to either side to hold its label.
	reach []float64
	// edges holds each edge as a polyline.
	edges [][]r2.Vec
}

// graphPart draws vertices as labelled discs, and leaves a gap in the lower of
// two edges that cross, so that no crossing can be taken for a vertex.
func (p Position) graphPart(format render.Format, owner []sim.Side) positionPart {
	graph := positionLayout(p.Game, format, p.LogColumns != nil)
	low, high := graph.bounds()
	point := func(v r2.Vec) vg.Point { return vg.Point{X: vg.Length(v.X - low.X), Y: vg.Length(v.Y - low.Y)} }
	return positionPart{point(high), func(c draw.Canvas) {
		stroke := func(style draw.LineStyle, e int) {
			line := make([]vg.Point, len(graph.edges[e]))
			for i, v := range graph.edges[e] {
				line[i] = point(v)
			}
			c.StrokeLines(style, line)
		}
		crowded := p.Game.Size() > max(70, 4*p.Game.N())
		for _, side := range []sim.Side{sim.Nobody, sim.Breaker, sim.Maker} {
			style := positionLines[side]
			// Among very many edges, gaps would rub out more than they show. So
			// the lines are thinner, and all the highlights lie beneath them.
			if crowded {
				style.Width *= 0.55
				for _, e := range p.Certificate.Elements {
					if owner[e] == side {
						stroke(draw.LineStyle{Color: positionHighlight.Color, Width: style.Width + 3}, e)
					}
				}
			}
			for e := range graph.edges {
				switch {
				case owner[e] != side || side == sim.Nobody && !p.showsFree():
					continue
				case crowded:
				case slices.Contains(p.Certificate.Elements, e):
					stroke(positionHighlight, e)
				default:
					stroke(draw.LineStyle{Color: color.White, Width: style.Width + 3}, e)
				}
				stroke(style, e)
			}
		}
		source, target := p.Game.Terminals()
		for v, centre := range graph.centres {
			var fill color.Color = color.White
			if slices.Contains(p.Certificate.Vertices, v) {
				fill = positionHighlight.Color
			}
			outline := draw.LineStyle{Color: color.Black, Width: 0.8}
			if source != target && (v == source || v == target) {
				positionDisc(c, point(centre), positionRadius+2, vg.Length(graph.reach[v]), color.White, outline)
			}
			positionDisc(c, point(centre), positionRadius, vg.Length(graph.reach[v]), fill, outline)
			render.Label{Text: graph.labels[v], Size: positionText, Align: render.Center, Middle: true}.Draw(c, point(centre))
		}
	}}
}

// positionDisc draws a disc that is stretched by reach to either side.
func positionDisc(c draw.Canvas, centre vg.Point, radius, reach vg.Length, fill color.Color, outline draw.LineStyle) {
	var path vg.Path
	path.Move(centre.Add(vg.Point{X: reach, Y: -radius}))
	path.Arc(centre.Add(vg.Point{X: reach}), radius, -math.Pi/2, math.Pi)
	path.Line(centre.Add(vg.Point{X: -reach, Y: radius}))
	path.Arc(centre.Add(vg.Point{X: -reach}), radius, math.Pi/2, math.Pi)
	path.Close()
	c.SetColor(fill)
	c.Fill(path)
	c.SetLineStyle(outline)
	c.Stroke(path)
}

// positionLayout lays a graph out; large is for a board to play on with a pencil.
func positionLayout(g *sim.Game, format render.Format, large bool) *positionGraph {
	graph := &positionGraph{centres: graphlayout.Places(g)}
	for v := range g.N() {
		label := positionName(g.PointName(v))
		graph.labels = append(graph.labels, label)
		graph.reach = append(graph.reach, max(0, float64(format.Width(label, positionText))/2+2.5-positionRadius))
	}
	bundles := map[[2]int][]int{}
	widest := 1
	for e := range g.Size() {
		u, v := g.Ends(e)
		ends := [2]int{min(u, v), max(u, v)}
		bundles[ends] = append(bundles[ends], e)
		widest = max(widest, len(bundles[ends]))
	}

	// The nearest two vertices get room for their labels and for an edge whose
	// style can be told; a small board is then enlarged to fill a column or a page.
	const fan = 7.0
	unit, width := 2*slices.Max(graph.reach)+max(42, fan*float64(min(widest, 30)+2)), 200.0
	if g.Complete() {
		unit = 2*slices.Max(graph.reach) + 2*positionRadius + max(4, min(30, 600/float64(g.N())))
	}
	if large {
		width = 360
	}
	extent := 0.0
	for _, p := range graph.centres {
		for _, q := range graph.centres {
			extent = max(extent, p.X-q.X, p.Y-q.Y)
		}
	}
	unit = max(unit, min(width/extent, width*0.75))
	for v, centre := range graph.centres {
		graph.centres[v] = r2.Scale(unit, centre)
	}

	graph.edges = make([][]r2.Vec, g.Size())
	for ends, bundle := range bundles {
		if g.Complete() {
			graph.edges[bundle[0]] = []r2.Vec{graph.rim(ends[0]), graph.rim(ends[1])}
			continue
		}
		for i, curve := range graph.route(ends, len(bundle), fan*min(1, 30/float64(len(bundle)))) {
			graph.edges[bundle[i]] = curve
		}
	}
	return graph
}

// rim returns where edges meet a vertex of K_n. On a large circle, a chord
// between centres would pass through the vertices between them.
func (g *positionGraph) rim(v int) r2.Vec {
	if len(g.centres) <= 12 {
		return g.centres[v]
	}
	return r2.Sub(g.centres[v], r2.Scale(positionRadius-0.5, r2.Unit(g.centres[v])))
}

// route returns count curves between two vertices, gap apart in the middle, and
// bent as little as keeps them clear of the other vertices.
func (g *positionGraph) route(ends [2]int, count int, gap float64) (curves [][]r2.Vec) {
	a, b := g.centres[ends[0]], g.centres[ends[1]]
	fewest := math.MaxInt
	for attempt := 0; attempt < 21 && fewest > 0; attempt++ {
		shift := 4 * float64((attempt+1)/2*(1-attempt%2*2))
		tried, hits := make([][]r2.Vec, count), 0
		for i := range tried {
			tried[i] = positionArc(a, b, shift+gap*(float64(i)-float64(count-1)/2))
			hits += g.hits(tried[i], ends)
		}
		if hits < fewest {
			curves, fewest = tried, hits
		}
	}
	return curves
}

// positionArc returns a parabola from a to b whose middle is bulge to the left of theirs.
func positionArc(a, b r2.Vec, bulge float64) []r2.Vec {
	if bulge == 0 {
		return []r2.Vec{a, b}
	}
	along := r2.Sub(b, a)
	left := r2.Unit(r2.Vec{X: -along.Y, Y: along.X})
	curve := make([]r2.Vec, 21)
	for i := range curve {
		t := float64(i) / float64(len(curve)-1)
		curve[i] = r2.Add(r2.Add(a, r2.Scale(t, along)), r2.Scale(4*t*(1-t)*bulge, left))
	}
	return curve
}

// hits counts the vertices, other than its ends, that a curve touches.
func (g *positionGraph) hits(curve []r2.Vec, ends [2]int) (count int) {
	a, b := curve[0], curve[len(curve)-1]
	bulge := graphlayout.ToSegment(curve[len(curve)/2], a, b)
	for v, centre := range g.centres {
		clearance := positionRadius + g.reach[v] + 3
		if v == ends[0] || v == ends[1] || graphlayout.ToSegment(centre, a, b) > clearance+bulge {
			continue
		}
		touches := false
		for i := 1; i < len(curve) && !touches; i++ {
			for x := -g.reach[v]; x <= g.reach[v]; x += max(g.reach[v]/4, 1) {
				touches = touches || graphlayout.ToSegment(r2.Add(centre, r2.Vec{X: x}), curve[i-1], curve[i]) < positionRadius+3
			}
		}
		if touches {
			count++
		}
	}
	return count
}

// bounds returns the corners of a box around everything.
func (g *positionGraph) bounds() (low, high r2.Vec) {
	low, high = g.centres[0], g.centres[0]
	include := func(p r2.Vec, dx, dy float64) {
		low = r2.Vec{X: min(low.X, p.X-dx), Y: min(low.Y, p.Y-dy)}
		high = r2.Vec{X: max(high.X, p.X+dx), Y: max(high.Y, p.Y+dy)}
	}
	for v, centre := range g.centres {
		include(centre, positionRadius+3+g.reach[v], positionRadius+3)
	}
	for _, curve := range g.edges {
		for _, p := range curve {
			include(p, 4, 4)
		}
	}
	return low, high
}

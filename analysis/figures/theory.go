package figures

import (
	"math"
	"slices"

	"makerbreaker/analysis"
	"makerbreaker/analysis/figures/internal/chart"
	"makerbreaker/analysis/figures/internal/render"
)

// addTheoryCurves draws, once each, the curves that belong to the lines' games and pairs.
func (p panel) addTheoryCurves(lines []line, ns []float64, unit func(n float64) float64) {
	drawn := map[string]bool{}
	for _, l := range lines {
		for _, curve := range analysis.Curves(l.Line, l.Over) {
			if drawn[curve.Name] {
				continue
			}
			drawn[curve.Name] = true
			var points []chart.Point
			for _, n := range ns {
				y := curve.At(n)
				if y <= 0 {
					y = math.NaN() // no bias is that small
				}
				points = append(points, divided(exactly(n, y), unit))
			}
			p.addCurve(p.b.curveLabel(curve.Name), points, source{})
		}
	}
}

// curveLabel gives a curve's formula, and says whose it is if it holds only
// for the figure's random players.
func (b *builder) curveLabel(name string) render.Text {
	if label, known := b.curveLabels[name]; known {
		return label
	}
	randomMaker, randomBreaker, everyone := true, true, true
	for _, l := range b.lines {
		if slices.ContainsFunc(analysis.Curves(l.Line, l.Over), func(c analysis.Curve) bool { return c.Name == name }) {
			randomMaker, randomBreaker = randomMaker && l.Line.Maker == "random", randomBreaker && l.Line.Breaker == "random"
		} else {
			everyone = false
		}
	}
	label := render.Math(name)
	switch differ := varying(b.lines); {
	case everyone || differ&byPair == 0:
	case randomMaker && randomBreaker:
		label += " (both random)"
	case randomBreaker:
		label += " (random Breaker)"
	case randomMaker:
		label += " (random Maker)"
	}
	b.curveLabels[name] = label
	return label
}

// addExactValues marks the breaking points of perfect play that are known. They
// belong to one setting, so a panel of several has none.
func (p panel) addExactValues(lines []line, unit func(n float64) float64) {
	if varying(lines)&bySetting != 0 {
		return
	}
	const label = "perfect play (exact)"
	cell := bySetting.of(lines[0]).cell
	exact := chart.Series{Style: chart.Exact(), Unjoined: true}
	for _, n := range sizes(lines) {
		cell.N = int(n)
		if value, known := analysis.PerfectPlay(cell, p.b.options.Over); known {
			point := divided(exactly(n, value), unit)
			exact.Points = append(exact.Points, point)
			p.record(label, "exact", point, math.NaN(), source{cell: cell})
		}
	}
	if len(exact.Points) > 0 {
		p.Series = append(p.Series, exact)
		explain(&p.b.perfectKeys, chart.MarkerKey(label, exact.Style))
	}
}

// addGuarantees shades the region between the proved bounds. In a
// panel of several settings it holds perfect play in every one.
func (p panel) addGuarantees(lines []line, unit func(n float64) float64) {
	const label = "where perfect play lies (proved)"
	settings := group(lines, bySetting.of)
	var band chart.Band
	proved, openAbove := false, false
	for _, n := range bandSizes(sizes(lines)) {
		hull := chart.Point{X: n, Y: math.NaN(), Low: math.Inf(1), High: math.Inf(-1)}
		for _, setting := range settings {
			cell := setting[0].Line
			cell.N = int(n)
			low, high := analysis.Guarantees(cell, p.b.options.Over)
			hull.Low, hull.High = min(hull.Low, low), max(hull.High, high)
			proved = proved || finite(low) || finite(high)
		}
		if len(band) == 0 && !finite(hull.Low) && !finite(hull.High) {
			continue // too small a board for any proof
		}
		// A proof that needs an even n would otherwise make a comb of the band.
		openAbove = openAbove || !finite(hull.High)
		band = append(band, divided(hull, unit))
	}
	bounded := false
	for i := range band {
		if openAbove {
			band[i].High = math.Inf(1)
		}
		bounded = bounded || finite(band[i].Low) || finite(band[i].High)
	}
	if !bounded {
		if proved {
			p.b.warnf("left out the band of perfect play: the proofs do not cover every game, n, bias and first player shown")
		}
		return
	}
	for _, point := range band {
		p.record(label, "band", point, math.NaN(), source{})
	}
	p.Bands = append(p.Bands, band)
	explain(&p.b.perfectKeys, chart.BandKey(label))
}

// bandSizes returns the n that were played, with even n added in wide gaps. The
// bounds are whole numbers, so closer samples would only make the edges ragged.
func bandSizes(played []float64) []float64 {
	ns := slices.Clone(played)
	for i, next := range played[1:] {
		for n := 2 * played[i]; 1.4*n < next; n *= 2 {
			ns = append(ns, n)
		}
	}
	return distinct(ns)
}

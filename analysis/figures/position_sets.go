package figures

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"makerbreaker/analysis/figures/internal/render"
	"makerbreaker/sim"
)

// setsPart draws a board that is no graph. Each winning set is a row of
// labelled discs on a grey band, outlined in the style of their owners.
func (p Position) setsPart(format render.Format, owner []sim.Side) positionPart {
	g := p.Game
	label := func(e int) render.Text {
		var names []string
		for _, point := range g.Points(e) {
			names = append(names, g.PointName(point))
		}
		return positionName(strings.Join(names, "-"))
	}
	var rows [][]int
	var reach vg.Length
	longest := 0
	_, sets := g.WinningSets()
	for set := range sets {
		rows, longest = append(rows, slices.Clone(set)), max(longest, len(set))
		for _, e := range set {
			reach = max(reach, format.Width(label(e), positionText)/2+4-positionRadius)
		}
	}
	const mostRows, rowHeight, gutter = 26, 2*positionRadius + 11, 16
	columns := max(1, (len(rows)+mostRows-1)/mostRows)
	perColumn := (len(rows) + columns - 1) / columns
	step := 2*(positionRadius+reach) + 6
	columnWidth := step*vg.Length(longest) + gutter
	size := vg.Point{X: columnWidth*vg.Length(columns) - gutter, Y: rowHeight * vg.Length(perColumn)}
	return positionPart{size, func(c draw.Canvas) {
		band := color.Gray{Y: 0xe8}
		for i, set := range rows {
			left := vg.Point{X: columnWidth * vg.Length(i/perColumn), Y: size.Y - rowHeight*(vg.Length(i%perColumn)+0.5)}
			half := step * vg.Length(len(set)) / 2
			positionDisc(c, left.Add(vg.Point{X: half}), positionRadius+3, half-positionRadius-3, band, draw.LineStyle{Color: band, Width: 0.5})
			for j, e := range set {
				var fill color.Color = color.White
				if slices.Contains(p.Certificate.Elements, e) {
					fill = positionHighlight.Color
				}
				centre := left.Add(vg.Point{X: step * (vg.Length(j) + 0.5)})
				positionDisc(c, centre, positionRadius, reach, fill, positionLines[owner[e]])
				render.Label{Text: label(e), Size: positionText, Align: render.Center, Middle: true}.Draw(c, centre)
			}
		}
	}}
}

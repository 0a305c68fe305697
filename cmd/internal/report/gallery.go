package report

import (
	"context"
	"errors"
	"html/template"

	"makerbreaker/analysis/figures"
	"makerbreaker/sim"
)

// A shownFigure is a picture with its warnings, or only the reason why there is none.
type shownFigure struct {
	Kind     figures.Kind
	SVG      template.HTML
	Warnings []string
}

// A gallery draws a source's figures, and keeps the first failure to read its games.
type gallery struct {
	ctx    context.Context
	source Source
	err    error
}

// figureWidth fills the page's column at a comfortable size of type, in points.
const figureWidth = 480

func (g *gallery) draw(kinds ...figures.Kind) []shownFigure {
	var shown []shownFigure
	for _, kind := range kinds {
		if g.err == nil {
			g.err = g.ctx.Err()
		}
		if g.err != nil {
			return nil
		}
		figure, err := g.figure(kind, figureWidth)
		if err != nil && kind == figures.Tournament {
			figure, err = g.figure(kind, 0) // as wide as its players need
		}
		if errors.As(err, new(figures.Reason)) {
			figure = shownFigure{Kind: kind, Warnings: []string{"no figure: " + err.Error()}}
		} else {
			g.err = err
		}
		shown = append(shown, figure)
	}
	return shown
}

func (g *gallery) figure(kind figures.Kind, width float64) (shownFigure, error) {
	view := g.source.Results
	figure, err := figures.Plot(figures.Data{
		Tallies: view.Tallies(), Searches: view.Searches(),
		Blocks: func(visit func(sim.Block) error) error { return view.Blocks(g.ctx, visit) },
	}, figures.Options{Kind: kind, Over: g.source.Over, Width: width})
	if err != nil {
		return shownFigure{}, err
	}
	svg, warnings, err := figure.Encode("figure.svg")
	// The SVG encoder escapes all text, so its output is safe as markup.
	return shownFigure{kind, template.HTML(svg), warnings}, err
}

// Package report makes the self-contained HTML page of the report command, from
// the tables of package results and the figures of package figures.
package report

import (
	"bytes"
	"context"
	_ "embed" // for page.html
	"fmt"
	"html/template"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"makerbreaker/analysis"
	"makerbreaker/analysis/figures"
	"makerbreaker/cmd/internal/results"
	"makerbreaker/cmd/internal/table"
	"makerbreaker/sim"
	"makerbreaker/sim/store"
)

// A Source is what a report is about.
type Source struct {
	Folders []string
	Results *store.Results
	Over    sim.Axis
	// Args is the report's own command line without the program's name, and
	// Program the program's version.
	Args    []string
	Program string
}

//go:embed page.html
var pageTemplate string

// mostCells keeps the table of win rates to what a browser lays out at once.
const mostCells = 5000

// A page is what the template shows.
type page struct {
	Source
	Games, Cells string
	Warnings     []string
	Sections     []section
}

type section struct {
	Heading, Text string
	Figures       []shownFigure
	Tables        []shownTable
}

type shownTable struct {
	table.Table
	Caption string
}

func show(t table.Table) shownTable {
	shown, caption := t.ForPeople()
	return shownTable{shown, caption}
}

// HTML returns the page. The same source gives the same bytes.
func HTML(ctx context.Context, source Source) ([]byte, error) {
	tallies, searches := source.Results.Tallies(), source.Results.Searches()
	thresholds := analysis.Thresholds(tallies, searches, source.Over)
	g := gallery{ctx: ctx, source: source}
	p := page{Source: source, Games: humanize.Comma(source.Results.Len()), Cells: humanize.Comma(int64(len(tallies)))}
	p.Warnings = slices.Clone(source.Results.Warnings())
	var beyondGap int64
	for _, t := range tallies {
		beyondGap += t.BeyondGap
	}
	if beyondGap > 0 {
		p.Warnings = append(p.Warnings, fmt.Sprintf("%d games come after missing trials and are left out", beyondGap))
	}

	points := results.Thresholds(thresholds)
	p.Warnings = append(p.Warnings, points.Notes...)
	p.Sections = append(p.Sections, section{
		Heading: "Breaking points",
		Text: "A breaking point is the bias at which Maker's chance of winning crosses 1/2. It belongs to a pair of strategies, " +
			"and is not the threshold of perfect play. “178 | 179” means that one side won every game at 178 and the other every game at 179.",
		Figures: g.draw(figures.BreakingPoints, figures.Normalized),
		Tables:  []shownTable{show(points)},
	})

	tournament := section{Heading: "Tournament", Text: results.TournamentCaveat}
	for _, t := range analysis.Tournaments(thresholds) {
		if len(t.Makers)*len(t.Breakers) > 1 {
			_, standings := results.Tournament(t)
			shown := show(standings)
			shown.Caption = settingName(t.Setting, t.Over)
			tournament.Tables = append(tournament.Tables, shown)
		}
	}
	if len(tournament.Tables) > 0 {
		tournament.Figures = g.draw(figures.Tournament)
		p.Sections = append(p.Sections, tournament)
	}

	if fits, notes := analysis.Fits(thresholds, ""); len(fits) > 0 {
		constants := results.Fits(fits)
		p.Warnings = slices.Concat(p.Warnings, notes, constants.Notes)
		p.Sections = append(p.Sections, section{
			Heading: "Fits",
			Text:    "Each constant is effective over the stated range of n; it is not a limit.",
			Tables:  []shownTable{show(constants)},
		})
	}

	rates := section{Heading: "Win rates", Figures: g.draw(figures.WinRate, figures.Collapse, figures.Heatmap)}
	if len(tallies) <= mostCells {
		rates.Tables = []shownTable{show(results.Summary(analysis.Summarize(tallies, searches)))}
	} else {
		rates.Text = "There are too many cells to list here; the summary command prints them."
	}
	p.Sections = append(p.Sections, rates, section{Heading: "Length of games", Figures: g.draw(figures.Rounds)})
	if g.err != nil {
		return nil, g.err
	}

	layout, err := template.New("page").Funcs(template.FuncMap{"commandLine": commandLine}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := layout.Execute(&out, p); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func settingName(c sim.Cell, over sim.Axis) string {
	name := c.Game
	if c.Board != sim.CompleteBoard {
		name += " on " + c.Board
	}
	fixed := fmt.Sprintf("m = %d", c.M)
	if over == sim.OverM {
		fixed = fmt.Sprintf("b = %d", c.B)
	}
	return fmt.Sprintf("%s, n = %d, %s, %s first", name, c.N, fixed, c.First)
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// commandLine joins words so that a POSIX shell reads them back as they are.
func commandLine(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range quoted {
		if !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

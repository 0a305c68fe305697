package analysis

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"makerbreaker/sim"
)

// A Fit is a form fitted to the breaking points of one game and pair of
// strategies. Its constants are effective over the n of its Points: they
// describe that range, and are not limits.
type Fit struct {
	// Series is the lines' cell with n set to 0.
	Series   sim.Cell
	Versions sim.Versions
	Over     sim.Axis
	Form     Form
	// Formula is the form as plain text, such as "b = c·n/ln n".
	Formula   string
	Constants []Constant
	// Points are in increasing order of n.
	Points []FitPoint
	// ChiSquare is the sum of the squared residuals in standard errors, and P the
	// chance of one as large if the form is right, or NaN if no point is spare.
	ChiSquare, P float64
	// Warnings say in plain words why the constants may mislead.
	Warnings []string
}

// A Constant is one fitted number: "c", "a", or "alpha", the exponent.
type Constant struct {
	Name string
	Range
}

// A FitPoint is one breaking point of a Fit.
type FitPoint struct {
	Threshold Threshold
	// StandardError is that of the breaking point, and Fitted the form's value.
	StandardError, Fitted float64
	// Width is the width of the transition, with a rough interval.
	Width Range
	// Onward holds the constants fitted to this point and those of larger n, or
	// nil if they are too few. Its drift shows how far the constants are from a limit.
	Onward []Constant
}

// An Omission says what Fits left out of a series, and why.
type Omission struct {
	// Series is the lines' cell with n set to 0.
	Series sim.Cell
	Reason string
}

// misfit is the P below which a form is said not to fit.
const misfit = 0.01

// Fits fits a form to each series of thresholds that differ only in n, or, if
// form is empty, each form that theory suggests for the series. It uses weighted
// least squares.
func Fits(thresholds []Threshold, form Form) (fits []Fit, omissions []Omission) {
	series := map[lineKey][]Threshold{}
	for _, t := range thresholds {
		series[seriesOf(t)] = append(series[seriesOf(t)], t)
	}
	for _, key := range slices.SortedFunc(maps.Keys(series), lineKey.compare) {
		all := series[key]
		slices.SortFunc(all, compareLines)
		over := all[0].Over
		notef := func(format string, args ...any) {
			omissions = append(omissions, Omission{key.cell, fmt.Sprintf(format, args...)})
		}
		points, unusable := fitPoints(all)
		if unusable != nil {
			notef("left out n = %s, where there is no single breaking point with a bounded interval", strings.Join(unusable, ", "))
		}
		forms := usualForms(key.cell, over)
		if form != "" {
			forms = []Form{form}
		}
		for _, f := range forms {
			switch m, ok := modelOf(f, key.cell, over); {
			case ok && len(points) >= m.constants():
				fit := m.fit(points)
				fit.Series, fit.Versions, fit.Over = key.cell, key.versions, over
				fit.warn(points)
				fits = append(fits, fit)
			case ok && len(points) > 0:
				notef("a power law needs two values of n")
			case !ok && form != "":
				notef("the form %s does not apply; try power", form)
			}
		}
	}
	return fits, omissions
}

// fitPoints returns the thresholds that can be fitted, and the n of the others.
func fitPoints(thresholds []Threshold) (points []FitPoint, unusable []string) {
	for _, t := range thresholds {
		if t.Status != OK || math.IsInf(t.High-t.Low, 0) || t.Line.N < 3 { // ln ln 2 is negative
			unusable = append(unusable, fmt.Sprint(t.Line.N))
			continue
		}
		points = append(points, FitPoint{Threshold: t, StandardError: t.standardError(), Width: t.width()})
	}
	return points, unusable
}

// standardError reads the interval as a normal one, which errs on the wide side.
// Where the win rate falls by half or more at once, the point of a smooth law
// could lie anywhere between the two values, however many games were played.
func (t Threshold) standardError() float64 {
	standardError := (t.High - t.Low) / (2 * z95)
	ps := t.profile()
	if i := ps.index(int(math.Ceil(t.Estimate))); i > 0 && ps[i-1].rate()-ps[i].rate() >= 0.5 {
		return max(standardError, float64(ps[i].x-ps[i-1].x)/math.Sqrt(12))
	}
	return standardError
}

func (m model) fit(points []FitPoint) Fit {
	whole := m.regress(points)
	fit := Fit{Form: m.form, Formula: m.formula, Constants: whole.constants, Points: slices.Clone(points), ChiSquare: whole.chiSquare, P: whole.p}
	for i := range fit.Points {
		p := &fit.Points[i]
		n := float64(p.Threshold.Line.N)
		p.Fitted = m.restore(n, whole.intercept+whole.slope*math.Log(n))
		if len(points)-i >= m.constants() {
			p.Onward = m.regress(points[i:]).constants
		}
	}
	return fit
}

// A regression is a straight line in ln n through straightened breaking points.
type regression struct {
	intercept, slope float64
	constants        []Constant
	chiSquare, p     float64
}

func (m model) regress(points []FitPoint) regression {
	xs, ys, weights := make([]float64, len(points)), make([]float64, len(points)), make([]float64, len(points))
	total := 0.0
	for i, p := range points {
		n := float64(p.Threshold.Line.N)
		y, derivative := m.straighten(n, p.Threshold.Estimate)
		xs[i], ys[i], weights[i] = math.Log(n), y, math.Pow(derivative*p.StandardError, -2)
		total += weights[i]
	}
	meanX, meanY := stat.Mean(xs, weights), stat.Mean(ys, weights)
	var spreadX, product float64
	for i, x := range xs {
		spreadX += weights[i] * (x - meanX) * (x - meanX)
		product += weights[i] * (x - meanX) * (ys[i] - meanY)
	}
	r := regression{intercept: meanY, p: math.NaN()}
	if m.form == PowerForm {
		r.slope = product / spreadX
		r.intercept -= r.slope * meanX
	}
	for i, x := range xs {
		residual := ys[i] - r.intercept - r.slope*x
		r.chiSquare += weights[i] * residual * residual
	}
	// Points that scatter more than their errors allow widen the intervals.
	scatter := 1.0
	if spare := float64(len(points) - m.constants()); spare > 0 {
		r.p = distuv.ChiSquared{K: spare}.Survival(r.chiSquare)
		scatter = max(1, r.chiSquare/spare)
	}
	around := func(estimate, variance float64) Range {
		margin := z95 * math.Sqrt(variance*scatter)
		return Range{estimate, estimate - margin, estimate + margin}
	}
	if m.form != PowerForm {
		r.constants = []Constant{{m.constant, around(r.intercept, 1/total)}}
		return r
	}
	logC := around(r.intercept, 1/total+meanX*meanX/spreadX)
	r.constants = []Constant{
		{"alpha", around(r.slope, 1/spreadX)},
		{m.constant, Range{math.Exp(logC.Estimate), math.Exp(logC.Low), math.Exp(logC.High)}},
	}
	return r
}

// warn fills in f.Warnings.
func (f *Fit) warn(points []FitPoint) {
	first, last := points[0].Threshold.Line.N, points[len(points)-1].Threshold.Line.N
	warnf := func(format string, args ...any) { f.Warnings = append(f.Warnings, fmt.Sprintf(format, args...)) }
	if f.P < misfit {
		warnf("the form does not fit (chi-square %.0f on %d degrees of freedom), so the constants are only averages over this range",
			f.ChiSquare, len(points)-len(f.Constants))
	}
	if len(points) < 3 || last < 10*first {
		warnf("the range n = %d..%d is too short to tell forms apart; use three or more n over at least a factor of ten", first, last)
		return
	}
	if f.P < misfit {
		return
	}
	var rivals []string
	for _, form := range usualForms(f.Series, f.Over) {
		if m, ok := modelOf(form, f.Series, f.Over); ok && m.formula != f.Formula && m.regress(points).p >= misfit {
			rivals = append(rivals, m.formula)
		}
	}
	if rivals != nil {
		warnf("the range n = %d..%d is too short, at this precision, to tell this form from %s", first, last, strings.Join(rivals, " or "))
	}
}

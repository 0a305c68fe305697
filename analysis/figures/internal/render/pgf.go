package render

import (
	"bytes"
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/plot/vg"
)

// pgfPreamble defines, locally, how a label is set: in the document's font,
// and scaled down if that font makes it wider than the room left for it.
const pgfPreamble = `% A figure by makerbreaker. Load it with \usepackage{pgf} and \input.
\begingroup%
\def\mbpoint#1#2{\pgfqpoint{#1bp}{#2bp}}%
\def\mbcolor#1{\definecolor{mbink}{rgb}{#1}\color{mbink}}%
\def\_{{\ttfamily\char95}}% a character in every encoding, never a rule
% x, y, angle, anchor, size, room, scale, text
\def\mblabel#1#2#3#4#5#6#7#8{\begin{pgfscope}%
\setbox0\hbox{\pgfinterruptpicture\normalfont\fontsize{#5}{#5}\selectfont#8\endpgfinterruptpicture}%
\pgftransformshift{\mbpoint{#1}{#2}}\pgftransformrotate{#3}\pgftransformscale{#7}%
\ifdim\wd0>#6bp\pgfmathparse{#6bp/\the\wd0}\expandafter\pgftransformscale\expandafter{\pgfmathresult}\fi%
\pgftext[#4]{\normalfont\fontsize{#5}{#5}\selectfont#8}\end{pgfscope}}%
\begin{pgfpicture}%
`

// encodePGF writes a picture for LaTeX's \input. It is pure ASCII and needs
// no package but pgf.
func encodePGF(r *recording) []byte {
	var out bytes.Buffer
	out.WriteString(pgfPreamble)
	fmt.Fprintf(&out, `\pgfpathrectangle{\pgfpointorigin}{\mbpoint{%s}{%s}}\pgfusepath{use as bounding box}\pgfsetroundjoin%%`+"\n",
		number(r.Width), number(r.Height))
	commands := map[byte]string{'M': `\pgfpathmoveto`, 'L': `\pgfpathlineto`, 'C': `\pgfpathcurveto`, 'Z': `\pgfpathclose`}
	anchors := map[Align]string{Left: "base,left", Center: "base", Right: "base,right"}
	ink := ""
	for _, it := range r.items {
		if next := strings.ReplaceAll(numbers(rgb(it.color)...), " ", ","); next != ink {
			ink = next
			fmt.Fprintf(&out, `\mbcolor{%s}%%`+"\n", ink)
		}
		if it.text != "" {
			// LaTeX's standard fonts come only in whole sizes.
			size := vg.Length(math.Ceil(it.size.Points() - 1e-6))
			fmt.Fprintf(&out, `\mblabel{%s}{%s}{%s}{%s}{%s}{%s}{%s}{%s}%%`+"\n", number(it.at.X), number(it.at.Y), number(it.angle),
				anchors[it.align], number(size), number(PGF.Width(it.text, size)+size/4), number(it.size/size), it.text.tex())
			continue
		}
		for _, s := range it.path {
			out.WriteString(commands[s.verb])
			for _, p := range s.points {
				fmt.Fprintf(&out, `{\mbpoint{%s}{%s}}`, number(p.X), number(p.Y))
			}
			out.WriteString("%\n")
		}
		if it.width == 0 {
			out.WriteString(`\pgfusepath{fill}%` + "\n")
			continue
		}
		fmt.Fprintf(&out, `\pgfsetlinewidth{%sbp}\pgfsetdash{`, number(it.width))
		for _, dash := range it.dashes {
			fmt.Fprintf(&out, "{%sbp}", number(dash))
		}
		fmt.Fprintf(&out, `}{%sbp}\pgfusepath{stroke}%%`+"\n", number(it.phase))
	}
	out.WriteString(`\end{pgfpicture}%` + "\n" + `\endgroup%` + "\n")
	return out.Bytes()
}

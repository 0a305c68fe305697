package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

const latexPaper = `\documentclass[twocolumn]{article}
\usepackage{graphicx,pgf,booktabs}
\begin{document}
\begin{figure}\includegraphics{figure.pdf}\caption{As PDF.}\end{figure}
\begin{figure}\input{picture.tex}\caption{As PGF.}\end{figure}
\begin{table*}\centering\input{table.tex}\caption{Breaking points.}\end{table*}
Text.
\end{document}
`

// A paper with a PDF figure, a PGF figure and the table must compile as it is,
// and hold the right characters in embedded outline fonts.
func TestLaTeXPaper(t *testing.T) {
	for _, tool := range []string{"pdflatex", "pdffonts", "pdftotext"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	folder := t.TempDir()
	run := func(name string, args ...string) string {
		t.Helper()
		var stderr strings.Builder
		command := exec.Command(name, args...)
		command.Dir, command.Stderr = folder, &stderr
		out, err := command.Output()
		if err != nil {
			t.Fatalf("%s %q: %v\n%s%s", name, args, err, out, &stderr)
		}
		return string(out)
	}
	write := func(name, content string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const title, label = "Chvátal–Erdős, b ≥ 2, ε", "5% R&D <x"
	run("makerbreaker", "run", "--maker", "random,gebauer-szabo", "--n", "16,32", "--b", "2..16", "--trials", "100", "--out", "r")
	for _, name := range []string{"figure.pdf", "picture.tex"} {
		run("makerbreaker", "plot", "r", "--title", title, "--x-label", label+" a_b", "--width", "229.5pt", "--out", name)
	}
	const graph = "$`{~^}#.txt"
	write(graph, "a b\nb c\nc a\na b\n")
	run("makerbreaker", "run", "--graph", graph, "--b", "1..2", "--trials", "100", "--out", "g")
	write("table.tex", run("makerbreaker", "thresholds", "r", "g", "--format", "latex"))
	write("paper.tex", latexPaper)
	if log := run("pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"); strings.Contains(log, "Overfull") {
		t.Errorf("something is wider than its column:\n%s", log)
	}

	squeeze := func(s string) string { return norm.NFC.String(strings.Join(strings.Fields(s), "")) }
	text := run("pdftotext", "-enc", "UTF-8", "paper.pdf", "-")
	for want, count := range map[string]int{title: 2, label: 2, "where perfect play lies": 2, "95% interval": 3} {
		if got := strings.Count(squeeze(text), squeeze(want)); got < count {
			t.Errorf("%q is in the paper %d times, want %d:\n%s", want, got, count, text)
		}
	}
	for _, font := range strings.Split(strings.TrimSpace(run("pdffonts", "paper.pdf")), "\n")[2:] {
		if fields := strings.Fields(font); strings.Contains(font, "Type 3") || fields[len(fields)-5] != "yes" {
			t.Errorf("a font is Type 3 or not embedded: %s", font)
		}
	}
}

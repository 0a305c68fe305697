package render

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	accented = "Chvátal–Erdős, b ≥ 2, ε"
	hostile  = `a_b 5% R&D <i> $x^2$ {\end} #1 ~ "q" --x (y`
)

func sample(c draw.Canvas) {
	Label{Text: Plain(accented), Size: 9}.Draw(c, vg.Point{X: 20, Y: 100})
	Label{Text: Plain(hostile), Size: 9, Align: Right}.Draw(draw.Crop(c, 1, 0, 0, 0), vg.Point{X: 235, Y: 80})
	Label{Text: "limit " + Math("n/(ln n + γ) - 1") + ", " + Math("n^(2/3) + 10^6 √(2n) ⌊x⌋"), Size: 9, Align: Center}.Draw(c, vg.Point{X: 125, Y: 60})
	Label{Text: "upright", Size: 9, Angle: math.Pi / 2, Middle: true, Color: color.RGBA{B: 200, A: 255}}.Draw(c, vg.Point{X: 10, Y: 50})
	c.DrawGlyph(draw.GlyphStyle{Color: color.RGBA{R: 200, A: 255}, Radius: 15, Shape: draw.CircleGlyph{}}, vg.Point{X: 40, Y: 25})
	c.StrokeLine2(draw.LineStyle{Width: 2, Dashes: []vg.Length{8, 4}}, 70, 10, 230, 40)
}

func encodeSample(t *testing.T, format Format) []byte {
	t.Helper()
	content, warnings, err := Encode(Page{Format: format, Width: 240, Height: 120, DPI: 144}, sample)
	if err != nil || len(warnings) > 0 {
		t.Fatalf("%s: %v, %q", format, err, warnings)
	}
	return content
}

// tool runs a program in a folder, and skips the test if it is not installed.
func tool(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skipf("%s is not installed", name)
	}
	command := exec.Command(name, args...)
	command.Dir = folder
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", name, err, out)
	}
	return string(out)
}

func TestSameBytes(t *testing.T) {
	for format := range encoders {
		first := encodeSample(t, format)
		for range 2 {
			if !bytes.Equal(first, encodeSample(t, format)) {
				t.Errorf("two %s files of one drawing differ", format)
			}
		}
	}
}

// Other people's programs must find the same picture and characters in every format.
func TestOtherProgramsReadIt(t *testing.T) {
	want, err := png.Decode(bytes.NewReader(encodeSample(t, PNG)))
	if err != nil {
		t.Fatal(err)
	}
	for _, format := range []Format{PDF, EPS, PGF} {
		t.Run(string(format), func(t *testing.T) {
			folder := t.TempDir()
			write := func(name string, content []byte) {
				if err := os.WriteFile(filepath.Join(folder, name), content, 0o666); err != nil {
					t.Fatal(err)
				}
			}
			write("f."+string(format), encodeSample(t, format))
			switch format {
			case EPS:
				tool(t, folder, "gs", "-q", "-dEPSCrop", "-sDEVICE=pdfwrite", "-dAutoRotatePages=/None", "-o", "f.pdf", "f.eps")
			case PGF:
				write("page.tex", []byte(`\documentclass{article}\usepackage{pgf}\pdfpagewidth240bp\pdfpageheight120bp`+
					`\hoffset-1in\voffset-1in\begin{document}\shipout\hbox{\input{f.tex}}\end{document}`))
				tool(t, folder, "pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-jobname=f", "page.tex")
			}
			squeeze := func(s string) string { return norm.NFC.String(strings.Join(strings.Fields(s), "")) }
			got := tool(t, folder, "pdftotext", "-enc", "UTF-8", "f.pdf", "-")
			for _, text := range []string{accented, hostile} {
				if !strings.Contains(squeeze(got), squeeze(text)) {
					t.Errorf("pdftotext does not find %q in\n%s", text, got)
				}
			}
			fonts := strings.Split(strings.TrimSpace(tool(t, folder, "pdffonts", "f.pdf")), "\n")[2:]
			for _, font := range fonts {
				if fields := strings.Fields(font); strings.Contains(font, "Type 3") || fields[len(fields)-5] != "yes" {
					t.Errorf("a font is Type 3 or not embedded: %s", font)
				}
			}
			tool(t, folder, "pdftoppm", "-r", "144", "-png", "-singlefile", "f.pdf", "f")
			content, err := os.ReadFile(filepath.Join(folder, "f.png"))
			if err != nil {
				t.Fatal(err)
			}
			picture, err := png.Decode(bytes.NewReader(content))
			if err != nil {
				t.Fatal(err)
			}
			area := want.Bounds()
			if format == PGF {
				area.Min.Y = 150 // below the text, which is in another font
			}
			if d := difference(want, picture, area); d > 0.2 {
				t.Errorf("%.0f%% of the ink is not where the PNG has it", 100*d)
			}
		})
	}
}

// difference returns the share of ink that two pictures do not have in common,
// in blocks large enough to forgive anti-aliasing.
func difference(a, b image.Image, area image.Rectangle) float64 {
	const block = 6
	var differing, total float64
	for y := area.Min.Y; y+block <= area.Max.Y; y += block {
		for x := area.Min.X; x+block <= area.Max.X; x += block {
			var ink [2]float64
			for i, picture := range []image.Image{a, b} {
				for k := range block * block {
					ink[i] += 255 - float64(color.GrayModel.Convert(picture.At(x+k%block, y+k/block)).(color.Gray).Y)
				}
			}
			differing += math.Abs(ink[0] - ink[1])
			total += ink[0] + ink[1]
		}
	}
	return differing / total
}

func TestSVGKeepsText(t *testing.T) {
	decoder := xml.NewDecoder(bytes.NewReader(encodeSample(t, SVG)))
	var texts []string
	for {
		next, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := next.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
	for _, want := range []string{accented, hostile} {
		if !slices.Contains(texts, want) {
			t.Errorf("no element holds %q", want)
		}
	}
}

func TestMissingCharactersAreNamed(t *testing.T) {
	for format := range encoders {
		_, warnings, err := Encode(Page{Format: format, Width: 100, Height: 20}, func(c draw.Canvas) {
			Label{Text: Plain("木\x01🌲\xff"), Size: 8}.Draw(c, vg.Point{})
		})
		if warned := len(warnings) == 1 && strings.Contains(warnings[0], "木🌲"); err != nil || warned == (format == SVG) {
			t.Errorf("%s: %v, %q", format, err, warnings)
		}
	}
}

func TestRefusals(t *testing.T) {
	nan := vg.Length(math.NaN())
	for _, page := range []Page{{PDF, 0, 10, 0}, {SVG, nan, 10, 0}, {"gif", 10, 10, 0}, {PNG, 240, 240, 1e6}, {PNG, 240, 240, -1}} {
		if _, _, err := Encode(page, sample); err == nil {
			t.Errorf("%v was accepted", page)
		}
	}
	if _, _, err := Encode(Page{PDF, 10, 10, 0}, func(c draw.Canvas) { c.StrokeLine2(draw.LineStyle{Width: 1}, 0, 0, nan, 1) }); err == nil {
		t.Error("a line to NaN was accepted")
	}
}

func TestWrapKeepsFormulasWhole(t *testing.T) {
	formula := Math("n/ln n + 1")
	text := "averyveryverylongwordindeed and " + formula
	lines := PDF.Wrap(text, 10, 50)
	var joined Text
	for _, line := range lines {
		joined += line
		if width := PDF.Width(line, 10); width > 50 {
			t.Errorf("%q is %v wide", line, width)
		}
	}
	if lines[len(lines)-1] != formula || strings.ReplaceAll(string(joined), " ", "") != strings.ReplaceAll(string(text), " ", "") {
		t.Errorf("got %q", lines)
	}
}

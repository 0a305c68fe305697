package chart

import (
	"bytes"
	"fmt"
	"image/png"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"makerbreaker/analysis/figures/internal/render"
)

func labelRoom(label render.Text) vg.Length { return render.PDF.Width(label, smallSize) + smallSize }

func TestTicksOfFamiliarRanges(t *testing.T) {
	for _, tc := range []struct {
		axis      Axis
		low, high float64
		want      string
	}{
		{Axis{}, 0, 1, "0.0 0.2 0.4 0.6 0.8 1.0"},
		{Axis{}, -2.5, 3.3, "−2 −1 0 1 2 3"},
		{Axis{Whole: true}, 177, 179, "177 178 179"},
		{Axis{Whole: true}, 64, 64, "63 64 65"},
		{Axis{Log: true}, 16, 1024, "20 50 100 200 500 1000"},
		{Axis{Log: true}, 16, 1e6, "10^2 10^3 10^4 10^5 10^6"},
		{Axis{Log: true}, 120, 180, "120 130 140 150 160 170 180"},
		{Axis{Log: true}, 0.5, 0.5, "0.4 0.6 0.8 1.0"},
	} {
		var labels []string
		for _, tick := range newScale(tc.axis, []float64{tc.low, tc.high}, 0.04).ticks(200, labelRoom) {
			if tick.label != "" {
				labels = append(labels, tick.label.String())
			}
		}
		if got := strings.Join(labels, " "); got != tc.want {
			t.Errorf("%+v from %v to %v has ticks %q, want %q", tc.axis, tc.low, tc.high, got, tc.want)
		}
	}
}

func TestTicksAreRoundTrueAndApart(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		low := math.Pow(10, 10*random.Float64()-4)
		high := low * (1 + math.Pow(10, 9*random.Float64()-4))
		s := newScale(Axis{Log: random.IntN(2) == 0}, []float64{low, high}, 0.04)
		const length = 200
		labels, end := 0, vg.Length(math.Inf(-1))
		for _, tick := range s.ticks(length, labelRoom) {
			if tick.label == "" {
				continue
			}
			text := strings.NewReplacer("10^", "1e", "−", "-").Replace(tick.label.String())
			if read, err := strconv.ParseFloat(text, 64); err != nil || math.Abs(read-tick.value) > 1e-9*math.Abs(read) {
				t.Fatalf("%+v: the tick at %v reads %q", s, tick.value, text)
			}
			at := vg.Length(s.share(tick.value)) * length
			if at < -1e-3 || at > length+1e-3 || at-labelRoom(tick.label)/2 < end {
				t.Fatalf("%+v: the label %q is off the axis or overlaps another", s, text)
			}
			labels, end = labels+1, at+labelRoom(tick.label)/2
		}
		if labels < 2 {
			t.Fatalf("%+v has %d labels, too few to read a value", s, labels)
		}
	}
}

// Whatever the legend holds, the panel must look as it does with no legend, and
// nothing may touch the edge of the page.
func TestLegendCoversNothing(t *testing.T) {
	plot := &Plot{X: Axis{Label: "x"}, Y: Axis{Label: "y"}}
	var keys []Key
	for i := range 20 {
		y := float64(i)
		plot.Series = append(plot.Series, Series{Style: Distinct(i), Points: []Point{{X: 1, Y: y, Low: y, High: y}, {X: 9, Y: y, Low: 0, High: 20}}})
		keys = append(keys, SeriesKey(render.Text(fmt.Sprint("series ", strings.Repeat("long", i*i/9))), Distinct(i)))
	}
	pictures := make([][][]uint32, 2)
	for i, legend := range []Legend{{}, {Groups: [][]Key{keys}}} {
		content, _, err := (&Sheet{Panels: []Panel{plot}, Legend: legend}).Encode(render.Page{Format: render.PNG, DPI: 144})
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		size := picture.Bounds().Size()
		for y := range size.Y {
			row := make([]uint32, size.X)
			for x := range row {
				_, row[x], _, _ = picture.At(x, y).RGBA()
				if edge := x == 0 || y == 0 || x == size.X-1 || y == size.Y-1; edge && row[x] != 0xffff {
					t.Fatalf("ink at (%d, %d), on the edge of the page", x, y)
				}
			}
			pictures[i] = append(pictures[i], row)
		}
	}
	bare, full := pictures[0], pictures[1]
	for y := range len(bare) - 2*int(margin+groupGap) {
		for x := range bare[y] {
			if math.Abs(float64(bare[y][x])-float64(full[y][x])) > 0x1000 {
				t.Fatalf("the legend changes the panel at (%d, %d)", x, y)
			}
		}
	}
}

func TestTooSmallSaysWhatWouldDo(t *testing.T) {
	sheet := &Sheet{Panels: []Panel{&Plot{}}}
	_, _, err := sheet.Encode(render.Page{Format: render.SVG, Height: vg.Centimeter})
	var needed float64
	if err == nil {
		t.Fatal("a figure 1 cm high was accepted")
	}
	if _, scanErr := fmt.Sscanf(err.Error(), "this figure needs a height of at least %fcm", &needed); scanErr != nil {
		t.Fatalf("%v does not name a height", err)
	}
	if _, _, err := sheet.Encode(render.Page{Format: render.SVG, Height: vg.Length(needed) * vg.Centimeter}); err != nil {
		t.Errorf("at the advised height: %v", err)
	}
}

func TestShadesKeepTheirOrderInGreyscale(t *testing.T) {
	previous := -1.0
	for i := range 21 {
		c := shade(float64(i) / 20)
		luma := 0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)
		if luma <= previous {
			t.Errorf("shade %d of 20 is no lighter than the one before", i)
		}
		previous = luma
	}
}

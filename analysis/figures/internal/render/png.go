package render

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/png"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

// maxPixels keeps a PNG's bitmaps under a gigabyte.
const maxPixels = 100e6

func encodePNG(r *recording) ([]byte, error) {
	dpi := cmp.Or(r.DPI, DefaultDPI)
	width, height := r.Width.Dots(float64(dpi)), r.Height.Dots(float64(dpi))
	if width < 1 || height < 1 || width*height > maxPixels {
		return nil, fmt.Errorf("at %d dots an inch the PNG would be %.0f by %.0f pixels, and it must have from 1 to %.0f million; change the resolution or the size",
			dpi, width, height, maxPixels/1e6)
	}
	canvas := vgimg.NewWith(vgimg.UseWH(r.Width, r.Height), vgimg.UseDPI(dpi))
	// Rounding to whole pixels changes the foot of the page, not the top.
	canvas.Translate(vg.Point{Y: vg.Length((math.Round(height)-height)/float64(dpi)) * vg.Inch})
	for _, it := range r.items {
		canvas.SetColor(it.color)
		switch {
		case it.text != "":
			// Outlines stay sharp at any angle, which vgimg's text does not.
			path, err := it.outlines()
			if err != nil {
				return nil, err
			}
			canvas.Push()
			canvas.Translate(it.at)
			canvas.Rotate(it.radians())
			canvas.Fill(path)
			canvas.Pop()
		case it.width > 0:
			canvas.SetLineWidth(it.width)
			canvas.SetLineDash(it.dashes, it.phase)
			canvas.Stroke(it.vgPath())
		default:
			canvas.Fill(it.vgPath())
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, canvas.Image()); err != nil {
		return nil, err
	}
	return withResolution(out.Bytes(), dpi), nil
}

func (it item) vgPath() vg.Path {
	var path vg.Path
	for _, s := range it.path {
		switch s.verb {
		case 'M':
			path.Move(s.points[0])
		case 'L':
			path.Line(s.points[0])
		case 'C':
			path.CubeTo(s.points[0], s.points[1], s.points[2])
		default:
			path.Close()
		}
	}
	return path
}

// outlines returns the shapes of a text item's letters, relative to its point.
func (it item) outlines() (vg.Path, error) {
	var path vg.Path
	for _, run := range it.runs() {
		pen := run.offset
		for _, char := range run.text {
			steps, err := run.face.parsed().LoadGlyph(nil, run.face.glyph(char).index, em, nil)
			if err != nil {
				return nil, fmt.Errorf("drawing %q: %w", char, err)
			}
			for _, step := range steps {
				var p [3]vg.Point
				for i, arg := range step.Args {
					p[i] = pen.Add(vg.Point{X: vg.Length(arg.X), Y: -vg.Length(arg.Y)}.Scale(run.size / vg.Length(em)))
				}
				switch step.Op {
				case sfnt.SegmentOpMoveTo:
					path.Move(p[0])
				case sfnt.SegmentOpLineTo:
					path.Line(p[0])
				case sfnt.SegmentOpQuadTo:
					path.QuadTo(p[0], p[1])
				case sfnt.SegmentOpCubeTo:
					path.CubeTo(p[0], p[1], p[2])
				}
			}
			pen.X += run.face.glyph(char).advance * run.size
		}
	}
	return path, nil
}

// withResolution adds a pHYs chunk after the header, so that LaTeX and word
// processors place the image at its true size.
func withResolution(file []byte, dpi int) []byte {
	const headerEnd, metres = 33, 1
	perMetre := uint32(math.Round(float64(dpi) / 0.0254))
	chunk := []byte("\x00\x00\x00\x09pHYs")
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(binary.BigEndian.AppendUint32(chunk, perMetre), metres)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Insert(file, headerEnd, chunk...)
}

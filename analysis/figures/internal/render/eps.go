package render

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
)

// encodeEPS writes PostScript Level 3 with its fonts embedded as Type 42.
func encodeEPS(r *recording) ([]byte, error) {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%%!PS-Adobe-3.0 EPSF-3.0\n%%%%Creator: makerbreaker\n%%%%BoundingBox: 0 0 %s\n%%%%HiResBoundingBox: 0 0 %s\n",
		numbers(math.Ceil(r.Width.Points()), math.Ceil(r.Height.Points())), numbers(r.Width, r.Height))
	out.WriteString("%%LanguageLevel: 3\n%%EndComments\nsave\n")
	names, encodings := map[*face]string{}, map[*face][]rune{}
	for _, f := range faces {
		if encodings[f] = r.characters(f); len(encodings[f]) == 0 {
			continue
		}
		var err error
		if names[f], err = writeType42(&out, f, encodings[f]); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(&out, "1 setgray 0 0 %s rectfill 0 setlinecap 1 setlinejoin\n", numbers(r.Width, r.Height))
	operators := map[byte]string{'M': "moveto", 'L': "lineto", 'C': "curveto", 'Z': "closepath"}
	for _, it := range r.items {
		fmt.Fprintf(&out, "%s setrgbcolor\n", numbers(rgb(it.color)...))
		if it.text != "" {
			fmt.Fprintf(&out, "gsave %s translate %s rotate\n", numbers(it.at.X, it.at.Y), number(it.angle))
			for _, run := range it.runs() {
				var codes []byte
				for _, char := range run.text {
					codes = append(codes, byte(slices.Index(encodings[run.face], char)))
				}
				fmt.Fprintf(&out, "/%s %s selectfont %s moveto\n", names[run.face], number(run.size), numbers(run.offset.X, run.offset.Y))
				writeHexString(&out, codes)
				out.WriteString("show\n")
			}
			out.WriteString("grestore newpath\n")
			continue
		}
		for _, s := range it.path {
			fmt.Fprintf(&out, "%s %s\n", numbers(s.coordinates()...), operators[s.verb])
		}
		if it.width == 0 {
			out.WriteString("fill\n")
		} else {
			fmt.Fprintf(&out, "%s setlinewidth [%s] %s setdash stroke\n", number(it.width), numbers(it.dashes...), number(it.phase))
		}
	}
	out.WriteString("restore showpage\n%%EOF\n")
	return out.Bytes(), nil
}

var errTooManyCharacters = errors.New("the text has too many different characters for an EPS font; write a PDF instead")

// writeType42 defines a font in which code i draws chars[i], and returns its name.
func writeType42(out *bytes.Buffer, f *face, chars []rune) (string, error) {
	if len(chars) > 256 {
		return "", errTooManyCharacters
	}
	ttf := f.subset(chars)
	subset, err := sfnt.Parse(ttf)
	if err != nil {
		return "", fmt.Errorf("embedding %s: %w", f.name, err)
	}
	name := fmt.Sprintf("%s-%08X", f.name, crc32.ChecksumIEEE(ttf))
	fmt.Fprintf(out, "12 dict begin /FontName /%s def /FontType 42 def /PaintType 0 def\n", name)
	out.WriteString("/FontMatrix [1 0 0 1 0 0] def /FontBBox [-1 -0.5 2.2 1.2] def\n")
	out.WriteString("/Encoding 256 array def 0 1 255 {Encoding exch /.notdef put} for\n")
	fmt.Fprintf(out, "/CharStrings %d dict def CharStrings /.notdef 0 put\n", len(chars)+1)
	for code, char := range chars {
		glyph, err := subset.GlyphIndex(nil, char)
		if err != nil {
			return "", fmt.Errorf("embedding %s: %w", f.name, err)
		}
		// A name of this form tells a PDF converter which character the glyph is.
		fmt.Fprintf(out, "Encoding %[1]d /uni%04[2]X put CharStrings /uni%04[2]X %[3]d put\n", code, char, glyph)
	}

	// The font goes into strings of under 64 kB, which may end only between its tables.
	ends := []int{len(ttf)}
	for i := range int(binary.BigEndian.Uint16(ttf[4:])) {
		ends = append(ends, int(binary.BigEndian.Uint32(ttf[12+16*i+8:])))
	}
	slices.Sort(ends)
	out.WriteString("/sfnts [\n")
	start := 0
	for _, end := range slices.Compact(ends) {
		if end-start >= math.MaxUint16 {
			return "", errTooManyCharacters
		}
		writeHexString(out, append(bytes.Clone(ttf[start:end]), 0)) // the format asks for one byte of padding
		start = end
	}
	out.WriteString("] def\nFontName currentdict end definefont pop\n")
	return name, nil
}

func writeHexString(out *bytes.Buffer, data []byte) {
	out.WriteString("<")
	for line := range slices.Chunk(data, 36) {
		fmt.Fprintf(out, "%x\n", line)
	}
	out.WriteString(">\n")
}

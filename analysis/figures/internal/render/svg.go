package render

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"html"
)

// encodeSVG embeds the fonts for browsers, and names fonts with the same
// metrics for the editors that ignore embedded ones.
func encodeSVG(r *recording) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]spt" height="%[2]spt" viewBox="0 0 %[1]s %[2]s" stroke-linejoin="round">`+"\n",
		number(r.Width), number(r.Height))
	families := map[*face]string{}
	out.WriteString("<style>\ntext{white-space:pre;font-kerning:none;font-variant-ligatures:none;text-rendering:geometricPrecision}\n")
	for _, f := range faces {
		chars := r.characters(f)
		if len(chars) == 0 {
			continue
		}
		// Subsets need different names where several figures share a page.
		subset := f.subset(chars)
		name := fmt.Sprintf("f%08x", crc32.ChecksumIEEE(subset))
		families[f] = name + ","
		style := "normal"
		if f == italic {
			style = "italic"
		}
		fmt.Fprintf(&out, "@font-face{font-family:%s;font-style:%s;src:url(data:font/ttf;base64,%s)}\n",
			name, style, base64.StdEncoding.EncodeToString(subset))
	}
	out.WriteString("</style>\n" + `<rect width="100%" height="100%" fill="#ffffff"/>` + "\n")

	const similar = "'Liberation Serif','Times New Roman',Times,serif"
	anchors := map[Align]string{Left: "start", Center: "middle", Right: "end"}
	for _, it := range r.items {
		ink := fmt.Sprintf("#%02x%02x%02x", it.color.R, it.color.G, it.color.B)
		if it.text == "" {
			writeSVGPath(&out, r, it, ink)
			continue
		}
		fmt.Fprintf(&out, `<text xml:space="preserve" transform="translate(%s) rotate(%s)" text-anchor="%s" fill="%s" font-size="%s" font-family="%s">`,
			numbers(it.at.X, r.Height-it.at.Y), number(-it.angle), anchors[it.align], ink, number(it.size), families[roman]+similar)
		var previous run
		for _, run := range it.runs() {
			attributes := ""
			if run.face != roman {
				attributes += fmt.Sprintf(` font-family="%s"`, families[run.face]+similar)
			}
			if run.face == italic {
				attributes += ` font-style="italic"`
			}
			if run.size != it.size {
				attributes += fmt.Sprintf(` font-size="%s"`, number(run.size))
			}
			if run.offset.Y != previous.offset.Y {
				attributes += fmt.Sprintf(` dy="%s"`, number(previous.offset.Y-run.offset.Y))
			}
			if attributes == "" {
				out.WriteString(html.EscapeString(run.text))
			} else {
				fmt.Fprintf(&out, "<tspan%s>%s</tspan>", attributes, html.EscapeString(run.text))
			}
			previous = run
		}
		out.WriteString("</text>\n")
	}
	out.WriteString("</svg>\n")
	return out.Bytes()
}

func writeSVGPath(out *bytes.Buffer, r *recording, it item, ink string) {
	out.WriteString(`<path d="`)
	for _, s := range it.path {
		xy := s.coordinates()
		for i := 1; i < len(xy); i += 2 {
			xy[i] = r.Height - xy[i]
		}
		out.WriteString(string(s.verb) + numbers(xy...))
	}
	if it.width == 0 {
		fmt.Fprintf(out, `" fill="%s"/>`+"\n", ink)
		return
	}
	fmt.Fprintf(out, `" fill="none" stroke="%s" stroke-width="%s"`, ink, number(it.width))
	if len(it.dashes) > 0 {
		fmt.Fprintf(out, ` stroke-dasharray="%s" stroke-dashoffset="%s"`, numbers(it.dashes...), number(it.phase))
	}
	out.WriteString("/>\n")
}

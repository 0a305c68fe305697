package render

import (
	"bytes"
	"fmt"
	"time"

	"codeberg.org/go-pdf/fpdf"
)

// encodePDF writes paths as PDF operators and leaves text and fonts to fpdf.
func encodePDF(r *recording) ([]byte, error) {
	height := r.Height.Points()
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: r.Width.Points(), Ht: height}})
	epoch := time.Unix(0, 0).UTC()
	doc.SetCreationDate(epoch)
	doc.SetModificationDate(epoch)
	doc.SetCatalogSort(true)
	doc.SetProducer("makerbreaker", false)
	doc.SetAutoPageBreak(false, 0)
	for _, f := range faces {
		if len(r.characters(f)) > 0 {
			doc.AddUTF8FontFromBytes(f.name, "", bytes.Clone(f.ttf)) // fpdf writes into its input
		}
	}
	doc.AddPage()
	doc.RawWriteStr("0 J 1 j")
	operators := map[byte]string{'M': "m", 'L': "l", 'C': "c", 'Z': "h"}
	for _, it := range r.items {
		ink := numbers(rgb(it.color)...)
		if it.text != "" {
			along := unit(it.radians())
			doc.RawWriteStr(fmt.Sprintf("q %s rg %s cm", ink, numbers(along.X, along.Y, -along.Y, along.X, it.at.X, it.at.Y)))
			for _, run := range it.runs() {
				doc.SetFont(run.face.name, "", run.size.Points())
				doc.Text(run.offset.X.Points(), height-run.offset.Y.Points(), run.text)
			}
			doc.RawWriteStr("Q")
			continue
		}
		setup, paint := ink+" rg", "f"
		if it.width > 0 {
			setup, paint = fmt.Sprintf("%s RG %s w [%s] %s d", ink, number(it.width), numbers(it.dashes...), number(it.phase)), "S"
		}
		doc.RawWriteStr("q " + setup)
		for _, s := range it.path {
			doc.RawWriteStr(numbers(s.coordinates()...) + " " + operators[s.verb])
		}
		doc.RawWriteStr(paint + " Q")
	}
	var out bytes.Buffer
	if err := doc.Output(&out); err != nil {
		return nil, fmt.Errorf("writing PDF: %w", err)
	}
	return out.Bytes(), nil
}

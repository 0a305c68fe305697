package store

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"makerbreaker/sim"
	"makerbreaker/sim/store/internal/part"
)

// A tableWriter writes games in one file format.
type tableWriter interface {
	Write([]sim.Block) error
	Close() error
}

// Export writes every game once, in order of cell, versions, seed and trial, to
// a single file. The extension of path picks the format: .parquet, .arrow (an
// Arrow IPC file, also .feather) or .csv. The first two note the version
// program in their metadata. The file appears, or replaces an older one, only
// when it is whole. It may not be among the files of a results folder.
func (r *Results) Export(ctx context.Context, path, program string) error {
	var start func(io.Writer) (tableWriter, error)
	switch strings.ToLower(filepath.Ext(path)) {
	case ".parquet":
		start = func(w io.Writer) (tableWriter, error) { return part.NewWriter(w, program), nil }
	case ".arrow", ".feather":
		start = func(w io.Writer) (tableWriter, error) { return newArrowWriter(w, program) }
	case ".csv":
		start = newCSVWriter
	default:
		return badPathf("--out %s does not say which format to write; end it in .parquet, .arrow or .csv", path)
	}
	if err := r.checkOutput(path); err != nil {
		return err
	}
	target := resolve(path)
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return badPathf("--out %s exists and is not an ordinary file; choose another --out", path)
	}
	dir := filepath.Dir(target)
	_ = os.MkdirAll(dir, 0o777) // if this fails, so does the next step
	d, err := newDraft(dir, ".export-")
	if diskFull(err) {
		return saveError(path, err)
	} else if err != nil {
		return badPathf("cannot write %s: %w; choose another --out", path, err)
	}
	defer d.discard()

	table, err := start(d)
	if err != nil {
		return saveError(path, err)
	}
	err = r.catalog.read(ctx, stretchesOf(r.holdings), func(window []sim.Block) error {
		return saveError(path, table.Write(window))
	})
	if err != nil {
		return err
	}
	if err := table.Close(); err != nil {
		return saveError(path, err)
	}
	if err := d.finish(); err != nil {
		return saveError(path, err)
	}
	return saveError(path, d.publish(target))
}

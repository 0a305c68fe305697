// Package part turns blocks of games into the bytes of a Parquet file and back.
// Package store decides what goes into which file, and checks a file's
// checksum before this package sees it.
//
// Arrow's column writers cost more a row than a small game does, so pages are
// encoded here and Arrow supplies the page headers and the footer. A column
// that is constant within a block costs one run a block and nothing a row.
package part

import (
	"cmp"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/parquet"
	"github.com/apache/arrow/go/v15/parquet/compress"
	"github.com/apache/arrow/go/v15/parquet/schema"

	"makerbreaker/sim"
)

// A Series is all of a game's identity but the trial number.
type Series struct {
	Cell     sim.Cell
	Versions sim.Versions
	Seed     int64
}

// SeriesOf returns the series that b's games belong to.
func SeriesOf(b *sim.Block) Series { return Series{b.Cell, b.Versions, b.Seed} }

// Compare orders series by cell, versions and seed.
func (s Series) Compare(t Series) int {
	if s == t {
		return 0
	}
	return cmp.Or(s.Cell.Compare(t.Cell), s.Versions.Compare(t.Versions), cmp.Compare(s.Seed, t.Seed))
}

// The columns come in this order: the names, the sizes, then one each.
const (
	nameColumns = 8
	sizeColumns = 3

	seedColumn   = nameColumns + sizeColumns
	trialColumn  = seedColumn + 1
	wonColumn    = seedColumn + 2
	roundsColumn = seedColumn + 3
	exactColumn  = seedColumn + 4
	columnCount  = seedColumn + 5
)

// Names returns the values of the string columns, in their order.
func (s Series) Names() [nameColumns]string {
	c, v := s.Cell, s.Versions
	return [...]string{c.Game, c.Board, c.Maker, c.Breaker, c.First.String(), v.Engine, v.Maker, v.Breaker}
}

// Sizes returns the values of the columns n, m and b.
func (s Series) Sizes() [sizeColumns]int { return [...]int{s.Cell.N, s.Cell.M, s.Cell.B} }

// Fields are the columns of every stored or exported game.
var Fields = [columnCount]arrow.Field{
	{Name: "game", Type: arrow.BinaryTypes.String},
	{Name: "board", Type: arrow.BinaryTypes.String},
	{Name: "maker", Type: arrow.BinaryTypes.String},
	{Name: "breaker", Type: arrow.BinaryTypes.String},
	{Name: "first", Type: arrow.BinaryTypes.String},
	{Name: "engine_version", Type: arrow.BinaryTypes.String},
	{Name: "maker_version", Type: arrow.BinaryTypes.String},
	{Name: "breaker_version", Type: arrow.BinaryTypes.String},
	{Name: "n", Type: arrow.PrimitiveTypes.Int32},
	{Name: "m", Type: arrow.PrimitiveTypes.Int32},
	{Name: "b", Type: arrow.PrimitiveTypes.Int32},
	{Name: "seed", Type: arrow.PrimitiveTypes.Int64},
	{Name: "trial", Type: arrow.PrimitiveTypes.Int64},
	{Name: "maker_won", Type: arrow.FixedWidthTypes.Boolean},
	{Name: "rounds", Type: arrow.PrimitiveTypes.Int32, Nullable: true},
	{Name: "rounds_exact", Type: arrow.FixedWidthTypes.Boolean},
}

// parquetSchema is Fields in Parquet's terms.
func parquetSchema() *schema.Schema {
	var nodes schema.FieldList
	for _, f := range Fields {
		repetition := parquet.Repetitions.Required
		if f.Nullable {
			repetition = parquet.Repetitions.Optional
		}
		switch f.Type.ID() {
		case arrow.STRING:
			nodes = append(nodes, schema.MustPrimitive(schema.NewPrimitiveNodeLogical(
				f.Name, repetition, schema.StringLogicalType{}, parquet.Types.ByteArray, -1, -1)))
		case arrow.INT32:
			nodes = append(nodes, schema.NewInt32Node(f.Name, repetition, -1))
		case arrow.INT64:
			nodes = append(nodes, schema.NewInt64Node(f.Name, repetition, -1))
		default:
			nodes = append(nodes, schema.NewBooleanNode(f.Name, repetition, -1))
		}
	}
	return schema.NewSchema(schema.MustGroup(schema.NewGroupNode("schema", parquet.Repetitions.Required, nodes, -1)))
}

// encodingOf returns the encoding of a column's data pages.
func encodingOf(column int) parquet.Encoding {
	switch column {
	case trialColumn, roundsColumn:
		return parquet.Encodings.DeltaBinaryPacked
	case wonColumn, exactColumn:
		return parquet.Encodings.Plain
	default:
		return parquet.Encodings.RLEDict
	}
}

// properties tells Arrow what to say of each column in the footer. The
// dictionary columns are a few bytes a block, and are left uncompressed.
func properties() *parquet.WriterProperties {
	var options []parquet.WriterProperty
	for column := trialColumn; column < columnCount; column++ {
		name := Fields[column].Name
		options = append(options,
			parquet.WithDictionaryFor(name, false),
			parquet.WithEncodingFor(name, encodingOf(column)),
			parquet.WithCompressionFor(name, compress.Codecs.Zstd))
	}
	return parquet.NewWriterProperties(options...)
}

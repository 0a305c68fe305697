package part

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// Parquet's DELTA_BINARY_PACKED encoding stores the differences between
// neighbours in blocks. Each block has its smallest difference, then the excess
// of every difference over that, bit-packed in miniblocks of their own width.
const (
	deltaBlock     = 128
	deltaMiniblock = 32
	miniblocks     = deltaBlock / deltaMiniblock
)

// appendDeltas appends the DELTA_BINARY_PACKED encoding of values, none of
// which may be negative.
func appendDeltas[T int32 | int64](dst []byte, values []T) []byte {
	dst = binary.AppendUvarint(dst, deltaBlock)
	dst = binary.AppendUvarint(dst, miniblocks)
	dst = binary.AppendUvarint(dst, uint64(len(values)))
	if len(values) == 0 {
		return binary.AppendVarint(dst, 0)
	}
	dst = binary.AppendVarint(dst, int64(values[0]))
	for ; len(values) > 1; values = values[min(deltaBlock, len(values)-1):] {
		var excess [deltaBlock]uint64
		count := min(deltaBlock, len(values)-1)
		least := int64(values[1] - values[0])
		for i := range count {
			delta := int64(values[i+1] - values[i])
			excess[i] = uint64(delta)
			least = min(least, delta)
		}
		var union [miniblocks]uint64
		for i := range count {
			excess[i] -= uint64(least)
			union[i/deltaMiniblock] |= excess[i]
		}
		dst = binary.AppendVarint(dst, least)
		for _, u := range union {
			dst = append(dst, byte(bits.Len64(u)))
		}
		for i, u := range union {
			if u != 0 {
				dst = appendPacked(dst, excess[i*deltaMiniblock:][:deltaMiniblock], bits.Len64(u))
			}
		}
	}
	return dst
}

// appendPacked appends a miniblock with width bits a value, low bits first.
func appendPacked(dst []byte, values []uint64, width int) []byte {
	var word uint64
	used := 0
	for _, v := range values {
		word |= v << used
		if used += width; used >= 64 {
			dst = binary.LittleEndian.AppendUint64(dst, word)
			used -= 64
			word = v >> (width - used)
		}
	}
	if used > 0 { // 32 values end on a whole or a half word
		dst = binary.LittleEndian.AppendUint32(dst, uint32(word))
	}
	return dst
}

var errDeltas = errors.New("the column rounds is malformed")

// readDeltas fills values from what appendDeltas wrote of as many 32-bit values.
func readDeltas(values []int32, src []byte) error {
	for _, want := range [...]int{deltaBlock, miniblocks, len(values)} {
		got, size := binary.Uvarint(src)
		if size <= 0 || got != uint64(want) {
			return errDeltas
		}
		src = src[size:]
	}
	value, size := binary.Varint(src)
	if size <= 0 {
		return errDeltas
	}
	if len(values) == 0 {
		return nil
	}
	values[0] = int32(value)
	src, values = src[size:], values[1:]
	var packed [4*deltaMiniblock + 8]byte // with room to load a word at the last value
	for len(values) > 0 {
		least, size := binary.Varint(src)
		if size <= 0 || len(src) < size+miniblocks {
			return errDeltas
		}
		widths := src[size : size+miniblocks]
		src = src[size+miniblocks:]
		for _, w := range widths {
			width, count := int(w), min(deltaMiniblock, len(values))
			if width > 32 || len(src) < width*deltaMiniblock/8 {
				return errDeltas
			}
			src = src[copy(packed[:], src[:width*deltaMiniblock/8]):]
			mask := uint64(1)<<width - 1
			for i := range count {
				bit := uint(i * width)
				value += least + int64(binary.LittleEndian.Uint64(packed[bit/8:])>>(bit%8)&mask)
				values[i] = int32(value)
			}
			values = values[count:]
		}
	}
	return nil
}

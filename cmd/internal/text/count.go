package text

import (
	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Count returns a number with its noun: "1 game", "12,000 games".
func Count[T int | int64](n T, noun string) string {
	if n != 1 {
		noun = english.PluralWord(2, noun, "")
	}
	return humanize.Comma(int64(n)) + " " + noun
}

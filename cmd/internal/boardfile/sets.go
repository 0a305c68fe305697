package boardfile

import (
	"fmt"
	"slices"
	"strings"
)

// sets reads winning sets. Members keep the order in which they first appear
// in the file, and a member or a set that is repeated counts once.
func (r *reader) sets(content string) error {
	rows, err := r.rows(content)
	if err != nil {
		return err
	}
	for i, w := range rows {
		rows[i].text = unbracket(w.text)
	}
	if err := r.splitSets(rows); err != nil {
		return err
	}
	firstLine := map[string]int{}
	repeats := 0
	for _, w := range rows {
		if err := r.checkQuotes(w); err != nil {
			return err
		}
		set, err := r.points(w.line, w.names()...)
		if err != nil {
			return err
		}
		if len(set) == 0 {
			return r.errorf(w.line, "the set is empty, so Maker has won before she moves; remove the line")
		}
		slices.Sort(set)
		set = slices.Compact(set)
		key := fmt.Sprint(set)
		if line, ok := firstLine[key]; ok {
			if repeats++; repeats == 1 {
				r.notef(w.line, "this is the set of line %d again; a repeated set counts once", line)
			}
			continue
		}
		firstLine[key] = w.line
		if err := r.add(w.line, set...); err != nil {
			return err
		}
	}
	if len(r.board.Sets) == 0 {
		return fmt.Errorf(`%s: there are no winning sets; write one a line, such as "a b c"`, r.path)
	}
	r.noteLoneRows(rows, countNames(rows), "a winning set")
	return nil
}

// unbracket removes the brackets from a set written as {a, b} or [a, b].
func unbracket(s string) string {
	trimmed := strings.TrimSpace(s)
	for _, pair := range [...]string{"{}", "[]"} {
		if strings.LastIndexByte(trimmed, pair[0]) == 0 && strings.IndexByte(trimmed, pair[1]) == len(trimmed)-1 {
			return trimmed[1 : len(trimmed)-1]
		}
	}
	return s
}

// splitSets splits the rows. Sets have any size, so the number of fields
// cannot show that a row is separated differently from the rest.
func (r *reader) splitSets(rows []row) error {
	separator, err := r.splitRows(rows)
	if err != nil {
		return err
	}
	spacedNames := slices.ContainsFunc(rows, func(w row) bool {
		return !w.foreign && slices.ContainsFunc(w.fields, func(name string) bool { return strings.Contains(name, " ") })
	})
	for i := range rows {
		w := &rows[i]
		switch {
		case separator == ' ' && !w.spaced():
			// "a, b" among rows like "a b": the comma is no part of a name.
			w.split(commonSeparator(rows[i : i+1]))
		case w.foreign && spacedNames && w.spaced():
			// "New York" among rows like "Oslo, New York" is a set of one.
			w.split(separator)
		}
	}
	return nil
}

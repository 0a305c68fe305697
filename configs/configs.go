// Package configs holds the presets: the configs in this folder, which are
// built into the program so that "makerbreaker run NAME" works anywhere. Every
// NAME.toml here is a preset, and its first line is a comment that describes it.
package configs

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed *
var files embed.FS

// Files returns this folder: each preset, and any graph or sets that one names.
func Files() fs.FS { return files }

// Presets returns the names of the presets, in order.
func Presets() []string {
	names, _ := fs.Glob(files, "*.toml") // the pattern is valid
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".toml")
	}
	return names
}

// Summary returns the one-line description of a preset, or "" if there is no such preset.
func Summary(preset string) string {
	content, _ := files.ReadFile(preset + ".toml") // empty on failure, as documented
	line, _, _ := strings.Cut(string(content), "\n")
	comment, ok := strings.CutPrefix(line, "#")
	if !ok {
		return ""
	}
	return strings.TrimSuffix(strings.TrimSpace(comment), ".")
}

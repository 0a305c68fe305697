// Package configs holds the presets: the configs in this folder, which are
// built into the program so that "makerbreaker run NAME" works anywhere. Every
// NAME.toml here is a preset, and its first line is a comment that describes it.
package configs

import (
	"embed"
	"io/fs"
)

//go:embed *
var files embed.FS

// Files returns this folder: each preset, and any graph or sets that one names.
func Files() fs.FS { return files }

// Package figures is the last stage between config and figure. It takes the
// tallies of played games, asks package analysis for estimates and theory, and
// draws them at print quality as PDF, SVG, EPS, PNG or PGF. It also draws a
// single position of a game.
//
// Games that differ in anything but their seed are never pooled: they become
// different series or panels, labelled by what tells them apart. The same data
// always give the same bytes. The package returns bytes and writes no files.
package figures

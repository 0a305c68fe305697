// Command makerbreaker plays, stores and analyses biased Maker-Breaker games.
// Run "makerbreaker help" for its commands.
package main

import "makerbreaker/cmd/cli"

func main() { cli.Main() }

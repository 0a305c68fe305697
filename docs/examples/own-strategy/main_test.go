package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"makerbreaker/cmd/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"own-strategy": main,
		"makerbreaker": func() { cli.Main() },
		"impostor": func() {
			smallestFirst.Name = "Gebauer_Szabo"
			main()
		},
	})
}

func TestExample(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

package sim

func init() {
	registerGame(gameKind{
		GameInfo: GameInfo{Name: "triangle", Summary: "Maker wants a triangle"},
		// The rules are those of clique:k=3; the game has its own name for its own strategies.
		build: func(g *Game) error { return buildClique(g, 3, 2) },
	})
}

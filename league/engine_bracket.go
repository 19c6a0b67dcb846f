package league

// bracket describes the tree for callers. It gives nil if there are too few players for one.
func (e *engine) bracket() (*Bracket, error) {
	t, err := e.tree()
	if err != nil || len(t.rounds) == 0 {
		return nil, err
	}
	bracket := &Bracket{Started: (t.withGames | t.withByes).has(t.round(0))}
	if winner := t.final().winner; winner != nobody && !t.Players[winner].Disqualified {
		bracket.Winner = t.id(winner)
	}
	for level, nodes := range t.rounds[:t.length()] {
		round := BracketRound{Number: t.round(level), Name: nodes[0].Name}
		for i := range nodes {
			round.Games = append(round.Games, t.describe(&nodes[i]))
		}
		bracket.Rounds = append(bracket.Rounds, round)
	}
	return bracket, nil
}

func (t *tree) describe(n *node) BracketGame {
	game := BracketGame{
		Name: n.Name, Part: n.Part, From: n.From, IfNeeded: n.Reset && !n.ready, Slots: make([]BracketSlot, len(n.belongs)),
		Game: n.game, Winner: t.id(n.winner), Ready: n.ready, Decided: n.decided, Crossed: n.crossed,
	}
	if n.game == nobody {
		game.Bye = n.ready && len(t.due(n)) == 1
	} else {
		game.Bye = t.Games[n.game].Bye != ""
	}
	for side, player := range n.belongs {
		game.Slots[side] = BracketSlot{Player: t.id(player), Seated: t.id(n.seated[side])}
		if player != nobody {
			game.Slots[side].Seed = t.seed[player]
		}
	}
	return game
}

func (e *engine) id(player int) string {
	if player == nobody {
		return ""
	}
	return e.Players[player].ID
}

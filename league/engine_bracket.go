package league

// bracket describes the tree for callers. It gives nil if there are too few players for one.
func (e *engine) bracket() (*Bracket, error) {
	t, err := e.tree()
	if err != nil || len(t.rounds) == 0 {
		return nil, err
	}
	bracket := &Bracket{Started: (t.withGames | t.withByes).has(t.round(0))}
	if winner := t.rounds[len(t.rounds)-1][0].winner; winner != nobody && !t.Players[winner].Disqualified {
		bracket.Winner = t.id(winner)
	}
	for level, nodes := range t.rounds {
		round := BracketRound{Number: t.round(level), Name: stageName(len(nodes))}
		for i := range nodes {
			round.Games = append(round.Games, t.describe(&nodes[i], round.Number))
		}
		bracket.Rounds = append(bracket.Rounds, round)
	}
	return bracket, nil
}

func (t *tree) describe(n *node, round int) BracketGame {
	game := BracketGame{Game: n.game, Winner: t.id(n.winner), Ready: n.ready, Decided: n.decided}
	if n.game == nobody {
		game.Bye = n.ready && len(t.due(n, round)) == 1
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

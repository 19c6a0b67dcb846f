package league

import (
	"strings"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// placed tells which players already have a game or bye in a round.
func (c *checkedFile) placed(round int) []bool {
	placed := make([]bool, len(c.Players))
	for i := range c.Games {
		if c.Games[i].Round == round {
			for _, player := range c.seated[i] {
				placed[player] = true
			}
		}
	}
	return placed
}

// full reports whether nobody still needs a game in a round.
func (c *checkedFile) full(round int) bool {
	for i, placed := range c.placed(round) {
		if !placed && !c.Players[i].Dropped {
			return false
		}
	}
	return true
}

// field describes the players who have not dropped as pairing needs them.
func (c *checkedFile) field(round int, standings []scoring.Row) pairing.Field {
	entered := make(map[int]int, len(c.Players)) // place in the field, by place in the file
	for i := range c.Players {
		if !c.Players[i].Dropped {
			entered[i] = len(entered)
		}
	}
	field := pairing.Field{Players: make([]pairing.Player, len(entered)), Round: round, Rounds: c.Rounds, Seed: c.Seed}
	placed := c.placed(round)
	for _, row := range standings {
		i := c.index[row.Player]
		place, ok := entered[i]
		if !ok {
			continue
		}
		player := &c.Players[i]
		entrant := pairing.Player{
			ID: player.ID, Name: player.label(), Points: int64(row.Points), Rank: row.Rank, Placed: placed[i],
			Faction:  strings.ToLower(strings.TrimSpace(player.Faction)),
			Meetings: make([]pairing.Meeting, 0, round-1),
		}
		for _, id := range player.Avoid {
			if other, ok := entered[c.index[id]]; ok {
				entrant.Avoid = append(entrant.Avoid, other)
			}
		}
		field.Players[place] = entrant
	}
	for i := range c.Games {
		if c.Games[i].Round <= round {
			addHistory(field.Players, entered, &c.Games[i], c.seated[i])
		}
	}
	return field
}

// addHistory enters a game, played or not, in its players' records.
func addHistory(players []pairing.Player, entered map[int]int, game *Game, seated []int) {
	for seat, i := range seated {
		place, ok := entered[i]
		if !ok {
			continue
		}
		player := &players[place]
		if game.Bye != "" || game.Forfeit && game.Seats[seat].Outcome == scoring.Win {
			player.FreeRounds++
		}
		for _, j := range seated {
			if opponent, ok := entered[j]; ok && j != i {
				player.Meetings = append(player.Meetings, pairing.Meeting{Round: game.Round, Opponent: opponent})
			}
		}
	}
}

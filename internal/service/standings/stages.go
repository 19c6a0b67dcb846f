package standings

import (
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

const bracketWinner = "Winner"

// addBracket names the furthest game of the bracket that each player has reached.
func (r *ranking) addBracket(file *league.File) error {
	if r.shown.Table != scoring.GameTrack {
		return nil
	}
	bracket, err := file.Bracket()
	if err != nil || bracket == nil || !bracket.Started {
		return err
	}
	counts := func(level int) bool { return bracket.Rounds[level].Number <= r.shown.Round }
	for level, round := range bracket.Rounds {
		for _, game := range round.Games {
			if game.Part == pairing.ThirdPlacePart {
				r.reach(game.Winner, game.Name, counts(level))
				continue
			}
			for side, slot := range game.Slots {
				r.reach(slot.Player, game.Name, counts(level) || level > 0 && counts(game.From[side].Round))
			}
		}
	}
	r.reach(bracket.Winner, bracketWinner, counts(len(bracket.Rounds)-1))
	return nil
}

func (r *ranking) reach(player, stage string, counts bool) {
	if row, ranked := r.rows[player]; ranked && counts {
		row.Bracket = stage
	}
}

// addGroups gives the game table a table for each group, whose rows say of a player all that the main table's do.
func (r *ranking) addGroups(file *league.File, round int) error {
	if r.shown.Table != scoring.GameTrack {
		return nil
	}
	tables, err := file.GroupTables(round)
	if err != nil || tables == nil {
		return err
	}
	was := map[string]int{}
	if r.shown.Round > 1 {
		before, err := file.GroupTables(r.shown.Round - 1)
		if err != nil {
			return err
		}
		for _, table := range before {
			for _, row := range table.Rows {
				was[row.Player] = row.Rank
			}
		}
	}
	for _, table := range tables {
		group := view.GroupStandings{Number: table.Number, Name: table.Name, Rows: []view.Standing{}}
		for _, row := range table.Rows {
			overall, ranked := r.rows[row.Player]
			if !ranked {
				continue
			}
			overall.Group, overall.GroupRank = table.Number, row.Rank
			own := *overall
			if own.Row, own.Movement = row, 0; was[row.Player] > 0 {
				own.Movement = was[row.Player] - row.Rank
			}
			group.Rows = append(group.Rows, own)
		}
		r.shown.Groups = append(r.shown.Groups, group)
	}
	return nil
}

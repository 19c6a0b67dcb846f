package people

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// The steps of this file take the person's details out of what is theirs, but must stay for the games' sake.

// eraseFactions empties a faction or a side that the person named after themselves, unless somebody else has it too.
func (e erasure) eraseFactions() error {
	return errors.Join(e.eraseOwnWord("faction"), e.eraseOwnWord("side"))
}

func (e erasure) eraseOwnWord(column string) error {
	for table, own := range map[string]string{"players": "person_id = @person", "seats": byTheirPlayers} {
		var words []string
		err := e.Table(table).Where(own, e.args()).Where(column+" <> '' AND "+column+" NOT IN (?)",
			e.Table("players").Select(column).Where("person_id <> @person AND league_id IN (SELECT id FROM leagues WHERE store_id = @store)", e.args())).
			Distinct().Pluck(column, &words).Error
		if err != nil {
			return err
		}
		words = slices.DeleteFunc(words, func(word string) bool { return len(e.words.In(word)) == 0 })
		if err := e.Table(table).Where(own, e.args()).Where(column+" IN ?", words).Update(column, "").Error; err != nil {
			return err
		}
	}
	return nil
}

// eraseLots replaces the id that an imported player had in their file, which is often a name.
func (e erasure) eraseLots() error {
	var players []model.Player
	if err := e.Where("person_id = ? AND lot <> ''", e.person.ID).Find(&players).Error; err != nil {
		return err
	}
	for _, player := range players {
		if ids.Valid(player.Lot) && len(e.words.In(player.Lot)) == 0 {
			continue
		}
		var l model.League
		var field []model.Player
		err := errors.Join(e.Where("id = ?", player.LeagueID).Take(&l).Error, e.Where("league_id = ?", player.LeagueID).Find(&field).Error)
		if err != nil {
			return err
		}
		lot, err := likeLot(l.Seed, field, player.ID)
		if err != nil {
			return err
		}
		if err := e.Model(&player).Update("lot", lot).Error; err != nil {
			return err
		}
	}
	return nil
}

// likeLot returns a random replacement for a player's lot that sorts in the same position, so
// that no tie and no bracket changes its order. It ranks the field together with random spare
// entrants, and takes a spare that lands next to the player.
func likeLot(seed int64, field []model.Player, playerID string) (string, error) {
	for {
		file, spare := league.File{Seed: seed}, map[string]bool{}
		for _, p := range field {
			file.Players = append(file.Players, league.Player{ID: p.ID, Lot: p.Lot})
		}
		for len(file.Players) < min(2*len(field)+100, league.MaxPlayers) {
			id := ids.New()
			file.Players, spare[id] = append(file.Players, league.Player{ID: id}), true
		}
		rows, err := file.Standings()
		if err != nil {
			return "", err
		}
		at := slices.IndexFunc(rows, func(row scoring.Row) bool { return row.Player == playerID })
		near := rows[max(at-1, 0):min(at+2, len(rows))]
		if i := slices.IndexFunc(near, func(row scoring.Row) bool { return spare[row.Player] }); i >= 0 {
			return near[i].Player, nil
		}
		// Only the two neighbours bound the gap, and leaving out the rest makes room for more tries.
		field = slices.DeleteFunc(field, func(p model.Player) bool {
			return !slices.ContainsFunc(near, func(row scoring.Row) bool { return row.Player == p.ID })
		})
	}
}

// eraseLogs strikes the notes from the logs that the person reported, and renames those of their
// own units that bear their name. The other side's units, the dice and the verdicts stay.
func (e erasure) eraseLogs() error {
	var reportIDs []string
	if err := e.Model(&model.Report{}).Where(addedByThem("reports"), e.args()).Where("log <> ''").Pluck("id", &reportIDs).Error; err != nil {
		return err
	}
	for _, id := range reportIDs {
		var row struct{ PlayerID, Log, Verification, FromLists, UnitsLost string }
		if err := e.Table("reports").Where("id = ?", id).Take(&row).Error; err != nil {
			return err
		}
		reword, err := e.logRewording(row.Log, row.PlayerID)
		if err != nil {
			return err
		}
		for column, content := range map[string]string{"log": row.Log, "verification": row.Verification, "from_lists": row.FromLists, "units_lost": row.UnitsLost} {
			after, err := mention.RewordJSON(cmp.Or(content, "null"), reword)
			if err == nil && content != "" && after != content {
				err = e.Table("reports").Where("id = ?", id).Update(column, after).Error
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// logRewording returns what becomes of each text in one of the person's reports.
func (e erasure) logRewording(content, playerID string) (func(key, text string) string, error) {
	var log battle.Log
	if err := json.Unmarshal([]byte(content), &log); err != nil {
		return nil, err
	}
	var own, others []string
	for _, side := range log.Sides {
		labels := []string{side.Name}
		for _, unit := range side.Units {
			labels = append(labels, unit.ID, unit.Name)
			for _, weapon := range unit.Weapons {
				labels = append(labels, weapon.ID, weapon.Name)
			}
		}
		if side.ID == playerID {
			own = append(own, labels...)
		} else {
			others = append(others, labels...)
		}
	}
	// The longest come first, so that a finding loses a label whole.
	slices.SortStableFunc(own, func(a, b string) int { return len(b) - len(a) })
	renamed, pairs := map[string]string{}, []string{}
	for _, label := range own {
		if renamed[label] == "" && !slices.Contains(others, label) && len(e.words.In(label)) > 0 {
			renamed[label] = fmt.Sprintf("erased-%.4s-%d", playerID, len(renamed)+1)
			pairs = append(pairs, label, renamed[label])
		}
	}
	inFinding := strings.NewReplacer(pairs...)
	return func(key, text string) string {
		switch key {
		case "text":
			return model.ErasedWords
		case "message", "expected", "reported":
			return inFinding.Replace(text)
		}
		return cmp.Or(renamed[text], text)
	}, nil
}

// leaveTeams follows the person's drop. A team of theirs whose own name speaks of them is called after its members instead.
func (e erasure) leaveTeams() error {
	var teams []model.Player
	if err := query.Players(e.Tx).Where("players.id IN "+theirTeams, e.args()).Find(&teams).Error; err != nil {
		return err
	}
	for _, team := range teams {
		if len(e.words.In(team.StoredName)) > 0 {
			if err := e.Model(&team).Update("own_name", false).Error; err != nil {
				return err
			}
		}
		if err := entrants.Tidy(e.Tx, team.LeagueID); err != nil {
			return err
		}
	}
	return nil
}

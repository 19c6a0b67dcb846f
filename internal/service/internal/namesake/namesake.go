// Package namesake tells a league's namesakes apart. Players of one name are numbered in the order in
// which they joined, and shown as "Sam (1)" and "Sam (2)". The number says nothing private, and the
// stored name stays as it was typed.
package namesake

import (
	"context"
	"fmt"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
)

type storedKey struct{}

// AsStored makes the queries under a context give names without their numbers. It is
// for what programs read, since they tell players apart by id, and for editing a name.
func AsStored(ctx context.Context) context.Context { return context.WithValue(ctx, storedKey{}, true) }

// Stored reports whether a context comes from [AsStored].
func Stored(ctx context.Context) bool { return ctx.Value(storedKey{}) == true }

// Numbering returns the same transaction, giving names their numbers even under [AsStored].
func Numbering(tx *database.Tx) *database.Tx {
	numbering := *tx
	numbering.DB = tx.WithContext(context.WithValue(tx.Statement.Context, storedKey{}, false))
	return &numbering
}

// Shown returns the SQL for a player's name, in a query that joins players and people.
func Shown(tx *gorm.DB) string { return ShownOf(tx, "people") }

// ShownOf is Shown where the query knows the people by another name.
func ShownOf(tx *gorm.DB, people string) string {
	if Stored(tx.Statement.Context) {
		return people + ".name"
	}
	return "(" + people + ".name || CASE WHEN players.namesake > 0 THEN ' (' || players.namesake || ')' ELSE '' END)"
}

// Label returns what Shown does, for a stored name and a player's number.
func Label(name string, number int) string {
	if number == 0 {
		return name
	}
	return fmt.Sprintf("%s (%d)", name, number)
}

// Number names the teams of a locked league, and numbers its namesakes, afresh. Call it once its players or their names have changed.
func Number(tx *database.Tx, leagueID string) error { return NumberNew(tx, leagueID, nil) }

// NumberNew is Number for when players have just been stored. It gives those their numbers, as a query would.
func NumberNew(tx *database.Tx, leagueID string, entered []model.Player) (err error) {
	defer fault.Step(&err, "number the namesakes")
	fresh := make(map[string]*model.Player, len(entered))
	for i := range entered {
		fresh[entered[i].ID] = &entered[i]
	}
	var players []model.Player
	err = tx.Model(&model.Player{}).Select("id, person_id, namesake, dropped, is_team, own_name, team_id, captain, (SELECT name FROM people WHERE id = players.person_id) AS name").
		Where("league_id = ?", leagueID).Order("is_team DESC, seq").Find(&players).Error
	if err != nil {
		return err
	}
	if err := nameTeams(tx, players); err != nil {
		return err
	}
	for i, number := range numbers(players) {
		if number == players[i].Namesake {
			continue
		}
		if player := fresh[players[i].ID]; player != nil {
			player.Namesake = number
			if !Stored(tx.Statement.Context) {
				player.Name = Label(players[i].Name, number)
			}
		}
		if err := tx.Exec("UPDATE players SET namesake = ? WHERE id = ?", number, players[i].ID).Error; err != nil {
			return err
		}
	}
	return nil
}

// NumberAround is Number for every league that a person plays in.
func NumberAround(tx *database.Tx, personID string) error {
	var leagueIDs []string
	if err := tx.Model(&model.Player{}).Where("person_id = ?", personID).Pluck("league_id", &leagueIDs).Error; err != nil {
		return err
	}
	for _, id := range leagueIDs {
		if err := Number(tx, id); err != nil {
			return err
		}
	}
	return nil
}

// numbers returns each player's number, or 0 for one whose name is their own.
func numbers(players []model.Player) []int {
	keys, bearers := make([]string, len(players)), make(map[string]int, len(players))
	for i, player := range players {
		keys[i] = sheet.NameKey(player.Name)
		bearers[keys[i]]++
	}
	given, last := make([]int, len(players)), map[string]int{}
	for i, key := range keys {
		if bearers[key] == 1 {
			continue
		}
		// Somebody may really have been entered as "Sam (2)".
		last[key]++
		for bearers[Label(key, last[key])] > 0 {
			last[key]++
		}
		given[i] = last[key]
	}
	return given
}

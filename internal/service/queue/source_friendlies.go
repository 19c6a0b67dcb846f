package queue

import (
	"fmt"
	"time"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// friendlyPatience is how long a friendly is left to its opponent.
const friendlyPatience = 48 * time.Hour

type friendlyRow struct {
	model.Friendly
	Name, OpponentName string
}

var reportedAs = map[matches.Outcome]string{matches.Win: "a win", matches.Draw: "a draw", matches.Loss: "a loss"}

// friendlies lists those that would earn points and that nobody has confirmed,
// since a friendly never confirms itself.
func friendlies(r reach) ([]view.QueueItem, error) {
	var counting []string
	for i := range r.leagues {
		if worth := r.leagues[i].Settings.Extras.Friendlies; worth == scoring.CountBonuses || worth == scoring.CountFully {
			counting = append(counting, r.leagues[i].ID)
		}
	}
	nameOf := "(SELECT " + namesake.Shown(r.DB) + " FROM people JOIN players ON players.person_id = people.id WHERE players.id = friendlies."
	query := r.oldest("friendlies").Select("friendlies.*, "+nameOf+"player_id) AS name, "+nameOf+"opponent_id) AS opponent_name").
		Joins("JOIN leagues ON leagues.id = friendlies.league_id").
		Where("NOT confirmed AND leagues.id IN ?", counting).
		Where("(leagues.closed_at IS NOT NULL OR friendlies.created_at <= ?)", r.Now.Add(-friendlyPatience))
	return itemsOf(query, func(f *friendlyRow) view.QueueItem {
		return view.QueueItem{
			Kind: view.QueueFriendly, ID: f.ID, League: f.LeagueID, Since: &f.CreatedAt, Title: f.Name + " v " + f.OpponentName,
			Detail: fmt.Sprintf("%s recorded %s, %d–%d, and %s has not confirmed it.", f.Name, reportedAs[f.Outcome], f.Score, f.OpponentScore, f.OpponentName),
		}
	})
}

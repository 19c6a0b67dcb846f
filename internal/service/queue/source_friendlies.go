package queue

import (
	"time"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// friendlyPatience is how long a friendly is left to its opponent.
const friendlyPatience = 48 * time.Hour

// earning starts a query on the matches that earn something. Any other friendly is left to its players.
func (r reach) earning() *gorm.DB {
	var counting []string
	for i := range r.leagues {
		if worth := r.leagues[i].Settings.Extras.Friendlies; worth == scoring.CountBonuses || worth == scoring.CountFully {
			counting = append(counting, r.leagues[i].ID)
		}
	}
	return model.WithFriendlies(r.oldest("matches")).Where(model.NotFriendly+" OR matches.league_id IN ?", counting)
}

// friendlies lists those that would earn points and that nobody has confirmed,
// since a friendly never confirms itself.
func friendlies(r reach) ([]view.QueueItem, error) {
	return r.matchItems(view.QueueFriendly, model.Friendlies(r.earning()).Where("status = ?", matches.Reported).
		Where(`(EXISTS (SELECT 1 FROM leagues WHERE leagues.id = matches.league_id AND closed_at IS NOT NULL)
			OR NOT EXISTS (SELECT 1 FROM reports WHERE reports.match_id = matches.id AND created_at > ?))`, r.Now.Add(-friendlyPatience)))
}

package mention

import (
	"time"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
)

// Description is a mention without its passages.
type Description struct {
	view.Mention
	Since time.Time
}

// Describe returns the mentions that query selects, oldest first.
func Describe(query *gorm.DB) ([]Description, error) {
	var rows []struct {
		model.Mention
		Round, TableNumber, Photos int
		Name                       string
		Friendly                   bool
	}
	err := query.Table("mentions").
		Select("mentions.*, matches.round, matches.table_number, matches.friendly, " + namesake.Shown(query) + " AS name, (SELECT COUNT(*) FROM photos WHERE photos.match_id = mentions.match_id) AS photos").
		Joins("LEFT JOIN matches ON matches.id = mentions.match_id").
		Joins("LEFT JOIN players ON players.id = mentions.player_id").Joins("LEFT JOIN people ON people.id = players.person_id").
		Order("mentions.seq").Find(&rows).Error
	described := make([]Description, len(rows))
	for i, row := range rows {
		about := "The store's cards, contacts and history"
		switch {
		case row.MatchID != nil:
			about = view.Match{Round: row.Round, Table: row.TableNumber, Friendly: row.Friendly}.Place()
		case row.PlayerID != nil:
			about = "The army lists of " + row.Name
		case row.LeagueID != nil:
			about = "The league's own texts"
		}
		described[i] = Description{Since: row.CreatedAt, Mention: view.Mention{
			ID: row.ID, Store: row.StoreID, League: model.ID(row.LeagueID), Match: model.ID(row.MatchID), About: about,
			Words: append([]string{}, row.Words...), Hidden: row.Hidden, Passages: []view.Passage{}, Photos: row.Photos,
		}}
	}
	return described, err
}

package mention

import (
	"database/sql"
	"errors"
	"maps"
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
)

// Find creates a mention, for staff to review, of each text in the person's store that holds one of the words, and
// of each of the person's games that has photos. Call it once the person's own texts are gone.
func Find(tx *database.Tx, person *model.Person, words Words) error {
	found := map[string]Words{}
	for _, k := range []kind{games, lists, leagues, stores} {
		for _, p := range k.places {
			if err := p.search(tx, k, person.StoreID, words, found); err != nil {
				return err
			}
		}
	}
	var own, faced, pictured []string
	played := model.SeatsOf(tx.DB, tx.Model(&model.Player{}).Select("id").Where("person_id = ?", person.ID)).Select("match_id")
	err := errors.Join(
		model.WithFriendlies(tx.DB).Model(&model.Match{}).Where("id IN (?)", played).Pluck("id", &own).Error,
		tx.Model(&model.Seat{}).Where("match_id IN (?)", played).Pluck("player_id", &faced).Error,
		tx.Model(&model.Photo{}).Where("match_id IN (?)", played).Pluck("match_id", &pictured).Error,
	)
	if err != nil {
		return err
	}
	for _, matchID := range pictured {
		found[matchID] = found[matchID].With(nil)
	}
	for _, subjectID := range slices.Sorted(maps.Keys(found)) {
		hidden := len(found[subjectID]) > 0 && (slices.Contains(own, subjectID) || slices.Contains(faced, subjectID))
		if err := raise(tx, person.StoreID, subjectID, found[subjectID], hidden); err != nil {
			return err
		}
	}
	return nil
}

// search looks for the words in this column, and adds those that it finds to found,
// under the game, player, league or store that the row belongs to.
func (p *place) search(tx *database.Tx, k kind, storeID string, words Words, found map[string]Words) error {
	return p.each(p.rows(tx, k.all, storeID, ""), func(c cell) error {
		held, err := p.form.holds(words, c.content)
		if len(held) > 0 {
			found[c.subject] = found[c.subject].With(held)
		}
		return err
	})
}

// holds returns those of the words that a cell of this form has.
func (f form) holds(words Words, content string) (held Words, err error) {
	if !f.json {
		return words.In(content), nil
	}
	// A log names the same few units again and again.
	seen := map[string]bool{}
	_, err = RewordJSON(content, func(_, text string) string {
		if !seen[text] {
			seen[text], held = true, append(held, words.In(text)...)
		}
		return text
	})
	return held, err
}

// raise stores a mention for a game, player, league or store, or adds
// the words to one that an earlier erasure left.
func raise(tx *database.Tx, storeID, subjectID string, words Words, hidden bool) error {
	m := model.Mention{ID: model.MentionID(subjectID), StoreID: storeID, CreatedAt: tx.Now}
	err := tx.Raw(`SELECT league_id, id AS match_id, NULL AS player_id FROM matches WHERE id = @id
		UNION ALL SELECT league_id, NULL, id FROM players WHERE id = @id
		UNION ALL SELECT id, NULL, NULL FROM leagues WHERE id = @id`, map[string]any{"id": subjectID}).Row().Scan(&m.LeagueID, &m.MatchID, &m.PlayerID)
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return err
	}
	var earlier model.Mention
	if err := tx.Where("id = ?", m.ID).Find(&earlier).Error; err != nil {
		return err
	}
	m.Words, m.Hidden = append(Words{}, words.With(earlier.Words)...), hidden || earlier.Hidden
	return tx.Clauses(clause.OnConflict{Columns: []clause.Column{{Name: "id"}}, DoUpdates: clause.AssignmentColumns([]string{"words", "hidden"})}).Create(&m).Error
}

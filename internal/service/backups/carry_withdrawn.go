package backups

import (
	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
)

// removeTakenDown removes the photos or notes that were taken down after the backup. One stays if
// its whole match has gone since, because the restore may be meant to bring that back.
func (c *carrier) removeTakenDown(table string) {
	stillShown, stillPlayed := idsOf(c, c.from.Table(table)), idsOf(c, c.from.Table("matches"))
	for _, row := range rowsOf[struct{ ID, MatchID string }](c, c.to.Table(table).Select("id", "match_id")) {
		if stillPlayed[row.MatchID] && !stillShown[row.ID] {
			c.do(func() error { return c.to.Exec("DELETE FROM "+table+" WHERE id = ?", row.ID).Error })
		}
	}
}

// removeStories empties those that were taken down after the backup, in their authors' reports too.
func (c *carrier) removeStories() {
	for _, removed := range rowsOf[model.Story](c, c.from.Where("markdown = ''")) {
		byAuthor := c.to.Where("match_id = ? AND COALESCE(player_id, '') = ?", removed.MatchID, model.ID(removed.PlayerID)).Session(&gorm.Session{})
		c.do(func() error { return byAuthor.Model(&model.Story{}).Update("markdown", "").Error })
		c.do(func() error { return model.ClearStories(byAuthor) })
	}
}

// carryContacts makes each person's contact the one that they last shared, or none.
func (c *carrier) carryContacts() {
	replace(c, c.to.Where("TRUE"), "person_id", func(shared model.Contact) []string { return []string{shared.PersonID} })
}

func idsOf(c *carrier, table *gorm.DB) map[string]bool {
	found := map[string]bool{}
	for _, id := range rowsOf[string](c, table.Select("id")) {
		found[id] = true
	}
	return found
}

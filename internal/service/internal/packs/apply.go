package packs

import (
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
)

// Apply carries out a plan that was made in the same transaction, with the store's row locked.
func (p *Plan) Apply(tx *database.Tx, actor auth.Actor) (err error) {
	defer fault.Step(&err, "store the file's cards")
	var history []model.AuditEntry
	note := func(action audit.Action, subjectID, detail string) {
		history = append(history, model.AuditEntry{
			StoreID: p.owner.StoreID, AccountID: model.Ref(actor.Account), PersonID: model.Ref(p.owner.PersonID),
			Action: action.Name, SubjectID: subjectID, Detail: detail, CreatedAt: tx.Now,
		})
	}
	for some := range slices.Chunk(p.superseded, model.IDsPerQuery) {
		if err := tx.Where("id IN ?", some).Delete(&model.Card{}).Error; err != nil {
			return err
		}
	}
	for i := range p.Changed {
		c := &p.Changed[i]
		if err := tx.Model(c).Select("ruleset", "faction", "unit", "approved", "questions", "source").Updates(c).Error; err != nil {
			return err
		}
		note(audit.CardUpdated, c.ID, "")
	}
	if len(p.Added) > 0 {
		if err := p.insert(tx); err != nil {
			return err
		}
		note(audit.CardImported, p.Added[0].ID, "")
	}
	for _, e := range p.Explained {
		if err := Explain(tx, e); err != nil {
			return err
		}
		note(audit.SkillExplained, e.StoreID, e.Name+" in "+e.Ruleset)
	}
	return model.Insert(tx.DB, history)
}

func (p *Plan) insert(tx *database.Tx) error {
	for i := range p.Added {
		p.Added[i].CreatedAt = tx.Now
	}
	if err := model.Insert(tx.DB, p.Added); err != nil {
		return err
	}
	return p.owner.CheckRoom(tx)
}

// Explain stores an explanation, in place of any of its name.
func Explain(tx *database.Tx, e model.Explanation) error {
	return tx.Clauses(clause.OnConflict{
		Columns:   []clause.Column{{Name: "store_id"}, {Name: "ruleset"}, {Name: "name"}},
		DoUpdates: clause.AssignmentColumns([]string{"definition"}),
	}).Create(&e).Error
}

// Warnings say where the file and the store disagree, and what comes of that.
func (p *Plan) Warnings() []string {
	warnings := []string{}
	warn := func(sentence string, names []string) {
		const most = 10
		if len(names) > most {
			names = append(names[:most:most], fmt.Sprint("and ", len(names)-most, " more"))
		}
		if len(names) > 0 {
			warnings = append(warnings, sentence+": "+strings.Join(names, ", ")+".")
		}
	}
	if p.replace {
		warn("The file's cards replace the store's", p.DifferingCards)
		warn("The file's explanations replace the store's", p.DifferingSkills)
	} else {
		warn("These cards differ from the file's. The store keeps its own version, and a new one waits for review beside it", p.DifferingCards)
		warn("The store explains these skills otherwise, and its explanations stand", p.DifferingSkills)
	}
	warn("Only staff can import the file's explanations, so these skills go unchecked", p.unexplained)
	return warnings
}

package cards

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// AbilityKey names a skill or trait in one ruleset of a store's library. The name may be spelt as a card prints it.
type AbilityKey struct {
	Store, Ruleset, Name string
}

// ExplanationInput says what a skill or trait does, in the words of its ruleset's vocabulary.
type ExplanationInput struct {
	Effects []string `json:"effects" doc:"What it does. At least one."`
	When    []string `json:"when,omitempty" doc:"Conditions that must all hold."`
	Use     string   `json:"use,omitempty" doc:"chosen if the player may go without it, or once for once a game. If absent, it always applies."`
	Shared  string   `json:"shared,omitempty" doc:"unit if a hero and its squad share it, or side if any friend may use it."`
}

// Explanations lists a store's explanations for a ruleset, by name, to those who may read its cards.
func (s *Service) Explanations(ctx context.Context, actor auth.Actor, storeID, ruleset string) (view.Page[view.Explanation], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (page view.Page[view.Explanation], err error) {
		if _, err := open(tx, actor, storeID); err != nil {
			return page, err
		}
		if err := checkRuleset(ruleset); err != nil {
			return page, err
		}
		all, err := explained.Load(tx, storeID, ruleset)
		page.Items = []view.Explanation{}
		for _, name := range slices.Sorted(maps.Keys(all.ByName)) {
			page.Items = append(page.Items, showExplanation(ruleset, all.ByName[name]))
		}
		return page, err
	})
}

// Explain lets staff say, or say afresh, what a name that the ruleset does not know does.
// Reports are judged with it from then on, and no stored verdict changes.
func (s *Service) Explain(ctx context.Context, actor auth.Actor, key AbilityKey, in ExplanationInput) (view.Explanation, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.Explanation, err error) {
		if _, err := openToStaff(tx, actor, key.Store); err != nil {
			return none, err
		}
		definition, err := in.define(key)
		if err != nil {
			return none, err
		}
		var others int64
		if err := key.inRuleset(tx).Where("name <> ?", definition.Name).Count(&others).Error; err != nil {
			return none, fmt.Errorf("count the explanations: %w", err)
		}
		if others >= packs.MaxExplanations {
			return none, packs.ErrTooManyExplanations
		}
		if err := packs.Explain(tx, model.Explanation{StoreID: key.Store, Ruleset: key.Ruleset, Name: definition.Name, Definition: definition}); err != nil {
			return none, fmt.Errorf("store the explanation: %w", err)
		}
		return showExplanation(key.Ruleset, definition), key.audit(tx, actor, audit.SkillExplained)
	})
}

// RemoveExplanation lets staff make a name unknown again. No stored verdict changes.
func (s *Service) RemoveExplanation(ctx context.Context, actor auth.Actor, key AbilityKey) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.Done, err error) {
		if _, err := openToStaff(tx, actor, key.Store); err != nil {
			return none, err
		}
		if err := checkRuleset(key.Ruleset); err != nil {
			return none, err
		}
		removed := key.inRuleset(tx).Where("name = ?", card.AbilityName(key.Name)).Delete(&model.Explanation{})
		switch {
		case removed.Error != nil:
			return none, fmt.Errorf("remove the explanation: %w", removed.Error)
		case removed.RowsAffected == 0:
			return none, fault.NotFound("explanation")
		}
		return none, key.audit(tx, actor, audit.SkillExplanationRemoved)
	})
}

func (in ExplanationInput) define(key AbilityKey) (card.Ability, error) {
	definition := card.Ability{Name: card.AbilityName(key.Name), Effects: in.Effects, When: in.When, Use: in.Use, Shared: in.Shared}
	if err := checkRuleset(key.Ruleset); err != nil {
		return definition, err
	}
	switch {
	case definition.Name == "" || len(definition.Name) > validate.MaxName:
		return definition, fault.Invalid("name", "Give the name as a card prints it, in at most %d letters.", validate.MaxName)
	case !explained.Needed(key.Ruleset, definition.Name):
		return definition, fault.Invalid("name", "Muster already knows %q in this ruleset, so it cannot be explained another way.", definition.Name)
	}
	err := rules.CheckAbility(key.Ruleset, definition)
	if bad, ok := errors.AsType[*battle.InputError](err); ok {
		err = fault.Invalid(bad.Path, "%s", bad.Message)
	}
	return definition, err
}

func (key AbilityKey) inRuleset(tx *database.Tx) *gorm.DB {
	return tx.Model(&model.Explanation{}).Where("store_id = ? AND ruleset = ?", key.Store, key.Ruleset)
}

func (key AbilityKey) audit(tx *database.Tx, actor auth.Actor, action audit.Action) error {
	return tx.Create(&model.AuditEntry{
		StoreID: key.Store, AccountID: model.Ref(actor.Account), Action: action.Name, SubjectID: key.Store,
		Detail: card.AbilityName(key.Name) + " in " + key.Ruleset, CreatedAt: tx.Now,
	}).Error
}

func showExplanation(ruleset string, definition card.Ability) view.Explanation {
	return view.Explanation{Ability: definition, Ruleset: ruleset, Summary: rules.DescribeAbility(definition)}
}

// Package explained reads a store's explanations of skills and traits, for whatever
// puts the store's cards to the rules engine.
package explained

import (
	"fmt"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// Abilities are a store's explanations for one ruleset.
type Abilities struct {
	ruleset string
	// ByName is keyed as card.AbilityName spells a name.
	ByName map[string]card.Ability
}

// Load reads a store's explanations for one ruleset.
func Load(tx *database.Tx, storeID, ruleset string) (_ Abilities, err error) {
	defer fault.Step(&err, "load the skills' explanations")
	var rows []model.Explanation
	if err := tx.Where("store_id = ? AND ruleset = ?", storeID, ruleset).Find(&rows).Error; err != nil {
		return Abilities{}, fmt.Errorf("load the store's explanations: %w", err)
	}
	all := Abilities{ruleset: ruleset, ByName: make(map[string]card.Ability, len(rows))}
	for _, row := range rows {
		all.ByName[row.Name] = row.Definition
	}
	return all, nil
}

// UsedBy returns the explanations that the cards need, sorted by name. It
// leaves out any for a name that the ruleset itself now defines.
func (a Abilities) UsedBy(units ...card.Unit) (used []card.Ability) {
	if len(a.ByName) == 0 {
		return nil
	}
	for _, name := range a.unknownToRuleset(units) {
		if definition, ok := a.ByName[name]; ok {
			used = append(used, definition)
		}
	}
	return used
}

// Apply replaces whatever a log explains with those that its cards use.
func (a Abilities) Apply(log *battle.Log) {
	var units []card.Unit
	for i := 0; i < len(log.Sides) && len(a.ByName) > 0; i++ {
		units = append(units, log.Sides[i].Units...)
	}
	log.Abilities = a.UsedBy(units...)
}

// Unknown returns, in order, the cards' skills and traits that neither the ruleset nor the store explains.
func (a Abilities) Unknown(units ...card.Unit) []string {
	unknown := []string{}
	for _, name := range a.unknownToRuleset(units) {
		if _, ok := a.ByName[name]; !ok {
			unknown = append(unknown, name)
		}
	}
	return unknown
}

func (a Abilities) unknownToRuleset(units []card.Unit) []string {
	names, _ := rules.UnknownAbilities(a.ruleset, units) // a stored ruleset is known, or has no cards
	return names
}

// None is the explanations of cards that are in no store.
func None(ruleset string) Abilities { return Abilities{ruleset: ruleset} }

// Needed reports whether a name is one that a store may explain, since the ruleset does not know it.
func Needed(ruleset, name string) bool {
	return len(None(ruleset).Unknown(card.Unit{Skills: []string{name}})) > 0
}

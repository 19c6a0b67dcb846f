package rules

import (
	"slices"

	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/rules/internal/army"
)

// UnknownAbilities lists, in order, the skills and traits of the units that a
// ruleset cannot check. The error is a [*battle.InputError], for an unknown ruleset.
func UnknownAbilities(ruleset string, units []card.Unit) ([]string, error) {
	book, err := findRulebook(ruleset)
	if err != nil {
		return nil, err
	}
	var names []string
	for i := range units {
		names = append(names, units[i].Skills...)
		for _, weapon := range units[i].Weapons {
			names = append(names, weapon.Traits...)
		}
	}
	unknown := slices.DeleteFunc(army.NewAbilities(names), book.Abilities.Has)
	slices.Sort(unknown)
	return slices.Compact(unknown), nil
}

package army

import (
	"slices"

	"github.com/muster/muster/rules/battle"
)

// eventFields lists what each type of event may state besides its type and
// text. A field anywhere else would be silently ignored, so it is refused.
var eventFields = map[battle.EventType][]string{
	battle.EventInitiative: {"rolls", "order", "phone_rolled"},
	battle.EventOrder:      {"unit", "kind"},
	battle.EventActivate:   {"unit", "roll", "flees", "phone_rolled"},
	battle.EventMove:       {"unit", "distance", "reaction", "uses", "positions"},
	battle.EventAttack: {
		"unit", "target", "distance", "cover", "sustained", "continues", "retaliation",
		"reaction", "uses", "target_before", "shots", "armor_roll", "death_roll", "damage", "wounds",
		"removed", "in_sight", "in_cover", "under_template", "phone_rolled",
	},
	battle.EventAction: {"unit", "name", "target", "roll", "reaction", "uses", "damage", "wounds", "positions", "phone_rolled"},
	battle.EventLeave:  {"unit"},
	battle.EventEffect: {"unit", "damage", "wounds", "suppression", "on_table", "positions", "removed"},
	battle.EventNote:   {"unit", "side"},
	battle.EventScore:  {"unit", "side", "points"},
}

func checkFields(e *battle.Event) *battle.InputError {
	allowed, ok := eventFields[e.Type]
	if !ok {
		var types []string
		for t := range eventFields {
			types = append(types, string(t))
		}
		slices.Sort(types)
		return Unknown("type", "event type", string(e.Type), types)
	}
	for _, field := range [...]struct {
		name   string
		stated bool
	}{
		{"unit", e.Unit != ""}, {"rolls", len(e.Rolls) > 0}, {"order", len(e.Order) > 0}, {"kind", e.Kind != ""},
		{"roll", e.Roll != nil}, {"flees", e.Flees}, {"name", e.Name != ""}, {"target", e.Target != ""},
		{"distance", e.Distance != nil}, {"cover", e.Cover != ""}, {"sustained", e.Sustained}, {"continues", e.Continues},
		{"retaliation", e.Retaliation}, {"reaction", e.Reaction != nil}, {"uses", len(e.Uses) > 0},
		{"target_before", e.TargetBefore != nil}, {"shots", len(e.Shots) > 0}, {"armor_roll", e.ArmorRoll != nil},
		{"damage", e.Damage != nil}, {"suppression", e.Suppression != nil}, {"on_table", e.OnTable != nil},
		{"side", e.Side != ""}, {"points", e.Points != nil}, {"positions", len(e.Positions) > 0}, {"removed", len(e.Removed) > 0},
		{"in_sight", e.InSight != nil}, {"in_cover", e.InCover != nil}, {"under_template", len(e.UnderTemplate) > 0},
		{"death_roll", e.DeathRoll != nil}, {"wounds", len(e.Wounds) > 0}, {"phone_rolled", e.PhoneRolled},
	} {
		if field.stated && !slices.Contains(allowed, field.name) {
			return refuse(field.name, "an event of type %q has no %q", e.Type, field.name)
		}
	}
	return nil
}

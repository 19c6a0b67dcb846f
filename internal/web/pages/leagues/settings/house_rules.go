package settings

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// optionsFor is the field that says which game's options the form was drawn with.
const optionsFor = "options_for"

// off is the value of a choice that turns a rule off.
const off = "off"

// choice is a house rule that is picked from a list. The empty value leaves it unset.
type choice struct {
	option, label string
	values        []form.Option
	get           func(battle.Options) string
	set           func(*battle.Options, string)
}

var choices = []choice{
	{
		option: "saves_cancel", label: "Cover and armour cancel",
		values: []form.Option{
			{Label: "Either reading"},
			{Value: string(battle.CancelDamage), Label: "Points of damage"}, {Value: string(battle.CancelHits), Label: "Whole hits"},
		},
		get: func(o battle.Options) string { return string(o.SavesCancel) },
		set: func(o *battle.Options, value string) { o.SavesCancel = battle.SavesCancel(value) },
	},
	{
		option: "suppress_on", label: "Infantry is suppressed by",
		values: []form.Option{
			{Label: "Any reading"}, {Value: string(battle.SuppressOnHit), Label: "A hit"},
			{Value: string(battle.SuppressOnDamage), Label: "Damage"}, {Value: string(battle.SuppressOnAttack), Label: "Any attack"},
		},
		get: func(o battle.Options) string { return string(o.SuppressOn) },
		set: func(o *battle.Options, value string) { o.SuppressOn = battle.SuppressOn(value) },
	},
	{
		option: "measure", label: "Distances are measured in",
		values: []form.Option{
			{Label: "Squares, with a warning for inches"}, {Value: string(battle.Squares), Label: "Squares"}, {Value: string(battle.Inches), Label: "Inches, 4 to a square"},
		},
		get: func(o battle.Options) string { return string(o.Measure) },
		set: func(o *battle.Options, value string) { o.Measure = battle.Measure(value) },
	},
	{
		option: "activation_rolls", label: "Activation rolls", values: onOrOff,
		get: func(o battle.Options) string { return offIf(o.ActivationRolls != nil && !o.ActivationRolls.All) },
		set: func(o *battle.Options, value string) {
			if value == off {
				o.ActivationRolls = &battle.SideChoice{}
			}
		},
	},
	{
		option: "armor_saves", label: "Armour saves", values: onOrOff,
		get: func(o battle.Options) string { return offIf(o.ArmorSaves != nil && !*o.ArmorSaves) },
		set: func(o *battle.Options, value string) {
			if value == off {
				o.ArmorSaves = new(false)
			}
		},
	},
}

var onOrOff = []form.Option{{Label: "Rolled"}, {Value: off, Label: "Not rolled"}}

func offIf(turnedOff bool) string {
	if turnedOff {
		return off
	}
	return ""
}

func choicesOf(ruleset rules.Ruleset) []choice {
	return slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return !slices.Contains(ruleset.Options, c.option) })
}

func fillHouseRules(f *form.Form, l view.LeagueSummary) {
	for _, c := range choices {
		f.Set("options."+c.option, c.get(l.Options))
	}
	f.Set("options.warn", l.Options.Warn...)
	f.Set(strictnessField, strictnessOf(l))
	if l.Options.MaxRounds > 0 {
		f.SetInt("options.max_rounds", &l.Options.MaxRounds)
	}
	f.SetChecked("staff_settle_held", l.StaffSettleHeld)
}

// readHouseRules leaves out the options that belong to a game other than the one chosen.
func readHouseRules(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	in.StaffSettleHeld = new(f.Checked("staff_settle_held"))
	in.Options = &battle.Options{MaxRounds: f.IntOr("options.max_rounds", 0)}
	game := cmp.Or(f.Text("ruleset"), l.Ruleset)
	if game != cmp.Or(f.Text(optionsFor), l.Ruleset) {
		in.Options.Warn = warnings(f.Text(strictnessField), rules.RulesetOf(game))
		return
	}
	in.Options.Score = l.Options.Score
	in.Options.Warn = readWarnings(f, l, rules.RulesetOf(game))
	for _, c := range choices {
		c.set(in.Options, f.Text("options."+c.option))
	}
}

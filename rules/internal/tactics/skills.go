package tactics

import (
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/combat"
	"github.com/muster/muster/rules/internal/referee"
)

// The skills and traits that bear on a turn.
const (
	advancedReactiveFire = "advanced_reactive_fire"
	agile                = "agile"
	assault              = "assault"
	fast                 = "fast"
	reload               = "reload"
)

// TurnAbilities are the skills and traits that [Turns], [Pace] and [Unloads] know.
var TurnAbilities = army.Abilities{advancedReactiveFire, agile, assault, fast, reload}

// onceAGame pairs each such skill with the rule that a second use breaks.
var onceAGame = [...]struct {
	skill, rule string
	on          battle.EventType
}{
	{assault, referee.MoveDistance, battle.EventMove},
	{"berserk", referee.AttackReroll, battle.EventAttack},
	{"all_in_one", referee.AttackDice, battle.EventAttack},
}

// holders counts the members of a group that have an ability, themselves or on a weapon.
func holders(unit *army.Unit, ability string) (n int) {
	for _, member := range unit.Group {
		if member.Abilities.Has(ability) || slices.ContainsFunc(member.Arms, func(w army.Weapon) bool { return w.Abilities.Has(ability) }) {
			n++
		}
	}
	return n
}

func uses(e *battle.Event, skill string) bool {
	return len(e.Uses) > 0 && army.NewAbilities(e.Uses).Has(skill)
}

// spends reports whether an event uses up a skill. A re-roll that nothing else
// allows uses berserk, whether or not the log says so.
func (t *Turns) spends(unit *army.Unit, e *battle.Event, i int) bool {
	skill := onceAGame[i].skill
	switch {
	case e.Type != onceAGame[i].on, t.Continues(e) && t.state(unit).usedInAction[i]:
		return false
	case uses(e, skill):
		return holders(unit, skill) > 0
	case skill != "berserk" || holders(unit, skill) == 0:
		return false
	}
	allowed := min(holders(unit, "reroll_misses"), 1)
	if t.Sustained(e) {
		allowed++
	}
	return slices.ContainsFunc(e.Shots, func(s battle.Shot) bool { return rolled(s.Reroll)+rolled(s.SkillReroll) > allowed })
}

func rolled(roll *battle.Roll) int {
	if roll == nil {
		return 0
	}
	return min(roll.Dice, 1)
}

func (t *Turns) skillSpent(unit *army.Unit, e *battle.Event) *referee.Breach {
	for i, once := range onceAGame {
		if used := t.state(unit).used[i]; used > 0 && t.spends(unit, e, i) && used >= holders(unit, once.skill) {
			return &referee.Breach{
				Rule: once.rule, Grade: referee.Summarised, Doubt: t.Doubt(unit), Expected: "once a game", Reported: "again",
				Message: fmt.Sprintf("%s may use %s once a game, and already has.", unit.Label(), once.skill),
			}
		}
	}
	return nil
}

func (t *Turns) spendSkills(unit *army.Unit, e *battle.Event) {
	state := t.state(unit)
	if !t.Continues(e) {
		clear(state.usedInAction[:])
	}
	for i := range onceAGame {
		if t.spends(unit, e, i) {
			state.used[i]++
			state.usedInAction[i] = true
		}
	}
}

// Agile reports whether a unit moves as an agile one.
func Agile(unit *army.Unit) bool { return holders(unit, agile) > 0 }

// Pace is how far a move goes, for a unit with so many move points of one square each.
func Pace(unit *army.Unit, points float64, e *battle.Event) referee.Pace {
	pace := referee.Pace{Length: points}
	if holders(unit, fast) > 0 {
		pace.Bonus, pace.Skill, pace.Grade = 1, "fast, which adds one square to an activation", referee.Summarised
	}
	switch {
	case holders(unit, assault) == 0:
	case uses(e, assault):
		pace.Length, pace.Skill, pace.Grade = 2*points, "assault, which doubles the move", referee.Summarised
	case pace.Skill == "":
		pace.Skill = "no assault, as the move does not say that it uses it"
	}
	return pace
}

// Unloads reports whether a weapon needs a reload once it has fired.
func Unloads(arm *combat.Arm, _ *battle.Event) bool {
	w := arm.Weapon
	return w.Abilities.Has(reload) || w.Owner.Abilities.Has(reload) && len(w.Owner.Arms) == 1
}

package retell

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// teller puts the events of one log into words, in order.
type teller struct {
	units, sides map[string]string
	round        int
	// measure is the ruleset's unit of distance. limits is set where distances were not measured.
	measure string
	limits  bool
}

var measures = sync.OnceValue(func() map[string]string {
	byRuleset := map[string]string{}
	for _, ruleset := range rules.Rulesets() {
		byRuleset[ruleset.ID] = ruleset.Measure
	}
	return byRuleset
})

// Length words a distance in a ruleset's measure, such as "inches".
func Length(distance float64, measure string) string {
	switch {
	case measure == "inches":
		return fmt.Sprintf("%g″", distance)
	case distance == 1:
		measure = strings.TrimSuffix(measure, "s")
	}
	return strings.TrimSpace(fmt.Sprintf("%g %s", distance, measure))
}

func newTeller(log *battle.Log, seats []view.Seat) *teller {
	t := &teller{units: map[string]string{}, sides: map[string]string{}, measure: measures()[log.Ruleset], limits: log.Distances == battle.Limits}
	for _, seat := range seats {
		t.sides[seat.Player] = seat.Name
	}
	for _, side := range log.Sides {
		for _, unit := range side.Units {
			t.units[unit.ID] = unit.Label()
		}
	}
	return t
}

// unit returns what a unit is called. A held log may name one that has no card.
func (t *teller) unit(id string) string { return cmp.Or(t.units[id], id) }

// distance words an event's, if it has one, after the words that suit a measurement or a limit.
func (t *teller) distance(e *battle.Event, measured, limit string) string {
	switch {
	case e.Distance == nil:
		return ""
	case t.limits:
		return limit + Length(*e.Distance, t.measure)
	}
	return measured + Length(*e.Distance, t.measure)
}

// clauses are the parts of one sentence.
type clauses []string

func (c *clauses) add(format string, args ...any) { *c = append(*c, fmt.Sprintf(format, args...)) }

func (c *clauses) roll(r *battle.Roll, one, many string) {
	if r != nil {
		c.add("%s on %s", ui.Count(r.Successes, one, many), ui.Count(r.Dice, "die", "dice"))
	}
}

// tell gives what happened, and then the details. A note has only the players' own words.
func (t *teller) tell(e *battle.Event) (says clauses) {
	switch unit := t.unit(e.Unit); e.Type {
	case battle.EventInitiative:
		says = t.initiative(e)
	case battle.EventOrder:
		says.add("%s was ordered to %s", unit, map[bool]string{true: "regroup", false: "act"}[e.Kind == battle.OrderRegroup])
	case battle.EventActivate:
		says.add("%s activated", unit)
		says.roll(e.Roll, "success", "successes")
		if e.Flees {
			says.add("and fled")
		}
	case battle.EventMove:
		says.add("%s moved%s%s", unit, t.distance(e, " ", " up to "), manner(e))
	case battle.EventAttack:
		says = t.attack(e)
	case battle.EventAction:
		says.add("%s spent an action: %s", unit, cmp.Or(e.Name, "other"))
	case battle.EventEffect:
		says.add("An effect on %s%s%s", cmp.Or(unit, "the game"), figure(", %+d damage", e.Damage), figure(", %+d suppression", e.Suppression))
	case battle.EventScore:
		says.add("%s scored%s", cmp.Or(t.sides[e.Side], "Somebody"), figure(" %d", e.Points))
	case battle.EventNote:
	default:
		says.add("%s: %s", cmp.Or(unit, "The table"), e.Type)
	}
	return says
}

func (t *teller) initiative(e *battle.Event) (says clauses) {
	t.round++
	says.add("Round %d", t.round)
	if len(e.Order) > 0 {
		says.add("%s first", t.sides[e.Order[0]])
	}
	return says
}

func (t *teller) attack(e *battle.Event) (says clauses) {
	cover := ""
	if e.Cover == battle.SoftCover || e.Cover == battle.HardCover {
		cover = fmt.Sprintf(" in %s cover", e.Cover)
	}
	says.add("%s attacked %s%s%s%s", t.unit(e.Unit), t.unit(e.Target), t.distance(e, " at ", " within "), cover, manner(e))
	if e.Reaction != nil {
		says.roll(e.Reaction.Roll, "success to react", "successes to react")
	}
	for _, shot := range e.Shots {
		says.roll(shot.Roll, "hit", "hits")
		says.roll(shot.Reroll, "re-rolled hit", "re-rolled hits")
		says.roll(shot.SkillReroll, "re-rolled hit", "re-rolled hits")
		for i := range shot.Extra {
			says.roll(&shot.Extra[i], "extra hit", "extra hits")
		}
		says.roll(shot.ArmorSave, "armour success", "armour successes")
		says.roll(shot.CoverSave, "cover save", "cover saves")
		says.roll(shot.ResilienceRoll, "wound shrugged off", "wounds shrugged off")
	}
	says.roll(e.ArmorRoll, "save", "saves")
	if e.Damage != nil {
		says.add("%d damage", *e.Damage)
	}
	return says
}

func manner(e *battle.Event) string {
	switch {
	case e.Reaction != nil:
		return " as a reaction"
	case e.Retaliation:
		return " in return"
	case e.Sustained:
		return " with sustained fire"
	}
	return ""
}

// figure formats a number that the log may have left out.
func figure(format string, n *int) string {
	if n == nil {
		return ""
	}
	return fmt.Sprintf(format, *n)
}

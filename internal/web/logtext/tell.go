package logtext

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// teller puts the events of one log into words, in order.
type teller struct {
	units, sides map[string]string
	round        int
	// joined has the unit that each hero began the game with.
	joined map[string]string
	// heroes are those still with each unit, and health is what the wounds in the log leave each card.
	heroes map[string][]string
	health map[string]int
	// measure is the game's unit of distance. limits is set where distances were not measured.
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

// Count words a number of things.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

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

func newTeller(log *battle.Log, names map[string]string) *teller {
	t := &teller{units: map[string]string{}, sides: names, joined: map[string]string{}, limits: log.Distances == battle.Limits}
	t.heroes, t.health = map[string][]string{}, map[string]int{}
	t.measure = cmp.Or(string(log.Options.Measure), measures()[log.Ruleset])
	for _, side := range log.Sides {
		for _, unit := range side.Units {
			t.units[unit.ID], t.joined[unit.ID] = unit.Label(), unit.Joined
			t.health[unit.ID], t.heroes[unit.Joined] = unit.Size()*unit.ModelHealth(), append(t.heroes[unit.Joined], unit.ID)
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
		c.add("%s on %s", Count(r.Successes, one, many), Count(r.Dice, "die", "dice"))
	}
}

// tell gives what happened, and then the details. A note has only the players' own words.
func (t *teller) tell(e *battle.Event) (says clauses) {
	switch unit := t.group(e.Unit); e.Type {
	case battle.EventInitiative:
		says = t.initiative(e)
	case battle.EventOrder:
		says.add("%s was ordered to %s", unit, map[bool]string{true: "regroup", false: "act"}[e.Kind == battle.OrderRegroup])
	case battle.EventActivate:
		says.add("%s activated%s", unit, using(e))
		says.roll(e.Roll, "success", "successes")
		if e.Flees {
			says.add("and fled")
		}
	case battle.EventMove:
		says.add("%s moved%s%s", unit, t.distance(e, " ", " up to "), manner(e)+using(e))
	case battle.EventAttack:
		says = t.attack(e)
	case battle.EventAction:
		says = t.action(e)
	case battle.EventLeave:
		says.add("%s left %s", unit, cmp.Or(t.unit(t.joined[e.Unit]), "their unit"))
	case battle.EventEffect:
		says.add("An effect on %s%s%s%s", cmp.Or(unit, "the game"), figure(", %+d damage", e.Damage), t.wounds(e), figure(", %+d suppression", e.Suppression))
		if e.OnTable != nil {
			says.add("%s the table", map[bool]string{true: "now on", false: "now off"}[*e.OnTable])
		}
	case battle.EventScore:
		says.add("%s scored%s", cmp.Or(t.sides[e.Side], "Somebody"), figure(" %d", e.Points))
	case battle.EventNote:
	default:
		says.add("%s: %s", cmp.Or(unit, "The table"), e.Type)
	}
	if e.PhoneRolled {
		says.add("rolled by the phone")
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

func (t *teller) parties(e *battle.Event) string {
	return t.group(e.Unit) + " attacked " + t.group(e.Target)
}

func (t *teller) attack(e *battle.Event) (says clauses) {
	cover := ""
	if e.Cover == battle.SoftCover || e.Cover == battle.HardCover {
		cover = fmt.Sprintf(" in %s cover", e.Cover)
	}
	says.add("%s%s%s%s", t.parties(e), t.distance(e, " at ", " within "), cover, manner(e)+using(e))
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
		says.roll(shot.SaveReroll, "save kept", "saves kept")
		says.roll(shot.ShieldRoll, "hit shielded", "hits shielded")
		says.roll(shot.ResilienceRoll, "wound shrugged off", "wounds shrugged off")
	}
	says.roll(e.ArmorRoll, "save", "saves")
	says.roll(e.DeathRoll, "success at cheating death", "successes at cheating death")
	if e.Damage != nil {
		says.add("%d damage%s", *e.Damage, t.wounds(e))
	}
	return says
}

// deeds word the actions that the rules engine offers. Those with a place for it name their target.
var deeds = map[string]string{
	"reload": "reloaded", "hit the dirt": "hit the dirt",
	"reactivate": "reactivated %s", "rearm": "rearmed %s", "heal": "healed %s", "repair": "repaired %s",
	"direct fire": "directed the fire of %s", "lead": "led an advance", "execute": "executed a soldier of %s",
}

func (t *teller) action(e *battle.Event) (says clauses) {
	deed, failed := deeds[strings.ToLower(e.Name)], e.Roll != nil && e.Roll.Successes == 0
	switch aimed := e.Target != ""; {
	case deed != "" && aimed == strings.Contains(deed, "%s") && !failed:
		deed = strings.Replace(deed, "%s", t.group(e.Target), 1)
	case deed != "" && aimed && failed:
		deed = fmt.Sprintf("failed to %s %s", e.Name, t.group(e.Target))
	case aimed:
		deed = fmt.Sprintf("spent an action on %s: %s", t.group(e.Target), cmp.Or(e.Name, "other"))
	default:
		deed = "spent an action: " + cmp.Or(e.Name, "other")
	}
	says.add("%s %s%s%s", t.group(e.Unit), deed, manner(e), using(e))
	says.roll(e.Roll, "success", "successes")
	switch {
	case e.Damage == nil:
	case *e.Damage < 0:
		says.add("%d health restored%s", -*e.Damage, t.wounds(e))
	default:
		says.add("%d damage%s", *e.Damage, t.wounds(e))
	}
	return says
}

// Skill puts the name of a skill or a trait into words.
func Skill(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Skills is Skill for several.
func Skills(names []string) string { return Skill(strings.Join(names, " and ")) }

func using(e *battle.Event) string {
	if len(e.Uses) == 0 {
		return ""
	}
	return " using " + Skills(e.Uses)
}

func manner(e *battle.Event) string {
	switch {
	case e.Reaction != nil:
		return " as a reaction"
	case e.Retaliation:
		return " in return"
	case e.Continues:
		return " in the same attack"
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

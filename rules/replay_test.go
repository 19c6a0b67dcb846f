package rules_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// game is a full log, written like a [scenario]. Red has the squads r1 and r2,
// and blue has b1 and b2: five models of class I2, worth 20 points, with a move of 2.
type game struct {
	name string
	// r1 and b1 are further fields of those cards, and red and blue further units.
	r1, b1, red, blue string
	// sides is further sides, and rest further fields of the log.
	sides, options, rest string
	// opening replaces the first event, an initiative that red wins with one order to blue's two.
	opening    string
	events     []string
	want, says string
}

const (
	warfareID   = "dust-warfare"
	tacticsID   = "dust-tactics"
	unleashedID = "dust-tactics-unleashed"
)

const kit = `weapons:[
	{id:'rifle', count:5, range:4, vs:{I2:'1/1'}}, {id:'knife', count:5, range:'C', vs:{I2:'1/1'}},
	{id:'rocket', range:4, ammo:3, vs:{I2:'2/1'}}, {id:'mortar', range:4, vs:{I2:'*/1'}},
	{id:'gun', range:4, vs:{I2:'1/1'}, traits:['reload']}, {id:'torch', range:1, ammo:2, vs:{I2:'1/1'}, traits:['flame']}]`

func patrol(id, more string) string {
	return fields("{id:'"+id+"', class:'I2', models:5, points:20, move:2", kit, more) + "}"
}

// captain is a hero with 3 health and worth 15 points, who has joined a squad.
func captain(squad string) string {
	return "{id:'captain', class:'I2', health:3, points:15, hero:true, joined:'" + squad + "'}"
}

func fields(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func event(kind, unit string, more ...string) string {
	return fields("{type:'"+kind+"', unit:'"+unit+"'", fields(more...)) + "}"
}

func initiative(red, blue string) string {
	return "{type:'initiative', rolls:{red:" + red + ", blue:" + blue + "}, order:['red','blue']}"
}

// Stand-ins for what each ruleset spells in its own way.
const (
	nextRound = "NEXT_ROUND"
	// readied is the roll, if any, that gives an unsuppressed squad two actions.
	readied = "readied:true"
	// unsaved is, inside a shot or after it, the saves that cancel nothing.
	lineUnsaved, unsaved = "line_unsaved:true", "unsaved:true"
)

func activate(unit string) string     { return event("activate", unit, readied) }
func rally(unit, roll string) string  { return event("activate", unit, "roll:"+roll) }
func order(unit string) string        { return event("order", unit) }
func effect(unit, what string) string { return event("effect", unit, what) }
func walk(unit string) string         { return move(unit, 1) }
func miss(unit, target string) string { return strike(unit, target, "rifle", "0of5", 0) }
func kill(unit, target string) string { return strike(unit, target, "rifle", "5of5", 5) }
func shoot(unit, target string, hits int) string {
	return strike(unit, target, "rifle", fmt.Sprint(hits, "of5"), hits)
}

func move(unit string, distance float64, more ...string) string {
	return event("move", unit, fmt.Sprint("distance:", distance), fields(more...))
}

// strike is an attack with one weapon. Further fields of the shot may follow its roll.
func strike(unit, target, weapon, roll string, damage int, more ...string) string {
	shot, saves := fields("{weapon:'"+weapon+"', roll:"+roll), ""
	if !strings.HasPrefix(roll, "0of") {
		saves = unsaved
		if weapon != "knife" {
			shot = fields(shot, lineUnsaved)
		}
	}
	return event("attack", unit, "target:'"+target+"', distance:1", "shots:["+shot+"}]", saves, fmt.Sprint("damage:", damage), fields(more...))
}

func (g game) scenario(ruleset string) scenario {
	round, roll, lineSave, save := initiative("1of3", "2of3"), "", "", ""
	switch ruleset {
	case warfareID:
		round, save = initiative("1of2", "2of2"), ", armor_roll:0of2"
	case unleashedID:
		roll, lineSave = ", roll:1of3", ", armor_save:0of4"
	}
	events := strings.NewReplacer(nextRound, round, ", "+readied, roll, ", "+lineUnsaved, lineSave, ", "+unsaved, save).
		Replace(fields(cmp.Or(g.opening, nextRound), fields(slices.Clone(g.events)...)))
	sides := fields(
		"{id:'red', units:["+fields(patrol("r1", g.r1), patrol("r2", ""), g.red)+"]}",
		"{id:'blue', units:["+fields(patrol("b1", g.b1), patrol("b2", ""), g.blue)+"]}", g.sides)
	return scenario{
		name: ruleset + "/" + g.name, armies: "full", want: g.want, says: g.says,
		rest: fields("ruleset:'"+ruleset+"', options:{"+g.options+"}, sides:["+sides+"], events:["+events+"]", g.rest),
	}
}

// replay plays the games under each of the rulesets.
func replay(t *testing.T, games []game, rulesets ...string) {
	t.Helper()
	for _, ruleset := range rulesets {
		for _, g := range games {
			play(t, []scenario{g.scenario(ruleset)})
		}
	}
}

func events(list ...string) []string { return list }

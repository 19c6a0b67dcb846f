package play

import (
	"fmt"
	"maps"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// mostUnits bounds a picked army, far above any real one.
const mostUnits = 40

// extendedLog is the version of a log that says how its dice were rolled, or that it has none.
const extendedLog = 2

// TrackingInput begins a tracked game.
type TrackingInput struct {
	Coverage   battle.Coverage   `json:"coverage" doc:"full to follow the whole game, or highlights for only its attacks."`
	WoundsOnly bool              `json:"wounds_only,omitempty" doc:"With highlights: the pages ask for wounds and score, and for no dice."`
	Picks      []CardPick        `json:"picks,omitempty" doc:"The units of each player who has no registered list."`
	Joins      map[string]string `json:"joins,omitempty" doc:"For heroes of registered lists, by unit id: the squad that each is with in this game, or the vehicle that they pilot."`
}

// CardPick puts a card of the store's library into a player's army.
type CardPick struct {
	Player string `json:"player"`
	Card   string `json:"card"`
	Count  int    `json:"count,omitempty" doc:"1 if absent."`
	Joins  string `json:"joins,omitempty" doc:"For a hero: the card of the squad that they are with, or of the vehicle that they pilot."`
}

var errHidden = fault.Conflict("list_hidden", "The army lists are still hidden. They are revealed once every player of the match has said that they are ready.")

// Setup is what a game can be started with.
type Setup struct {
	// Armies are in seat order.
	Armies []Army `json:"armies"`
	// Cards are those that an army can be picked from, by id.
	Cards map[string]card.Unit `json:"cards,omitempty"`
	// Abilities explain the skills and traits of them all.
	Abilities []card.Ability `json:"abilities,omitempty"`
}

// Army says where one seat's units come from. Without units of its own, they are picked.
type Army struct {
	Player string `json:"player"`
	// Hidden marks a list that is not revealed yet, so that the game cannot start.
	Hidden bool        `json:"hidden,omitempty"`
	Units  []card.Unit `json:"units,omitempty"`
}

func (a Army) mustPick() bool { return !a.Hidden && len(a.Units) == 0 }

func (g *Game) start(in TrackingInput) error {
	if g.Started() {
		return fault.Conflict("tracker_started", "This game has been started. Discard it first to start again.")
	}
	if g.Setup == nil || len(g.Setup.Armies) != len(g.Seats) {
		return fault.Invalid("start", "There is no army to start with for each player.")
	}
	if slices.ContainsFunc(g.Setup.Armies, func(army Army) bool { return army.Hidden }) {
		return errHidden
	}
	m := muster{cards: g.Setup.Cards, ids: map[string]bool{}}
	if in.Coverage != battle.Full && in.Coverage != battle.Highlights {
		m.fail("start.coverage", "Choose full, for the whole game, or highlights, for only its attacks.")
	}
	if in.WoundsOnly && in.Coverage == battle.Full {
		m.fail("start.wounds_only", "A game of wounds and score has no turns, so its coverage is highlights.")
	}
	for i, pick := range in.Picks {
		if !slices.ContainsFunc(g.Setup.Armies, func(army Army) bool { return army.Player == pick.Player && army.mustPick() }) {
			m.fail(pickField(i, "player"), "Units are picked only for a player of this match who has no registered list.")
		}
	}
	for _, army := range g.Setup.Armies {
		for _, unit := range army.Units {
			m.ids[unit.ID] = true
		}
	}
	joins := maps.Clone(in.Joins)
	for i, army := range g.Setup.Armies {
		side := battle.Side{ID: army.Player, Units: slices.Clone(army.Units)}
		if army.mustPick() {
			side.Units = m.army(g.Seats[i], in.Picks)
		} else {
			m.join(side.Units, joins)
		}
		ownWeapons(side.Units)
		g.Log.Sides = append(g.Log.Sides, side)
	}
	for _, hero := range slices.Sorted(maps.Keys(joins)) {
		m.fail("start.joins", "No registered list of this match has a hero %.40q.", hero)
	}
	g.Log.Coverage, g.Log.Distances = in.Coverage, battle.Limits
	if in.WoundsOnly {
		g.Log.WoundsOnly, g.Log.Version = true, extendedLog
	}
	tellApart(g.Log.Sides)
	g.Log.Abilities, g.Setup = g.Setup.Abilities, nil
	if len(m.problems) > 0 {
		return fault.InvalidFields(m.problems...)
	}
	return nil
}

func pickField(i int, name string) string { return fmt.Sprintf("start.picks[%d].%s", i, name) }

// muster makes armies of picks.
type muster struct {
	problems []fault.Field
	cards    map[string]card.Unit
	// ids are those that the game's units have so far.
	ids map[string]bool
}

// mostProblems keeps a start that is wrong in every pick from filling the memory with messages.
const mostProblems = 1000

func (m *muster) fail(field, format string, args ...any) {
	if len(m.problems) < mostProblems {
		m.problems = append(m.problems, fault.Field{Name: field, Message: fmt.Sprintf(format, args...)})
	}
}

func (m *muster) army(seat Seat, picks []CardPick) (units []card.Unit) {
	squads, joins := map[string]string{}, map[int]int{} // a card's first squad; a hero's pick
	for i, pick := range picks {
		if pick.Player != seat.Player {
			continue
		}
		unit, found := m.cards[pick.Card]
		switch count := max(pick.Count, 1); {
		case !found:
			m.fail(pickField(i, "card"), "The store has no such approved card for this league's ruleset.")
		case pick.Count < 0 || count > mostUnits-len(units):
			m.fail(pickField(i, "count"), "An army has from 1 to %d units.", mostUnits)
		default:
			if pick.Joins != "" {
				joins[len(units)] = i
			}
			for range count {
				units = append(units, m.enlist(unit))
			}
			if first := units[len(units)-count]; !first.Hero && squads[pick.Card] == "" {
				squads[pick.Card] = first.ID
			}
		}
	}
	for at := range units {
		i, joining := joins[at]
		if !joining {
			continue
		}
		if units[at].Joined = squads[picks[i].Joins]; units[at].Joined == "" || !units[at].Hero {
			m.fail(pickField(i, "joins"), "Only a hero can join, and only a squad or a vehicle that is picked for the same army.")
		}
	}
	if len(units) == 0 {
		m.fail("start.picks", "Pick at least one unit for %s.", seat.Name)
	}
	return units
}

// join attaches the heroes of a registered list to the units that joins names
// for this game. It deletes the entries of joins that it uses.
func (m *muster) join(units []card.Unit, joins map[string]string) {
	for i := range units {
		hero := &units[i]
		with, given := joins[hero.ID]
		if !given || !hero.Hero {
			continue
		}
		delete(joins, hero.ID)
		if hero.Joined = with; !slices.ContainsFunc(units, func(u card.Unit) bool { return u.ID == with && !u.Hero }) {
			m.fail("start.joins."+hero.ID, "%s can join only a squad or a vehicle of the same list.", hero.Label())
		}
	}
}

// enlist gives a card an id that no other unit of the game has.
func (m *muster) enlist(unit card.Unit) card.Unit {
	unit.Name, unit.Joined = unit.Label(), ""
	for base, n := unit.ID, 2; m.ids[unit.ID]; n++ {
		unit.ID = fmt.Sprintf("%s-%d", base, n)
	}
	m.ids[unit.ID] = true
	return unit
}

// ownWeapons gives each joined hero's weapons ids that the squad's cannot share, since a shot names no owner.
func ownWeapons(units []card.Unit) {
	for i := range units {
		if hero := &units[i]; hero.Joined != "" {
			hero.Weapons = slices.Clone(hero.Weapons)
			for j := range hero.Weapons {
				w := &hero.Weapons[j]
				w.Name, w.ID = w.Label(), hero.ID+"-"+w.ID
			}
		}
	}
}

// tellApart numbers the units that share a name, through all the armies.
func tellApart(sides []battle.Side) {
	sharing, seen := map[string]int{}, map[string]int{}
	for _, side := range sides {
		for _, unit := range side.Units {
			sharing[unit.Label()]++
		}
	}
	for _, side := range sides {
		for i := range side.Units {
			if name := side.Units[i].Label(); sharing[name] > 1 {
				seen[name]++
				side.Units[i].Name = fmt.Sprintf("%s %d", name, seen[name])
			}
		}
	}
}

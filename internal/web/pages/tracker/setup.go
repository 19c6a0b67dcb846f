package tracker

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

var coverages = []form.Option{
	{Value: string(battle.Full), Label: "The whole game"},
	{Value: string(battle.Highlights), Label: "Only the attacks"},
	{Value: woundsOnly, Label: "Wounds and score"},
}

const woundsOnly = "wounds"

const coverageHint = "The whole game also keeps turns, actions and markers. Wounds and score asks for no dice, so it cannot be verified."

// mostCopies is how many of one card the page offers.
const mostCopies = 6

// A pick's field holds its player, its card and a count, and is empty for none.
func pickValue(player, cardID string, count int) string {
	return player + " " + cardID + " " + strconv.Itoa(count)
}

func joinsField(player, cardID string) string { return "joins." + player + "." + cardID }

// listedJoinsField is for a hero of a registered list. It is named as the use case names it in a refusal.
func listedJoinsField(hero string) string { return "start.joins." + hero }

func readStart(f *form.Form) *tracker.TrackingInput {
	in := &tracker.TrackingInput{Coverage: battle.Coverage(f.Text("coverage")), Joins: map[string]string{}}
	if in.WoundsOnly = in.Coverage == woundsOnly; in.WoundsOnly {
		in.Coverage = battle.Highlights
	}
	for _, value := range f.All("pick") {
		if parts := strings.Fields(value); len(parts) == 3 {
			count, err := strconv.Atoi(parts[2])
			if err != nil {
				f.Fail("pick", "Choose how many of each unit there are.")
			}
			in.Picks = append(in.Picks, tracker.CardPick{Player: parts[0], Card: parts[1], Count: count, Joins: f.Text(joinsField(parts[0], parts[1]))})
		}
	}
	for _, hero := range f.All("hero") {
		if with := f.Text(listedJoinsField(hero)); with != "" {
			in.Joins[hero] = with
		}
	}
	return in
}

// shelf is one faction's cards.
type shelf struct {
	faction string
	cards   []view.TrackerCard
}

func shelves(cards []view.TrackerCard) (all []shelf) {
	for _, c := range cards {
		faction := cmp.Or(c.Faction, "No faction")
		at := slices.IndexFunc(all, func(s shelf) bool { return s.faction == faction })
		if at < 0 {
			at, all = len(all), append(all, shelf{faction: faction})
		}
		all[at].cards = append(all[at].cards, c)
	}
	return all
}

// opens reports whether a shelf is drawn open: it is the player's faction, or has one of their picks.
func (s shelf) opens(f *form.Form, seat view.Seat) bool {
	return strings.EqualFold(s.faction, seat.Faction) || slices.ContainsFunc(s.cards, func(c view.TrackerCard) bool {
		return slices.ContainsFunc(f.All("pick"), func(value string) bool { return strings.HasPrefix(value, seat.Player+" "+c.ID) })
	})
}

// units are the shelf's cards, each under its id in the library.
func (s shelf) units() []card.Unit {
	units := make([]card.Unit, len(s.cards))
	for i, c := range s.cards {
		units[i] = c.Unit
		units[i].ID, units[i].Name = c.ID, c.Unit.Label()
	}
	return units
}

// places are where a hero could be: with a squad, or else as a pilot.
func places(units []card.Unit, pilot bool) []card.Unit {
	return slices.DeleteFunc(slices.Clone(units), func(u card.Unit) bool { return u.Hero || (u.Class.Kind() == card.Infantry) == pilot })
}

func cardDetail(unit card.Unit) string {
	parts := []string{string(unit.Class), ui.Count(unit.Size(), "model", "models")}
	if unit.Points != nil {
		parts = append(parts, ui.Count(*unit.Points, "point", "points"))
	}
	return strings.Join(parts, " · ")
}

func anyHidden(setup *view.TrackerSetup) bool {
	return slices.ContainsFunc(setup.Armies, func(army view.TrackerArmy) bool { return army.Hidden })
}

func lacksCards(setup *view.TrackerSetup) bool {
	return len(setup.Cards) == 0 && slices.ContainsFunc(setup.Armies, view.TrackerArmy.MustPick)
}

package armies

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

const listsPerPage = 256

func showRound(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	round, err := v.AskedRound(max(l.CurrentRound, 1))
	if err != nil {
		return err
	}
	part := v.PageRequest()
	part.Limit = listsPerPage
	lists, err := v.App.Armies.ForRound(v.Context(), v.Actor, l.ID, round, part)
	if err != nil {
		return err
	}
	page := ui.Page{Title: l.Terms().List.Titles(), Lead: fmt.Sprintf("Round %d", round), Back: ui.Link{Label: l.Name, URL: paths.League(l.ID)}}
	return v.Render(page, roundPage(l, round, lists))
}

func showList(v *request.Request, s sheet) error {
	page := ui.Page{Title: s.title(), Lead: s.lead(), Back: ui.Link{Label: s.league.Terms().List.Titles(), URL: paths.ArmyLists(s.League, s.Round)}}
	return v.Render(page, listPage(s))
}

// rulesText says when a league locks and shows its lists.
func rulesText(rules league.ListRules) string {
	after := "when"
	if rules.LockHours > 0 {
		after = ui.Count(rules.LockHours, "hour", "hours") + " after"
	}
	lock, reveal := "when their game begins", "Until then they are hidden from opponents."
	switch rules.Lock {
	case league.LockAtPairing:
		lock = after + " each round is paired"
	case league.LockAtStart:
		lock = "for good " + after + " a player's first round is paired"
	}
	switch rules.Reveal {
	case league.RevealAtOnce:
		reveal = "Everyone can see them at once."
	case league.RevealAtGame:
		reveal = "They are hidden from opponents until the game begins."
	}
	return "Lists lock " + lock + ". " + reveal
}

// unitDetail is the line under a unit's name.
func unitDetail(l view.League, unit view.ArmyUnit, units []view.ArmyUnit) string {
	var parts []string
	if l.HasRuleset() {
		parts = append(parts, string(unit.Unit.Class))
	}
	if unit.Unit.Models == 0 {
		parts = append(parts, "size not given")
	} else if unit.Unit.Models > 1 {
		parts = append(parts, ui.Count(unit.Unit.Models, "model", "models"))
	}
	if i := slices.IndexFunc(units, func(u view.ArmyUnit) bool { return u.Unit.ID == unit.Unit.Joined }); i >= 0 {
		parts = append(parts, "with "+units[i].Unit.Label())
	}
	return strings.Join(parts, " · ")
}

// cardText writes a card that the library lacks in the notation, for staff to compare with the printed one.
func cardText(unit card.Unit) string {
	_, text, _ := strings.Cut(string(battle.FormatText(&battle.Log{Sides: []battle.Side{{ID: "a", Units: []card.Unit{unit}}}})), "\nunit ")
	return strings.TrimSpace(text)
}

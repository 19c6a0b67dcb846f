package reports

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/logform"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func (g game) armed() logform.Game { return logform.Game{Seats: g.Seats, Lists: g.lists} }

func (g game) hasLists() bool {
	return slices.ContainsFunc(g.ownLists, func(list view.ArmyList) bool { return list.Registered })
}

// hidesAList reports whether a result must wait for a list. A friendly is played without one that is hidden.
func (g game) hidesAList() bool {
	return !g.Friendly && slices.ContainsFunc(g.lists, view.ArmyList.Hidden)
}

// awaitsReady reports whether a list will be shown only when the players say that they are ready.
func (g game) awaitsReady() bool {
	return g.Status == matches.Open && slices.ContainsFunc(g.ownLists, func(list view.ArmyList) bool { return list.Registered && !list.Public })
}

func (g game) cardsEdited() bool {
	return slices.ContainsFunc(g.lists, func(list view.ArmyList) bool { return list.Army != nil && len(list.Army.Outdated) > 0 })
}

func lostField(player string) string { return "units_lost." + player }

// lossOptions offers the units of a list to be ticked as lost.
func lossOptions(list view.ArmyList) (options []form.Option) {
	for i := 0; list.Army != nil && i < len(list.Army.Units); i++ {
		unit := list.Army.Units[i]
		options = append(options, form.Option{Value: unit.Unit.ID, Label: fmt.Sprintf("%s, %d", unit.Unit.Label(), unit.Points())})
	}
	return options
}

func (g game) lossFields() []string {
	fields := seatFields(g, "lost")
	for _, seat := range g.Seats {
		fields = append(fields, lostField(seat.Player))
	}
	return fields
}

func readUnitsLost(f *form.Form, seats []view.Seat) map[string][]string {
	lost := map[string][]string{}
	for _, seat := range seats {
		if ticked := f.All(lostField(seat.Player)); len(ticked) > 0 {
			lost[seat.Player] = ticked
		}
	}
	return lost
}

// fillUnitsLost ticks a report's units, and leaves their points to follow.
func fillUnitsLost(f *form.Form, seats []view.Seat, sent view.Report) {
	for i, seat := range seats {
		for _, unit := range sent.UnitsLost[seat.Player] {
			f.Set(lostField(seat.Player), append(f.All(lostField(seat.Player)), unit.ID)...)
			f.Set(seatField(i, "lost"))
		}
	}
}

func lostNames(units []view.LostUnit) string {
	names := make([]string, len(units))
	for i, unit := range units {
		names[i] = unit.Name
	}
	return strings.Join(names, ", ")
}

// cardsText says whose cards a log was judged by.
func cardsText(report view.Report, seats []view.Seat) string {
	own := slices.DeleteFunc(slices.Clone(seats), func(seat view.Seat) bool { return !slices.Contains(report.OwnCards, seat.Player) })
	switch len(own) {
	case 0:
		return "Judged by the registered lists."
	case len(seats):
		return "The cards were the reporter's own, not from registered lists."
	}
	return "The cards for " + strings.ReplaceAll(ui.Versus(view.Match{Seats: own}), " v ", " and ") + " were the reporter's own, not from a registered list."
}

func recheck(v *request.Request) error {
	match, err := request.Act(v, v.App.Reports.Recheck, v.ID())
	if err != nil {
		return err
	}
	if match.Status == matches.Held {
		return v.Done(paths.Match(match.ID), "Checked again with the library's cards and skills. The match is still held.")
	}
	return v.Done(paths.Match(match.ID), "Checked again with the library's cards and skills. The match is no longer held.")
}

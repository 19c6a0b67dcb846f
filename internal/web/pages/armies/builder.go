package armies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// unitsField holds the ids of the draft's units, which end the names of their own fields.
// The draft lives in the form, so the builder needs no script and registers nothing until asked.
const unitsField = "units"

func cardField(id string) string   { return "card." + id }
func joinedField(id string) string { return "joined." + id }
func modelsField(id string) string { return "models." + id }

// build carries out the button that sent the builder's form.
func build(v *request.Request, s sheet) error {
	f := v.Form
	if !f.Filled("add", "remove", "refresh") {
		return s.save(v, readDraft(f))
	}
	if removed := f.Get("remove"); removed != "" {
		f.Set(unitsField, slices.DeleteFunc(slices.Clone(f.All(unitsField)), func(id string) bool { return id == removed })...)
		f.Set(cardField(removed))
		f.Set(joinedField(removed))
		f.Set(modelsField(removed))
	}
	for i := 0; f.Filled("refresh") && s.Army != nil && i < len(s.Army.Units); i++ {
		if unit := s.Army.Units[i]; slices.Contains(s.Army.Outdated, unit.Unit.ID) && !f.Filled(cardField(unit.Unit.ID)) {
			f.Set(cardField(unit.Unit.ID), unit.Card)
		}
	}
	in := readDraft(f)
	if f.Filled("add") {
		f.Alias(fmt.Sprintf("units[%d]", len(in.Units)), "pick")
		in.Units = append(in.Units, armies.UnitInput{Card: f.Required("pick")})
	}
	if err := f.Err(); err != nil {
		return err
	}
	draft, err := v.App.Armies.Preview(v.Context(), v.Actor, s.slot(), in)
	if err != nil {
		return err
	}
	if f.Filled("add") {
		added := draft.Army.Units[len(draft.Army.Units)-1]
		f.Set(unitsField, append(f.All(unitsField), added.Unit.ID)...)
		f.Set(cardField(added.Unit.ID), added.Card)
	}
	return v.KeepDraft()
}

func readDraft(f *form.Form) (in armies.ListInput) {
	for i, id := range f.All(unitsField) {
		unit := armies.UnitInput{ID: id, Card: f.Get(cardField(id)), Models: f.OptionalInt(modelsField(id))}
		// A hero whose squad has been removed is on their own.
		if squad := f.Get(joinedField(id)); f.Has(unitsField, squad) {
			unit.Joined = squad
		} else {
			f.Set(joinedField(id))
		}
		f.Alias(fmt.Sprintf("units[%d].joined", i), joinedField(id))
		f.Alias(fmt.Sprintf("units[%d].models", i), modelsField(id))
		in.Units = append(in.Units, unit)
	}
	return in
}

func showBuilder(v *request.Request, s sheet) error {
	if err := s.requireEditor(v); err != nil {
		return err
	}
	if !s.MayEdit {
		return showList(v, s)
	}
	for i := 0; v.Form.Fresh() && s.Army != nil && i < len(s.Army.Units); i++ {
		unit := s.Army.Units[i].Unit
		v.Form.Set(unitsField, append(v.Form.All(unitsField), unit.ID)...)
		v.Form.Set(joinedField(unit.ID), unit.Joined)
		if s.sizeIsOpen(s.Army.Units[i]) && unit.Models > 0 {
			v.Form.SetInt(modelsField(unit.ID), &unit.Models)
		}
	}
	if v.Resumed() {
		// A draft that the library or the list has outdated falls through, and keeps what is still sound.
		if draft, err := v.App.Armies.Preview(v.Context(), v.Actor, s.slot(), readDraft(v.Form)); err == nil {
			return drawBuilder(v, s, draft)
		}
	}
	draft, err := soundDraft(v, s)
	if err != nil {
		return err
	}
	return drawBuilder(v, s, draft)
}

// soundDraft previews the form's units without the choices that may have been refused,
// and without any unit that has gone from the library or the list meanwhile.
func soundDraft(v *request.Request, s sheet) (view.ArmyList, error) {
	cards, err := s.cards(v)
	if err != nil {
		return view.ArmyList{}, err
	}
	var in armies.ListInput
	var kept []string
	for _, id := range v.Form.All(unitsField) {
		cardID := v.Form.Get(cardField(id))
		stands := cardID == "" && s.Army != nil && slices.ContainsFunc(s.Army.Units, func(u view.ArmyUnit) bool { return u.Unit.ID == id })
		if stands || slices.ContainsFunc(cards, func(c view.Card) bool { return c.ID == cardID }) {
			in.Units, kept = append(in.Units, armies.UnitInput{ID: id, Card: cardID}), append(kept, id)
		}
	}
	v.Form.Set(unitsField, kept...)
	return v.App.Armies.Preview(v.Context(), v.Actor, s.slot(), in)
}

func drawBuilder(v *request.Request, s sheet, draft view.ArmyList) error {
	cards, err := s.cards(v)
	if err != nil {
		return err
	}
	return v.Render(s.formPage("Build a list"), builderPage(v.Form, s, draft, cardOptions(cards, s.Faction)))
}

// cards returns those that the list may be built from.
func (s sheet) cards(v *request.Request) ([]view.Card, error) {
	if !s.league.HasRuleset() {
		return nil, nil
	}
	return v.App.Armies.Cards(v.Context(), v.Actor, s.slot())
}

// sizeIsOpen reports whether the viewer may say how many models a unit has.
func (s sheet) sizeIsOpen(unit view.ArmyUnit) bool {
	squad := unit.Unit.Class.Kind() == card.Infantry && !unit.Unit.Hero && s.league.HasRuleset()
	return squad && unit.Card == "" && (len(unit.Questions) > 0 || s.league.Viewer.Staff)
}

// cardOptions offers the cards by faction and name, the player's own faction first.
func cardOptions(cards []view.Card, faction string) []form.Option {
	foreign := func(c view.Card) int {
		if strings.EqualFold(c.Faction, faction) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(cards, func(a, b view.Card) int {
		return cmp.Or(foreign(a)-foreign(b), cmp.Compare(a.Faction, b.Faction), cmp.Compare(a.Unit.Label(), b.Unit.Label()))
	})
	options := make([]form.Option, len(cards))
	for i, c := range cards {
		options[i] = form.Option{Value: c.ID, Label: fmt.Sprintf("%s, %d", c.Unit.Label(), view.ArmyUnit{Unit: c.Unit}.Points())}
		if foreign(c) > 0 && c.Faction != "" {
			options[i].Label += " · " + c.Faction
		}
	}
	return options
}

func joinOptions(hero string, army *view.Army) []form.Option {
	options := []form.Option{{Label: "Nobody"}}
	for _, unit := range army.Units {
		if slices.Contains(army.MayJoin[hero], unit.Unit.ID) {
			options = append(options, form.Option{Value: unit.Unit.ID, Label: unit.Unit.Label()})
		}
	}
	return options
}

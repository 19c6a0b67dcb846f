package armies

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// Upload is Register for a BattleScribe or New Recruit roster. A player can edit their
// file, so a unit takes the library's card of its name. One that the library lacks, or whose
// options that card lacks, waits for staff to check it.
func (s *Service) Upload(ctx context.Context, actor auth.Actor, slot Slot, file []byte) (view.ArmyList, error) {
	// Permission is checked first, so that only those who may change the list can make the server unpack a file.
	options, err := look(ctx, s.db, actor, slot, entry.rosterOptions)
	if err != nil {
		return view.ArmyList{}, err
	}
	roster, err := readRoster(file, options)
	if err != nil {
		return view.ArmyList{}, err
	}
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error {
		if err := at.requireEditable(); err != nil {
			return err
		}
		if options.Ruleset == "" {
			return at.store(e, asWritten(roster))
		}
		var cards []model.Card
		if err := at.library().Find(&cards).Error; err != nil {
			return err
		}
		return at.store(e, withCards(roster, cards))
	})
}

// rosterOptions name no ruleset in a league that has none.
func (at entry) rosterOptions() (none cardfile.Options, err error) {
	ruleset := at.League.Settings.Ruleset
	if err := at.requireEditable(); err != nil || ruleset == league.NoRuleset {
		return none, err
	}
	explanations, err := explained.Load(at.Tx, at.League.StoreID, ruleset)
	return cardfile.Options{Ruleset: ruleset, Explained: explanations.ByName}, err
}

func readRoster(file []byte, options cardfile.Options) (*cardfile.File, error) {
	roster, err := cardfile.Read(file, options)
	switch {
	case len(roster.Reading.Sheets) > 0:
		return nil, fault.Invalid("file", "This file holds cards or other text, not an army list. Choose a roster: a .ros, .rosz or .json file.")
	case err != nil:
		return nil, fault.Invalid("file", "The roster could not be read: %v.", err)
	case roster.Points == nil:
		return nil, fault.Invalid("file", "This file holds cards, not an army list. Choose a roster: a .ros, .rosz or .json file.")
	case len(roster.Units) == 0:
		return nil, fault.Invalid("file", "This roster has no units.")
	case len(roster.Units) > maxUnits:
		return nil, fault.Invalid("file", "This roster has %d units, and a list has at most %d.", len(roster.Units), maxUnits)
	case roster.OtherGame && options.Ruleset != "":
		return nil, fault.Invalid("file", "This roster is for another game, and the league plays %s.", options.Ruleset)
	}
	return roster, nil
}

// asWritten is a roster in a league that has no cards: its names, its points and its own total.
func asWritten(roster *cardfile.File) model.ArmyList {
	list := model.ArmyList{Points: *roster.Points}
	for _, u := range roster.Units {
		unit := card.Unit{ID: u.ID, Name: u.Name, Class: u.Class, Models: u.Size(), Points: u.Points}
		list.Units = append(list.Units, view.ArmyUnit{Faction: roster.Faction, Unit: unit})
	}
	return list
}

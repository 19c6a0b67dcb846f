package cards

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// ImportInput is a file of cards.
type ImportInput struct {
	// Ruleset is what the cards are for. A pack names its own, and needs none.
	Ruleset string
	File    []byte
	// GameSystem is the .gst file of a BattleScribe catalogue, if there is one.
	GameSystem []byte
	// Choices say how to read a spreadsheet.
	Choices sheet.Choices
	// Replace lets staff put a pack's cards and explanations in the place of different ones of their names.
	Replace bool
}

// ImportedCards is what a file brought, and how it was read. Reading is given with an error too.
type ImportedCards struct {
	view.NewCards
	Pack    *view.ImportedPack `json:"pack,omitempty" doc:"What else a pack brought."`
	Reading sheet.Reading      `json:"reading"`
}

// Import reads a file's cards into a library, where they wait for Review. A player's are their own
// until then. Only a pack that staff import needs no review. A card that an earlier import brought is skipped.
func (s *Service) Import(ctx context.Context, actor auth.Actor, storeID string, in ImportInput) (ImportedCards, error) {
	// Permission is checked first, so that no stranger can make the server unpack a file.
	explanations, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (none explained.Abilities, err error) {
		lib, err := open(tx, actor, storeID)
		switch {
		case err != nil:
			return none, err
		case in.Replace && !lib.staff:
			return none, errNotYours
		case in.Ruleset == "":
			return none, nil
		}
		if err := checkRuleset(in.Ruleset); err != nil {
			return none, err
		}
		return explained.Load(tx, storeID, in.Ruleset)
	})
	if err != nil {
		return ImportedCards{}, err
	}
	file, err := in.read(explanations)
	var fresh []offered
	if err == nil && file.Pack == nil {
		fresh, err = in.offers(file)
	}
	if err != nil {
		return ImportedCards{Reading: file.Reading}, err
	}
	imported, err := txn.Write(ctx, s.db, func(tx *database.Tx) (imported ImportedCards, err error) {
		lib, err := openToAdd(tx, actor, storeID)
		switch {
		case err != nil:
		case file.Pack != nil:
			imported, err = lib.addPack(*file.Pack, in.Replace)
		default:
			imported.NewCards, err = lib.addImported(in.Ruleset, fresh, file.Warnings)
		}
		imported.Reading = file.Reading
		return imported, err
	})
	imported.Reading = file.Reading
	return imported, err
}

func (l *library) addImported(ruleset string, fresh []offered, warnings []string) (view.NewCards, error) {
	completed, err := l.addMarches(ruleset, fresh)
	if err != nil {
		return view.NewCards{}, err
	}
	added, err := l.addMissing(ruleset, cardsOf(fresh))
	if added.Warnings = warnings; completed > 0 {
		added.Warnings = slices.Concat([]string{fmt.Sprintf("Cards that the library already had have gained their march figure: %d.", completed)}, warnings)
	}
	txn.Say(l.Tx, "New cards, which then wait for staff's review: %d. Already in the library: %d.", len(added.Cards), added.Skipped)
	txn.Show(l.Tx, added)
	return added, err
}

// read returns a file that has its Reading even if it is refused.
func (in ImportInput) read(explanations explained.Abilities) (*cardfile.File, error) {
	options := cardfile.Options{Ruleset: in.Ruleset, Explained: explanations.ByName, Choices: in.Choices}
	if len(in.GameSystem) > 0 {
		options.Systems = slices.Values([][]byte{in.GameSystem})
	}
	file, err := cardfile.Read(in.File, options)
	switch {
	case fault.Is(err, "invalid"):
		return file, err
	case err != nil:
		return file, fault.Invalid("file", "No card was added: %v.", err)
	case file.Pack != nil && len(file.Pack.Cards)+len(file.Pack.Explanations) == 0:
		return file, fault.Invalid("file", "This pack is empty.")
	case file.Pack != nil:
		return file, nil
	case in.Replace:
		return file, fault.Invalid("replace", "Only a pack can replace cards.")
	case file.OtherGame || len(file.Units) == 0:
		return file, fault.Invalid("file", "This file holds no Dust cards.")
	}
	return file, checkRuleset(in.Ruleset)
}

func (in ImportInput) offers(file *cardfile.File) (cards []offered, err error) {
	cards = make([]offered, len(file.Units))
	byUnit := make(map[string]*model.Card, len(cards))
	for i, unit := range file.Units {
		unit.Models, unit.Joined, unit.OnTable = unit.Size(), "", nil
		if cards[i], err = offer(model.Card{Ruleset: in.Ruleset, Faction: cmp.Or(file.Factions[unit.ID], file.Faction), Unit: unit}); err != nil {
			return nil, err
		}
		byUnit[unit.ID] = &cards[i].Card
	}
	for _, question := range file.Questions {
		if c := byUnit[question.Unit]; c != nil {
			c.Questions = append(c.Questions, question)
			question.RemoveStandIn(&c.Unit)
		}
	}
	if file.Ruleset != "" && file.Ruleset != in.Ruleset {
		for i := range cards {
			caution(&cards[i].Card, "Its values are for the ruleset %s, not %s.", file.Ruleset, in.Ruleset)
		}
	}
	return cards, nil
}

// addMissing adds those of the cards whose source the library does not have yet.
func (l *library) addMissing(ruleset string, cards []model.Card) (view.NewCards, error) {
	var held, fresh []model.Card
	if err := l.owner().Cards(l.Tx).Select("source", "faction", "unit").Where("ruleset = ?", ruleset).Find(&held).Error; err != nil {
		return view.NewCards{}, err
	}
	sources, names := map[string]bool{}, map[[2]string]bool{}
	for _, c := range held {
		sources[c.Source], names[[2]string{c.Faction, c.Unit.Label()}] = true, true
	}
	for _, c := range cards {
		if sources[c.Source] {
			continue
		}
		if !c.Approved && names[[2]string{c.Faction, c.Unit.Label()}] {
			caution(&c, packs.Namesake)
		}
		fresh = append(fresh, c)
	}
	added, err := l.add(audit.CardImported, fresh)
	return view.NewCards{Cards: added, Skipped: len(cards) - len(fresh), Warnings: []string{}}, err
}

package transfer

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/rules/card"
)

// used is what a league has taken from its store's library.
type used struct {
	explained explained.Abilities
	// A list names a card by its id. A log has only a copy, which is known by its name.
	ids, names map[string]bool
	abilities  map[string]card.Ability
}

func (u *used) noteSkills(units ...card.Unit) {
	for _, ability := range u.explained.UsedBy(units...) {
		u.abilities[ability.Name] = ability
	}
}

// addLibrary adds the cards that the league's lists and logs use, and the explanations of their skills.
func (x *exporter) addLibrary() {
	storeID, ruleset := x.League.StoreID, x.League.Settings.Ruleset
	held := find[model.Card](x, packs.Owner{StoreID: storeID}.Cards(x.Tx).Where("ruleset = ?", ruleset).Order("seq"))
	u := &used{ids: map[string]bool{}, names: map[string]bool{}, abilities: map[string]card.Ability{}}
	if x.err == nil {
		u.explained, x.err = explained.Load(x.Tx, storeID, ruleset)
	}
	if x.err != nil || len(held)+len(u.explained.ByName) == 0 {
		return
	}
	x.err = x.noteLogs(u)
	for i := range x.doc.Players {
		for _, list := range x.doc.Players[i].Lists {
			for _, unit := range list.Units {
				u.ids[unit.Card] = true
				u.noteSkills(unit.Unit)
			}
		}
	}
	for i := range held {
		if c := &held[i]; u.ids[c.ID] || c.Approved && u.names[c.Unit.Label()] {
			packed := packs.Packed(c)
			packed.ID = c.ID
			x.doc.Cards = append(x.doc.Cards, packed)
			u.noteSkills(c.Unit)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(u.abilities)) {
		x.doc.Explanations = append(x.doc.Explanations, cardfile.PackExplanation{Ruleset: ruleset, Ability: u.abilities[name]})
	}
	if len(x.doc.Cards)+len(x.doc.Explanations) > 0 {
		x.doc.Version = max(x.doc.Version, 2)
	}
}

// noteLogs reads the league's logs one at a time, and holds none.
func (x *exporter) noteLogs(u *used) (err error) {
	defer fault.Step(&err, "find the cards of the logs")
	rows, err := x.Raw(`SELECT reports.log FROM reports JOIN matches ON matches.id = reports.match_id WHERE matches.league_id = ? AND reports.log <> ''
		UNION ALL SELECT log FROM tracked_games WHERE league_id = ? AND log <> ''`, x.League.ID, x.League.ID).Rows()
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		var content []byte
		if err := rows.Scan(&content); err != nil {
			return err
		}
		var log struct{ Sides []struct{ Units []card.Unit } }
		if err := json.Unmarshal(content, &log); err != nil {
			return err
		}
		for _, side := range log.Sides {
			u.noteSkills(side.Units...)
			for i := range side.Units {
				u.names[side.Units[i].Label()] = true
			}
		}
	}
	return rows.Err()
}

var errCardsChanged = fault.Unavailable("The store's cards changed while the file was being imported, and nothing of it was kept. Send it again.", nil)

// checkLibrary refuses a card or an explanation that the store could not hold.
func (f *source) checkLibrary() error {
	if bad := f.Check(); bad != nil {
		return refuse(bad.Path, bad.Message)
	}
	var c checker
	seen := map[string]bool{}
	for i := range f.Cards {
		if id := f.Cards[i].ID; id != "" {
			once(&c, item("cards", i)+".id", seen, id)
		}
	}
	return c.faults()
}

// planLibrary finds the card of the store that will stand for each of the file's, so that lists can name it.
func (m *importer) planLibrary() (err error) {
	if m.library, err = packs.Make(m.tx, packs.Owner{StoreID: m.storeID}, m.file.Library, false); err != nil {
		return err
	}
	for i, id := range m.library.IDs {
		if old := m.file.Cards[i].ID; old != "" {
			m.cards[old] = id
		}
	}
	return nil
}

// publishLibrary adds the cards and explanations that the store lacks, and returns what staff should know of the rest.
func (m *importer) publishLibrary(tx *database.Tx) (warnings []string, err error) {
	if _, err := model.Find[model.Store](tx.Clauses(database.ForUpdate), "store", m.storeID); err != nil {
		return nil, err
	}
	plan, err := packs.Make(tx, packs.Owner{StoreID: m.storeID}, m.file.Library, false)
	if err != nil || !slices.Equal(plan.IDs, m.library.IDs) {
		return nil, cmp.Or(err, error(errCardsChanged))
	}
	return plan.Warnings(), plan.Apply(tx, m.actor)
}

package transfer

import (
	"cmp"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// matchStaff finds those of the file's staff who work at this store too, by their
// addresses. The others keep their names, and get no id: a file gives nobody access.
func (m *importer) matchStaff() error {
	var accounts []model.Account
	here := m.tx.Model(&model.Staff{}).Select("account_id").Where("store_id = ?", m.league.StoreID)
	if err := m.tx.Where("id IN (?)", here).Find(&accounts).Error; err != nil {
		return err
	}
	byEmail := keyed(accounts, func(a *model.Account) string { return a.Email })
	for i, c := range m.file.Staff {
		at := item("staff", i)
		email := m.StoredEmail(at+".email", c.Email)
		matched := colleague{ID: byEmail[email].ID, Name: validate.WithoutAddresses(cmp.Or(m.Line(at+".name", c.Name, validate.MaxName), email))}
		if m.staff[c.ID] = matched; matched.ID != "" {
			m.newIDs.given[c.ID] = matched.ID
		}
	}
	return nil
}

// colleague returns the member of staff whom an optional reference means.
func (m *importer) colleague(place, id string) colleague {
	c, known := m.staff[id]
	if !known && id != "" {
		m.Fail(place, "Unknown member of staff %.60q.", id)
	}
	return c
}

// addPeople makes those whom the store does not know. The others keep their details and links.
func (m *importer) addPeople() error {
	var rows []model.Person
	if err := m.tx.Select("id", "account_id", "whole_id").Where("store_id = ? AND NOT is_team", m.league.StoreID).Find(&rows).Error; err != nil {
		return err
	}
	regulars := keyed(rows, func(p *model.Person) string { return p.ID })
	playingStaff := keyed(rows, func(p *model.Person) string { return model.ID(p.AccountID) })
	delete(playingStaff, "")
	entries := keyed(m.file.Players, func(p *player) string { return p.Person })
	seen, taken := map[string]bool{}, map[string]bool{}
	for i := range m.file.People {
		at, p := item("people", i), &m.file.People[i]
		account := m.colleague(at+".staff", p.Staff).ID
		id := cmp.Or(regulars[p.ID].ID, regulars[m.personID(p.ID)].ID, playingStaff[account].ID, m.personID(p.ID))
		once(&m.checker, at+".id", seen, id)
		// A file from before a merge may have both people, and one cannot play twice. The second comes as a newcomer, for staff to merge.
		if id = cmp.Or(model.ID(regulars[id].WholeID), id); taken[id] {
			id = ids.Derive(m.league.ID, p.ID)
		}
		taken[id] = true
		m.people[p.ID], m.newIDs.given[p.ID] = id, id
		_, known := regulars[id]
		switch entry, plays := entries[p.ID]; {
		case known:
			m.regulars[id] = true
			add(m, &model.Person{ID: placeholder + id, StoreID: m.draft.id, CreatedAt: m.now})
		case plays && p.ID != "":
			m.addPerson(at, p, model.Person{ID: id, Name: entry.label(), AccountID: model.Ref(account)})
		case p.Name == "":
			m.Fail(at+".name", "No player is this person, so they need a name here.")
		default:
			m.addPerson(at, p, model.Person{ID: id, Name: m.Name(at+".name", p.Name), AccountID: model.Ref(account)})
		}
		if account != "" {
			playingStaff[account] = model.Person{ID: id}
		}
	}
	return nil
}

// entrant returns the id under which a person enters the league while it is a draft.
func (m *importer) entrant(place, id string) string {
	personID := m.person(place, id)
	if m.regulars[personID] {
		return placeholder + personID
	}
	return personID
}

// personID is the same for a person in every file that the store imports, so two
// seasons share their regulars. An id that Muster did not make holds for one file.
func (m *importer) personID(id string) string {
	if ids.Valid(id) {
		return ids.Derive(m.league.StoreID, id)
	}
	return ids.Derive(m.league.ID, id)
}

func (m *importer) addPerson(at string, p *person, row model.Person) {
	row.StoreID, row.CreatedAt, row.ErasedAt = m.draft.id, m.instant(at+".at", p.At), m.optional(at+".erased_at", p.ErasedAt)
	if row.ErasedAt != nil {
		row.Name, row.AccountID = model.ErasedName, nil
		add(m, &row)
		return
	}
	if row.AccountID != nil {
		// With their account the row would be theirs already.
		m.accounts[row.ID], row.AccountID = *row.AccountID, nil
	}
	if p.Email != "" {
		row.Email, row.EmailMakerID = m.StoredEmail(at+".email", p.Email), model.Ref(m.actor.Account)
	}
	// An earlier Muster took an address for a name, and its exports must still import.
	if address := validate.AddressIn(row.Name); address != "" {
		row.Name = validate.WithoutAddresses(row.Name)
		var check validate.Fields
		if email := check.Email("", address); check.Err() == nil && row.Email == "" {
			row.Email, row.EmailMakerID = email, model.Ref(m.actor.Account)
		}
	}
	add(m, &row)
	m.addEarlier(at, p, row.ID)
	if contact := m.Line(at+".contact", p.Contact, validate.MaxName); contact != "" {
		add(m, &model.Contact{PersonID: row.ID, Contact: contact})
	}
	if len(p.Muted) > 0 {
		add(m, &model.MailChoice{ID: row.ID, Muted: p.Muted, UnsubscribeKey: auth.NewToken()})
	}
}

func (m *importer) addSignUps() {
	if terms := m.file.SignUpTerms; terms != nil {
		m.Between("sign_up_terms.capacity", terms.Capacity, 0, league.MaxPlayers)
		add(m, &model.SignUpLink{LeagueID: m.league.ID, Code: ids.New(), IsOpen: terms.Open, Capacity: terms.Capacity, Approval: terms.Approval})
	}
	seen := map[string]bool{}
	for i, s := range m.file.SignUps {
		at := item("sign_ups", i)
		once(&m.checker, at+".person", seen, s.Person)
		add(m, &model.SignUp{
			ID: m.rename(s.ID), LeagueID: m.league.ID, PersonID: m.entrant(at+".person", s.Person),
			Faction: m.Line(at+".faction", s.Faction, validate.MaxName), CreatedAt: m.instant(at+".at", s.At),
			Side:   m.Line(at+".side", s.Side, validate.MaxName),
			Team:   m.Line(at+".team", s.Team, validate.MaxName),
			Status: oneOf(&m.checker, at+".status", s.Status, view.SignUpWaiting, view.SignUpEntered, view.SignUpDeclined, view.SignUpWithdrawn),
		})
	}
}

package transfer

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
)

// earlierDetail is a name, an address or a contact that a person had, for which an erasure will search.
type earlierDetail struct {
	Kind model.DetailKind `json:"kind"`
	Text string           `json:"text"`
}

// review is texts that wait for staff after an erasure: a game's, a player's lists, or else the league's own.
type review struct {
	Game   string    `json:"game,omitempty"`
	Player string    `json:"player,omitempty"`
	Words  []string  `json:"words"`
	Hidden bool      `json:"hidden,omitempty"`
	At     time.Time `json:"at,omitzero"`
}

const (
	maxDetail = 254
	maxWords  = 1000

	errBringsBack = "This person was erased here, and the file would bring their details back. " +
		"Export the league again from a server where they are erased. If this is only a namesake, add a player of that name by hand first."
)

// addErasure follows addPeople.
func (x *exporter) addErasure() {
	at, personIDs := map[string]*person{}, make([]string, len(x.doc.People))
	for i := range x.doc.People {
		personIDs[i], at[x.doc.People[i].ID] = x.doc.People[i].ID, &x.doc.People[i]
	}
	details := findAmong[model.EarlierDetail](x, "person_id", personIDs)
	slices.SortFunc(details, func(a, b model.EarlierDetail) int { return cmp.Compare(a.Seq, b.Seq) })
	for _, d := range details {
		at[d.PersonID].Earlier = append(at[d.PersonID].Earlier, earlierDetail{d.Kind, d.Detail})
	}
	// What someone was called before they were merged is an earlier detail of the whole person.
	for _, part := range findAmong[model.Person](x, "whole_id", personIDs) {
		details, err := erased.Details(x.Tx, part.ID)
		x.err = cmp.Or(x.err, err)
		p := at[*part.WholeID]
		for _, d := range details {
			p.Earlier = append(p.Earlier, earlierDetail{d.Kind, d.Detail})
		}
		p.Earlier = distinct(p.Earlier)
		p.Earlier = p.Earlier[max(0, len(p.Earlier)-3*erased.MostEarlier):]
	}
	for _, row := range find[model.Mention](x, x.InLeague().Order("seq")) {
		x.doc.Mentions = append(x.doc.Mentions, review{
			Game: model.ID(row.MatchID), Player: model.ID(row.PlayerID), Words: row.Words, Hidden: row.Hidden, At: row.CreatedAt,
		})
	}
}

// refuseErased faults everyone whom the file would bring back: by the ids that they had on this
// server or, where a file has others, by their name or address.
func (m *importer) refuseErased() error {
	var gone, lots, living []string
	const ofErased = "person_id IN (SELECT id FROM people WHERE erased_at IS NOT NULL"
	register, err := erased.RegisterOf(m.tx, m.league.StoreID)
	err = errors.Join(err,
		m.tx.Raw("SELECT id FROM people WHERE erased_at IS NOT NULL UNION ALL SELECT id FROM players WHERE "+ofErased+")").Scan(&gone).Error,
		m.tx.Model(&model.Player{}).Where("lot <> '' AND "+ofErased+" AND store_id = ?)", m.league.StoreID).Pluck("lot", &lots).Error,
		m.tx.Model(&model.Person{}).Where("store_id = ? AND erased_at IS NULL", m.league.StoreID).Pluck("id", &living).Error,
	)
	if err != nil {
		return err
	}
	isGone, isLiving := setOf(append(gone, lots...)), setOf(living)
	entries := keyed(m.file.Players, func(p *player) string { return p.Person })
	for i, p := range m.file.People {
		entry, here := entries[p.ID], m.people[p.ID]
		if p.ErasedAt == nil && !isLiving[here] && (isGone[here] || isGone[p.ID] || len(register.Who(cmp.Or(entry.label(), p.Name), p.Email)) > 0) {
			m.Fail(item("people", i), errBringsBack)
		}
	}
	for _, p := range m.file.Players {
		if p.Person == "" && !p.isTeam && p.label() != model.ErasedName && (isGone[p.ID] || isGone[p.Lot] || len(register.Who(p.label(), "")) > 0) {
			m.Fail(p.place, errBringsBack)
		}
	}
	return nil
}

func setOf(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

func (m *importer) addEarlier(at string, p *person, personID string) {
	m.Between(at+".earlier", len(p.Earlier), 0, 3*erased.MostEarlier)
	for i, d := range distinct(p.Earlier) {
		at := item(at+".earlier", i)
		m.Line(at+".text", d.Text, maxDetail)
		add(m, &model.EarlierDetail{
			PersonID: personID, Detail: d.Text, Kind: oneOf(&m.checker, at+".kind", d.Kind, model.NameDetail, model.EmailDetail, model.ContactDetail),
		})
	}
}

// addMentions keeps hidden what was hidden where the file came from. It follows the rows that they are about.
func (m *importer) addMentions() {
	seen := map[string]bool{}
	for i, r := range m.file.Mentions {
		at := item("mentions", i)
		row := &model.Mention{StoreID: m.draft.id, LeagueID: &m.league.ID, Words: []string{}, Hidden: r.Hidden, CreatedAt: m.instant(at+".at", r.At)}
		switch {
		case r.Game != "" && !m.mentioned[r.Game]:
			m.Fail(at+".game", "Unknown game %.60q.", r.Game)
		case r.Game != "":
			row.MatchID = new(m.newIDs.of(r.Game))
		case r.Player != "":
			row.PlayerID = new(m.player(at+".player", r.Player))
		}
		m.Between(at+".words", len(r.Words), 0, maxWords)
		for j, word := range r.Words {
			row.Words = append(row.Words, m.Line(item(at+".words", j), word, maxDetail))
		}
		row.ID = model.MentionID(row.Subject())
		once(&m.checker, at, seen, row.ID)
		add(m, row)
	}
}

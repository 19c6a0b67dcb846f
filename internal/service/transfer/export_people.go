package transfer

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func (x *exporter) addPlayers(plain *league.File) {
	x.doc.Players, x.place = make([]player, len(plain.Players)), make(map[string]int, len(plain.Players))
	for i, p := range plain.Players {
		x.doc.Players[i], x.place[p.ID] = player{Player: p, Missed: slices.Clone(p.Absent)}, i
	}
	x.addMembers(plain)
	rows := find[model.Player](x, x.InLeague().Order("seq"))
	x.noteOrder(rows)
	slices.SortFunc(rows, func(a, b model.Player) int { return x.byPlace(a.ID, b.ID) })
	for _, row := range rows {
		p := x.player(row.ID)
		if !row.IsTeam {
			p.Person, x.entered = mention(&x.people, &row.PersonID), x.entered+1
		}
		p.EnteredAt, p.CheckedIn, p.NamedAfterMembers = row.CreatedAt, row.CheckedIn, row.IsTeam && !row.OwnName
		p.Dropped, p.Side = row.Dropped, row.Side
		p.DroppedFirst = row.DroppedFirst
		slices.SortFunc(p.Avoid, x.byPlace)
	}
	for _, excusal := range find[model.Excusal](x, x.InLeague().Where("NOT shelved").Order("round")) {
		if p := x.player(excusal.PlayerID); excusal.Plan == view.AwardedBye {
			p.AwardedByes = append(p.AwardedByes, excusal.Round)
		} else {
			p.Missed = slices.DeleteFunc(p.Missed, func(round int) bool { return round == excusal.Round })
		}
	}
	for _, benching := range find[model.Benching](x, x.InLeague().Order("round")) {
		p := x.player(benching.PlayerID)
		p.Benched = append(p.Benched, benching.Round)
	}
	for _, fee := range find[model.PaidFee](x, x.InLeague()) {
		x.player(fee.PlayerID).PaidAt = &fee.PaidAt
	}
}

func (x *exporter) player(id string) *player { return &x.doc.Players[x.place[id]] }

func (x *exporter) byPlace(playerA, playerB string) int { return x.place[playerA] - x.place[playerB] }

func (x *exporter) addSignUps() {
	for _, link := range find[model.SignUpLink](x, x.InLeague()) {
		x.doc.SignUpTerms = &signUpTerms{Open: link.IsOpen, Capacity: link.Capacity, Approval: link.Approval}
	}
	for _, s := range find[model.SignUp](x, x.InLeague().Order("seq")) {
		x.doc.SignUps = append(x.doc.SignUps, signUp{
			stamp: stamp{s.ID, s.CreatedAt}, Person: mention(&x.people, &s.PersonID), Faction: s.Faction, Side: s.Side, Team: s.Team, Status: s.Status,
		})
		if s.Side != "" {
			x.doc.Version = max(x.doc.Version, 2)
		}
	}
}

// addPeople lists those whom the rest of the file mentions, in that order.
func (x *exporter) addPeople() {
	mentioned := distinct(x.people)
	rows := keyed(findAmong[model.Person](x, "id", mentioned), func(p *model.Person) string { return p.ID })
	contacts := keyed(findAmong[model.Contact](x, "person_id", mentioned), func(c *model.Contact) string { return c.PersonID })
	choices := keyed(findAmong[model.MailChoice](x, "id", mentioned), func(c *model.MailChoice) string { return c.ID })
	for i, id := range mentioned {
		row, found := rows[id]
		if !found || row.IsTeam {
			continue
		}
		out := person{
			stamp: stamp{id, row.CreatedAt}, Email: row.Email, Contact: contacts[id].Contact, Muted: choices[id].Muted,
			Staff: mention(&x.staff, row.AccountID), ErasedAt: row.ErasedAt,
		}
		// The players were mentioned first.
		if i >= x.entered {
			out.Name = row.Name
		}
		x.doc.People = append(x.doc.People, out)
	}
}

func (x *exporter) addStaff() {
	for _, account := range findAmong[model.Account](x, "id", distinct(x.staff)) {
		x.doc.Staff = append(x.doc.Staff, colleague{ID: account.ID, Name: account.Name, Email: account.Email})
	}
	slices.SortFunc(x.doc.Staff, func(a, b colleague) int { return strings.Compare(a.Email, b.Email) })
}

// distinct returns the first of each value, in order.
func distinct[T comparable](values []T) (firsts []T) {
	seen := make(map[T]bool, len(values))
	for _, value := range values {
		if !seen[value] {
			seen[value], firsts = true, append(firsts, value)
		}
	}
	return firsts
}

package transfer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func (p *player) label() string { return cmp.Or(strings.TrimSpace(p.Name), strings.TrimSpace(p.ID)) }

func (m *importer) addPlayers() error {
	promised := m.promisedByes()
	entered, apart := map[string]bool{}, map[model.Avoidance]bool{}
	for _, p := range m.file.inOrderOfEntry() {
		at := p.place
		row := &model.Player{
			ID: m.players[p.ID], LeagueID: m.league.ID, PersonID: m.personOf(at, p, entered),
			Faction: m.Line(at+".faction", p.Faction, validate.MaxName), JoinedRound: max(p.Joined, 1),
			Side:    m.Line(at+".side", p.Side, validate.MaxName),
			Lot:     m.lot(at, p),
			Dropped: p.Dropped || p.Disqualified, StandIn: p.StandIn, CheckedIn: p.CheckedIn, CreatedAt: m.instant(at+".entered_at", p.EnteredAt),
			Disqualified: p.Disqualified, DroppedFirst: p.Disqualified && p.DroppedFirst, KeptTable: p.Table,
			Seeding: p.Seeding, GroupNumber: p.Group,
		}
		row.IsTeam, row.OwnName = p.isTeam, p.isTeam && !p.NamedAfterMembers
		if p.team != "" {
			row.TeamID, row.Captain, row.LeftRound = new(m.players[p.team]), p.Captain, p.Left
		}
		m.Between(at+".table", p.Table, 0, maxTable)
		add(m, row)
		if p.PaidAt != nil {
			add(m, &model.PaidFee{PlayerID: row.ID, LeagueID: row.LeagueID, PaidAt: m.instant(at+".paid_at", *p.PaidAt)})
		}
		m.addPlans(at, p, promised[p.ID])
		for _, other := range p.Avoid {
			m.keepApart(apart, row.ID, m.players[other])
			m.keepApart(apart, m.players[other], row.ID)
		}
	}
	// Avoid lists refer to players who come later, so nothing may be inserted until all are queued.
	for i := range m.file.Players {
		if err := m.addArmies(m.file.Players[i].place, &m.file.Players[i], m.file.lists[i]); err != nil {
			return err
		}
	}
	return nil
}

// lot keeps level players in their order, and so a cut and its bracket as they were.
func (m *importer) lot(at string, p *player) string {
	lot := cmp.Or(p.Lot, p.ID)
	if strings.ContainsRune(lot, 0) {
		m.Fail(at, "Remove the invisible control characters from the id.")
	}
	return lot
}

// personOf returns the id of the person whom a player names, or else of a newcomer.
func (m *importer) personOf(at string, p *player, entered map[string]bool) string {
	if p.Person != "" && !p.isTeam {
		m.Name(at+".name", p.label())
		once(&m.checker, at+".person", entered, p.Person)
		return m.entrant(at+".person", p.Person)
	}
	newcomer := &model.Person{ID: ids.New(), StoreID: m.draft.id, Name: m.PersonName(at+".name", p.label()), CreatedAt: m.now}
	if p.isTeam {
		newcomer.ID, newcomer.IsTeam = m.players[p.ID], true
	} else if newcomer.Name == model.ErasedName {
		newcomer.ErasedAt = &m.now
	}
	add(m, newcomer)
	return newcomer.ID
}

// promisedByes returns, by player, the byes that the file has in rounds still to be paired.
func (m *importer) promisedByes() map[string][]int {
	promised := map[string][]int{}
	for _, g := range m.file.plain.Games {
		if g.Bye != "" && g.Round > m.league.CurrentRound {
			promised[g.Bye] = append(promised[g.Bye], g.Round)
		}
	}
	return promised
}

func (m *importer) addPlans(at string, p *player, promised []int) {
	playerID, plans := m.players[p.ID], map[int]view.Plan{}
	for _, round := range p.Absent {
		if !slices.Contains(p.Missed, round) {
			plans[round] = view.SitOut
		}
	}
	for _, round := range append(m.rounds(at+".awarded_byes", p.AwardedByes), promised...) {
		plans[round] = view.AwardedBye
	}
	for round, plan := range plans {
		add(m, &model.Excusal{LeagueID: m.league.ID, PlayerID: playerID, Round: round, Plan: plan})
	}
	for _, round := range m.rounds(at+".benched", p.Benched) {
		add(m, &model.Benching{LeagueID: m.league.ID, PlayerID: playerID, Round: round})
	}
}

// rounds checks a list of rounds, and returns it without repeats.
func (m *importer) rounds(place string, numbers []int) []int {
	for i, number := range numbers {
		m.Between(item(place, i), number, 1, league.MaxRounds)
	}
	return distinct(numbers)
}

func (m *importer) keepApart(apart map[model.Avoidance]bool, playerID, otherID string) {
	if row := (model.Avoidance{LeagueID: m.league.ID, PlayerID: playerID, OtherID: otherID}); playerID != otherID && !apart[row] {
		apart[row] = true
		add(m, &row)
	}
}

// checkInThoseWhoCame makes a one-day event of a plain file that has no-shows, since a server knows them by their check-in.
func (d *document) checkInThoseWhoCame() {
	// A team that is not yet full is marked so too, in any league.
	absent := func(p player) bool { return p.NoShow && (!d.Teams.On() || len(p.Members) >= d.Teams.Fielded()) }
	if d.OneDay || !slices.ContainsFunc(d.Players, absent) {
		return
	}
	d.OneDay = true
	for i := range d.Players {
		d.Players[i].CheckedIn = !d.Players[i].NoShow
	}
}

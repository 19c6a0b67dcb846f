package players

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/playerfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// ImportInput is a list of players.
type ImportInput struct {
	// File is CSV or XLSX, or with Pasted a name on each line.
	File    []byte
	Pasted  bool
	Choices sheet.Choices
	// People says whom rows mean, each as a row's key, a colon, and a person's id or [SomebodyNew].
	People []string
	// Suggest takes a row for the one regular who has its full name. It is for a page, on which staff see that.
	Suggest bool
}

// SomebodyNew says that a row is none of the store's people.
const SomebodyNew = "new"

// ImportedPlayers is what a list did, and how it was read. Reading is given with an error too.
type ImportedPlayers struct {
	view.ImportedPlayers
	Reading sheet.Reading `json:"reading"`
}

// Import lets staff enter the players of a list, in its order: all of them or none. A player
// whom the league already has only gains an email, faction or side that they lack, so a list can
// be imported again. Two rows with one name are two players, unless they have one email too.
func (s *Service) Import(ctx context.Context, actor auth.Actor, leagueID string, in ImportInput) (ImportedPlayers, error) {
	// Permission is checked first, so that nobody but staff can make the server unpack a file.
	if _, err := txn.StaffView(ctx, s.db, actor, leagueID, func(*txn.Scope) (view.Done, error) { return view.Done{}, nil }); err != nil {
		return ImportedPlayers{}, err
	}
	file, err := in.read()
	if err != nil {
		return ImportedPlayers{Reading: file.Reading}, err
	}
	if len(file.Players) > league.MaxPlayers {
		// No two of them are one player, so there is no need to match them with anyone.
		return ImportedPlayers{Reading: file.Reading}, fault.Conflict("league_full", "A league holds at most %d players.", league.MaxPlayers)
	}
	plan := func(scope *txn.Scope) (*roster, error) {
		return planRoster(scope, file.Players, in, txn.IsWatched(ctx))
	}
	imported, err := txn.PlannedStaffChange(ctx, s.db, actor, leagueID, plan, func(e *txn.Edit, r *roster) (ImportedPlayers, error) {
		imported, err := r.enter(e)
		return ImportedPlayers{ImportedPlayers: imported, Reading: file.Reading}, err
	})
	imported.Reading = file.Reading
	return imported, err
}

func (in ImportInput) read() (playerfile.File, error) {
	if in.Pasted {
		return playerfile.ReadPasted(string(in.File), in.Choices)
	}
	return playerfile.Read(in.File, in.Choices)
}

func (r *roster) enter(e *txn.Edit) (imported view.ImportedPlayers, err error) {
	var inputs []PlayerInput
	var entering []*line
	for _, l := range r.lines {
		if l.entrant == nil {
			inputs, entering = append(inputs, PlayerInput{Name: l.Name, Person: l.person, Faction: l.Faction, Side: l.Side, email: l.Email}), append(entering, l)
		}
	}
	if imported.Added = len(inputs); imported.Added > 0 {
		added, err := enter(e, inputs, func(i int) string { return entering[i].Place + ", " })
		if err != nil {
			return imported, err
		}
		for i, l := range entering {
			l.player = added[i]
		}
	}
	if err := cmp.Or(r.formTeams(e), r.fillIn(e)); err != nil {
		return imported, err
	}
	for _, l := range r.lines {
		if imported.Players = append(imported.Players, query.Player(&l.player)); l.entrant != nil && len(l.gains) > 0 {
			imported.Updated++
		}
		if r.shown {
			imported.Rows = append(imported.Rows, l.row())
		}
	}
	if e.Say("Players who join the league: %d.", imported.Added); imported.Updated > 0 {
		e.Say("Players in it who gain an email, a faction or a side: %d.", imported.Updated)
	}
	txn.Show(e.Tx, imported.Rows)
	return imported, nil
}

// formTeams puts the players in the teams that the list names. A league of individuals has no use for that column.
func (r *roster) formTeams(e *txn.Edit) error {
	players, teams := make([]*model.Player, len(r.lines)), make([]string, len(r.lines))
	for i, l := range r.lines {
		if !e.League.Settings.Teams.On() {
			l.Team = ""
		}
		players[i], teams[i] = &l.player, l.Team
	}
	return joinTeams(e, players, teams, func(i int) string { return r.lines[i].Place })
}

// fillIn gives the people whom the store already had the emails, factions and sides that they lack.
func (r *roster) fillIn(e *txn.Edit) (err error) {
	defer fault.Step(&err, "fill in emails, factions and sides")
	for _, l := range r.lines {
		l.gains = nil
		if l.entrant != nil {
			side := e.League.Settings.SideOf(l.Side, cmp.Or(l.player.Faction, l.Faction))
			if err := errors.Join(l.fill(e, "faction", &l.player.Faction, l.Faction), l.fill(e, "side", &l.player.Side, side)); err != nil {
				return err
			}
		}
		if l.Email != "" && (l.entrant != nil && l.entrant.Email == "" || l.entrant == nil && l.person != "") && !l.unsure {
			if err := l.fillEmail(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// fill gives the player a value for a column in which they have none.
func (l *line) fill(e *txn.Edit, column string, has *string, value string) error {
	if *has != "" || value == "" {
		return nil
	}
	*has, l.gains = value, append(l.gains, column)
	e.Audit(audit.PlayerUpdated, l.player.ID, audit.Changes(nil, map[string]string{column: value}))
	return e.Model(&model.Player{ID: l.player.ID}).Update(column, value).Error
}

// fillEmail never replaces an address, nor puts back one that was taken away.
func (l *line) fillEmail(e *txn.Edit) error {
	if e.Role.Volunteer {
		// An address is a way in to all of a person's leagues.
		if err := e.Role.RequireCharge(e.Tx, &l.player); fault.Is(err, "forbidden") {
			return nil
		} else if err != nil {
			return err
		}
	}
	removed := e.Model(&model.EarlierDetail{}).Select("1").Where("person_id = people.id AND kind = ? AND detail = ?", model.EmailDetail, l.Email)
	filled := e.Model(&model.Person{}).Where("id = ? AND email = '' AND erased_at IS NULL AND NOT EXISTS (?)", l.player.PersonID, removed).
		Select("email", "email_maker_id", "email_source").Updates(&model.Person{Email: l.Email, EmailMakerID: model.Ref(e.Actor.Account), EmailSource: model.EmailByStaff})
	if filled.RowsAffected > 0 {
		l.gains = append(l.gains, "email")
		e.Audit(audit.PersonEmailSet, l.player.PersonID, "")
	}
	return filled.Error
}

func (l *line) row() view.ImportedRow {
	row := view.ImportedRow{
		Key: l.key(), Team: l.Team, Name: l.Name, Email: l.Email, Faction: l.Faction, Side: l.Side, Person: l.person,
		Known: l.entrant != nil, Gains: l.gains, Offers: l.offers,
	}
	if l.entrant != nil && l.Faction != "" && sheet.NameKey(l.Faction) != sheet.NameKey(l.player.Faction) {
		row.KeepsFaction = l.player.Faction
	}
	if l.entrant != nil && l.Side != "" && !league.SameSide(l.Side, l.player.Side) {
		row.KeepsSide = l.player.Side
	}
	return row
}

// key names a row in [ImportInput.People].
func (l *line) key() string {
	if l.Sheet > 1 {
		return fmt.Sprint(l.Sheet, "!", l.Row)
	}
	return fmt.Sprint(l.Row)
}

package players

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// PlayerInput enters someone in a league: a newcomer by name, or one of the store's people by id.
type PlayerInput struct {
	Name    string `json:"name,omitempty" doc:"Needed unless person is given. Two players may share a name."`
	Person  string `json:"person,omitempty" doc:"Someone from an earlier league of the store, whose link goes on working."`
	Faction string `json:"faction,omitempty"`
	Side    string `json:"side,omitempty" doc:"Any text. Without it, a faction that is one of the league's sides is the side too."`
	Team    string `json:"team,omitempty" doc:"In a league of teams: the id or the name of the one to join. A new name makes a team."`
	Seeding int    `json:"seeding,omitempty" doc:"1 is the best. It seeds groups, and a bracket that no rounds precede."`
	Self    bool   `json:"self,omitempty" doc:"The caller is this player, and so is a player and not staff in these matches."`

	// email comes only from an imported list, which has checked it.
	email string
}

// PlayersInput enters several people at once.
type PlayersInput struct { //nolint:revive // The OpenAPI document takes its name from this one.
	Players []PlayerInput `json:"players"`
}

// Add lets staff enter a player, and returns a private link for them. Someone who
// joins a running league is paired from the next round, or in open play can start at once.
func (s *Service) Add(ctx context.Context, actor auth.Actor, leagueID string, in PlayerInput) (view.PlayerLink, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.PlayerLink, error) {
		players, err := enter(e, []PlayerInput{in}, func(int) string { return "" })
		if err != nil {
			return view.PlayerLink{}, err
		}
		return entrants.NewLink(e, s.links, &players[0])
	})
}

// AddMany lets staff enter all of the players, in order, or none. It makes no links.
func (s *Service) AddMany(ctx context.Context, actor auth.Actor, leagueID string, in PlayersInput) (view.NewPlayers, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.NewPlayers, error) {
		if len(in.Players) == 0 {
			return view.NewPlayers{}, fault.Invalid("players", "Give at least one player.")
		}
		players, err := enter(e, in.Players, func(i int) string { return fmt.Sprintf("players[%d].", i) })
		added := view.NewPlayers{Players: make([]view.Player, len(players))}
		for i := range players {
			added.Players[i] = query.Player(&players[i])
		}
		return added, err
	})
}

// enter adds players to the league. place returns the prefix of the
// field names in errors about the input at an index.
func enter(e *txn.Edit, inputs []PlayerInput, place func(int) string) ([]model.Player, error) {
	entry, err := beginEntry(e, len(inputs))
	if err != nil {
		return nil, err
	}
	players := make([]model.Player, len(inputs))
	for i, in := range inputs {
		person, err := entry.person(in, place(i))
		if err != nil {
			return nil, err
		}
		players[i] = entrants.NewPlayer(e, person.ID, entry.fields.Line(place(i)+"faction", in.Faction, validate.MaxName))
		players[i].Name, players[i].Side = person.Name, entry.fields.Line(place(i)+"side", in.Side, validate.MaxName)
		players[i].Seeding = in.Seeding
		entry.fields.Between(place(i)+"seeding", in.Seeding, 0, league.MaxPlayers)
		e.Audit(audit.PlayerAdded, players[i].ID, "")
	}
	if err := entry.fields.Err(); err != nil {
		return nil, err
	}
	if err := model.Insert(e.DB, entry.newcomers); err != nil {
		return nil, err
	}
	if err := entrants.Insert(e, players); err != nil {
		return nil, err
	}
	joining, teams := make([]*model.Player, len(players)), make([]string, len(players))
	for i, in := range inputs {
		joining[i], teams[i] = &players[i], in.Team
	}
	return players, joinTeams(e, joining, teams, func(i int) string { return place(i) + "team" })
}

// entry is the state of adding some players to a league.
type entry struct {
	*txn.Edit
	fields    validate.Fields
	entered   map[string]bool // by person id
	newcomers []model.Person
	self      bool
}

func beginEntry(e *txn.Edit, adding int) (*entry, error) {
	if err := entrants.CheckRoom(e, adding); err != nil {
		return nil, err
	}
	var personIDs []string
	if err := e.InLeague().Model(&model.Player{}).Pluck("person_id", &personIDs).Error; err != nil {
		return nil, err
	}
	entered := make(map[string]bool, len(personIDs))
	for _, id := range personIDs {
		entered[id] = true
	}
	return &entry{Edit: e, entered: entered}, nil
}

// person returns the person that an input refers to, or a new one. What is wrong with
// the input is added to e.fields, and is not returned as an error.
func (e *entry) person(in PlayerInput, place string) (model.Person, error) {
	person, err := e.regular(in)
	if err != nil {
		return person, err
	}
	switch {
	case in.Self && (in.Person != "" || e.self):
		e.fields.Fail(place+"self", "You can add yourself once, and not as somebody else.")
	case in.Person != "" && person.ID == "":
		e.fields.Fail(place+"person", "The store has nobody with this id.")
	case in.Self && e.entered[person.ID]:
		e.fields.Fail(place+"self", "You are already in this league.")
	case e.entered[person.ID]:
		e.fields.Fail(place+"person", "%s is already in this league.", person.Name)
	case person.ID == "":
		if in.Self && in.Name == "" {
			// An account made on the command line has no name of its own.
			in.Name = "Organiser"
		}
		person = model.Person{ID: ids.New(), StoreID: e.League.StoreID, Name: e.fields.PersonName(place+"name", in.Name), Email: in.email, CreatedAt: e.Now}
		if in.email != "" {
			person.EmailMakerID = model.Ref(e.Actor.Account)
		}
		if in.Self {
			person.AccountID = model.Ref(e.Actor.Account)
		}
		e.newcomers = append(e.newcomers, person)
	}
	if person.ID != "" {
		e.entered[person.ID] = true
	}
	e.self = e.self || in.Self
	return person, nil
}

// regular returns the stored person that an input names, or the zero person.
func (e *entry) regular(in PlayerInput) (person model.Person, err error) {
	switch atStore := e.Clauses(database.ForUpdate).Where("store_id = ? AND erased_at IS NULL AND NOT is_team", e.League.StoreID); {
	case in.Person != "" && e.Role.Volunteer:
		// Entering someone hands over their link, which is good across the store.
		err = e.Role.RequireStoreStaff()
	case ids.Valid(in.Person):
		err = atStore.Where("id IN (?)", e.Table("people named").Select("COALESCE(named.whole_id, named.id)").Where("named.id = ?", in.Person)).Find(&person).Error
	case in.Self:
		err = atStore.Where("account_id = ?", e.Actor.Account).Find(&person).Error
	}
	return person, err
}

package deadlines

import (
	"context"
	"slices"
	"strings"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// TriedInput is a player's word that they tried to arrange a game.
type TriedInput struct {
	Note string `json:"note,omitempty" doc:"What was tried. The opponent and staff can read it."`
}

// Arrangement returns a match's deadline, contacts and notes to its players and to staff.
func (s *Service) Arrangement(ctx context.Context, actor auth.Actor, matchID string) (shown view.Arrangement, err error) {
	leagueID, err := s.leagueOf(ctx, actor, matchID)
	if err != nil {
		return shown, err
	}
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Arrangement, error) {
		g, err := load(scope, matchID)
		if err != nil {
			return shown, err
		}
		if !scope.Role.Staff && g.SeatOf(scope) == "" {
			return shown, fault.Forbidden("Only the players of this match and the store's staff can see this.")
		}
		return arrangement(scope, g)
	})
}

// Tried lets a player note that they tried to arrange an unplayed game. A second note replaces the first.
func (s *Service) Tried(ctx context.Context, actor auth.Actor, matchID string, in TriedInput) (view.Arrangement, error) {
	return s.changeMatch(ctx, actor, matchID, func(e *txn.Edit, g *matchstore.Game) error {
		var fields validate.Fields
		attempt := model.Attempt{MatchID: matchID, PlayerID: g.SeatOf(e.Scope), Note: fields.Text("note", in.Note, validate.MaxReason), CreatedAt: e.Now}
		switch {
		case attempt.PlayerID == "":
			return fault.Forbidden("Only the players of this match can say that they tried to arrange it.")
		case g.Row.Status != matches.Open:
			return fault.Conflict("match_reported", "This match already has a result or a ruling.")
		case fields.Err() != nil:
			return fields.Err()
		}
		g.Audit(e, audit.MatchTriedToArrange)
		return e.Clauses(clause.OnConflict{UpdateAll: true}).Create(&attempt).Error
	})
}

func arrangement(s *txn.Scope, g *matchstore.Game) (shown view.Arrangement, err error) {
	round, err := model.Take[model.Round](s.InLeague().Where("number = ?", g.Row.Round), "round")
	if err != nil {
		return shown, err
	}
	late, err := describe(s, []model.Match{*g.Row}, []model.Round{*round})
	if err != nil {
		return shown, err
	}
	shown = view.Arrangement{Match: g.Row.ID, Deadline: late[0].deadline, Forfeit: g.Row.Forfeit}
	shown.Extended = shown.Deadline != nil && !shown.Deadline.Equal(*round.ClosesAt)
	if g.Row.Status == matches.Open {
		shown.RuledAt = late[0].earliest()
	} else {
		shown.ConfirmsAt = late[0].earliest()
	}
	err = s.Model(&model.Seat{}).
		Select("seats.player_id AS player, "+namesake.Shown(s.DB)+" AS name, contacts.contact, attempts.created_at AS tried_at, attempts.note, seats.points").
		Joins("JOIN players ON players.id = seats.player_id").
		Joins("JOIN people ON people.id = players.person_id").
		Joins("LEFT JOIN contacts ON contacts.person_id = people.id").
		Joins("LEFT JOIN attempts ON attempts.match_id = seats.match_id AND attempts.player_id = seats.player_id").
		Where("seats.match_id = ?", g.Row.ID).Order("seats.position").Scan(&shown.Seats).Error
	if err == nil && s.League.Settings.Teams.On() {
		err = addMembersContacts(s, g, &shown)
	}
	if g.Row.Status == matches.Final && !s.Role.Staff {
		for i := range shown.Seats {
			shown.Seats[i].Contact = ""
		}
	}
	return shown, err
}

// addMembersContacts gives each team in a match the contacts that its members have shared.
func addMembersContacts(s *txn.Scope, g *matchstore.Game, shown *view.Arrangement) error {
	var shared []struct{ TeamID, Name, Contact string }
	err := query.Players(s.Tx).Select("team_id, people.name, contacts.contact").Joins("JOIN contacts ON contacts.person_id = people.id").
		Where("team_id IN ? AND NOT dropped AND contacts.contact <> ''", g.PlayerIDs()).Order("players.seq").Scan(&shared).Error
	for _, member := range shared {
		seat := &shown.Seats[slices.Index(g.PlayerIDs(), member.TeamID)]
		seat.Contact = strings.TrimPrefix(seat.Contact+"; "+member.Name+": "+member.Contact, "; ")
	}
	return err
}

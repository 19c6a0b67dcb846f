package matchstore

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

const (
	// maxFriendlies bounds what one player can start in a round.
	maxFriendlies = 20
	// maxFriendlySeats is the size of the largest table.
	maxFriendlySeats = 8
)

// CheckFriendly refuses a caller who may not start a friendly for the first of its
// players. It notes any fault of the players in fields, which is for the caller to refuse.
func CheckFriendly(s *txn.Scope, fields *validate.Fields, playerIDs []string) (err error) {
	defer fault.Step(&err, "check the friendly")
	if err := mayStartFriendly(s, playerIDs[0]); err != nil {
		return err
	}
	if len(playerIDs) > maxFriendlySeats {
		return fault.Invalid("others", "A game has at most %d players.", maxFriendlySeats)
	}
	var known []string
	if err := s.InLeague().Model(&model.Player{}).Where(model.Seated(s.League.Settings.Teams)).Pluck("id", &known).Error; err != nil {
		return err
	}
	for i, id := range playerIDs {
		switch field := []string{"player", "opponent", "others"}[min(i, 2)]; {
		case !slices.Contains(known, id):
			fields.Fail(field, "Choose a player of this league.")
		case slices.Contains(playerIDs[:i], id):
			fields.Fail(field, "Nobody can play themself.")
		case plays(s, id) && !plays(s, playerIDs[0]):
			fields.Fail("player", "You played in this game, so record it from your own side.")
		}
	}
	return requireFullTeams(s, playerIDs)
}

// requireFullTeams refuses a team that is still forming, which any game would put into the standings and the pairings.
func requireFullTeams(s *txn.Scope, playerIDs []string) error {
	if !s.League.Settings.Teams.ShareSeat() {
		return nil
	}
	teams, err := query.AllTeams(s)
	for _, team := range teams {
		if team.Forming && slices.Contains(playerIDs, team.ID) {
			return fault.Conflict("team_forming", "%s is not yet full, so it cannot play a friendly.", team.Name)
		}
	}
	return err
}

func mayStartFriendly(s *txn.Scope, playerID string) error {
	switch {
	case !s.Role.Staff && !plays(s, playerID):
		return fault.Forbidden("Only a player of this league can record their friendlies, or the store's staff.")
	case s.League.CurrentRound == 0:
		return fault.Conflict("round_not_open", "Friendlies can be recorded once round 1 has opened.")
	case s.Role.Staff:
		return nil
	case s.League.ClosedAt != nil:
		return fault.Conflict("league_closed", "The league's last round has closed, so only staff can record a friendly.")
	}
	var started int64
	own := s.Model(&model.Seat{}).Select("match_id").Where("player_id = ? AND position = 1", playerID)
	err := model.Friendlies(s.InLeague()).Model(&model.Match{}).Where("round = ? AND id IN (?)", s.League.CurrentRound, own).Count(&started).Error
	if err == nil && started >= maxFriendlies {
		err = fault.Conflict("too_many_friendlies", "You have recorded %d friendlies this round. Ask staff to add any more.", maxFriendlies)
	}
	return err
}

func plays(s *txn.Scope, playerID string) bool {
	return slices.ContainsFunc(s.Role.Players, func(p model.Player) bool { return p.ID == playerID })
}

// StartFriendly stores an open friendly in the current round, for players who have passed [CheckFriendly].
func StartFriendly(e *txn.Edit, playerIDs []string) (_ *Game, err error) {
	defer fault.Step(&err, "store the friendly")
	g := &Game{
		Row:   &model.Match{ID: ids.New(), LeagueID: e.League.ID, Round: e.League.CurrentRound, Friendly: true, Status: matches.Open},
		State: matches.New(playerIDs...),
	}
	for i, id := range playerIDs {
		g.Seats = append(g.Seats, model.Seat{MatchID: g.Row.ID, Position: i + 1, LeagueID: e.League.ID, PlayerID: id})
	}
	if err := e.Create(g.Row).Error; err != nil {
		return nil, err
	}
	e.Audit(audit.FriendlyRecorded, playerIDs[0], fmt.Sprintf("(round %d)", g.Row.Round))
	return g, model.Insert(e.DB, g.Seats)
}

// RemoveFriendly deletes a friendly, with its reports, stories and photos.
func (g *Game) RemoveFriendly(e *txn.Edit) (err error) {
	defer fault.Step(&err, "remove the friendly")
	e.Audit(audit.FriendlyRemoved, g.Seats[0].PlayerID, fmt.Sprintf("(round %d)", g.Row.Round))
	return model.RemoveMatches(e.DB, g.Row.ID)
}

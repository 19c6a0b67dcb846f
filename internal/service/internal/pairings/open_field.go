package pairings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/openplay"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// OpenField is who can still play whom in one round of open play.
type OpenField struct {
	Round   int
	Players []league.Player

	// fielded is the size of a full team, or 0.
	fielded   int
	weeklyCap int
	// past is set for a round that is over, whose games were played before anybody left or went home.
	past         bool
	notCheckedIn []string
	games        map[string]openplay.Games
	lastOpponent map[string]string
}

// LoadOpenField returns the field of the round that is open. Staff may name any other round of open play instead of 0.
func LoadOpenField(s *txn.Scope, round int) (*OpenField, error) {
	l := s.League
	round = cmp.Or(round, l.CurrentRound)
	past := round < l.CurrentRound || l.ClosedAt != nil
	switch {
	case !l.Settings.Format.Stage().ChosenOpponents:
		return nil, fault.Conflict("not_open_play", "In this league Muster pairs the games, so players do not start their own.")
	case l.CurrentRound == 0:
		return nil, fault.Conflict("round_not_open", "Games can be started once round 1 has opened.")
	case round < 1 || round > l.CurrentRound:
		return nil, fault.Invalid("round", "Choose a round from 1 to %d.", l.CurrentRound)
	case !l.Settings.OpenPlay(round):
		return nil, fault.Conflict("round_not_open", "The last round of open play has closed.")
	case past && !s.Role.Staff:
		return nil, fault.Conflict("round_not_open", "Round %d has closed, so only staff can add a game to it.", round)
	}
	file, err := query.File(s)
	if err != nil {
		return nil, err
	}
	field := &OpenField{Round: round, Players: file.Players, weeklyCap: l.Settings.WeeklyCap, past: past, lastOpponent: map[string]string{}}
	if field.notCheckedIn, err = Absentees(s); err != nil {
		return nil, err
	}
	if l.Settings.Teams.On() {
		field.fielded = l.Settings.Teams.Fielded()
	}
	if field.games, err = openplay.Count(s, round, ""); err != nil {
		return nil, err
	}
	// The file has its games in the order in which they were started, which for a late entry is not that of play.
	slices.SortStableFunc(file.Games, func(a, b league.Game) int { return a.Round - b.Round })
	for _, game := range file.Games {
		for i, seat := range game.Seats {
			if game.Round <= round && !game.Void {
				field.lastOpponent[seat.Player] = game.Seats[len(game.Seats)-1-i].Player
			}
		}
	}
	return field, nil
}

// Find returns the player whose id a field of the input holds.
func (f *OpenField) Find(field, id string) (league.Player, error) {
	if at := slices.IndexFunc(f.Players, func(p league.Player) bool { return p.ID == id }); at >= 0 {
		return f.Players[at], nil
	}
	return league.Player{}, fault.Invalid(field, "Choose a player of this league.")
}

// Start stores a game between a player and the opponent whom they chose, unless something is in its way.
// The field is out of date afterwards.
func (f *OpenField) Start(e *txn.Edit, player league.Player, opponentID string) (none model.Match, err error) {
	opponent, err := f.Find("opponent", opponentID)
	if err != nil {
		return none, err
	}
	if opponent.ID == player.ID {
		return none, fault.Invalid("opponent", "Nobody can play themself.")
	}
	if obstacle := cmp.Or(f.obstacle(player, ""), f.obstacle(opponent, player.ID)); obstacle != nil {
		return none, obstacle
	}
	rows, err := Store(e, f.Round, []league.Game{{
		Seats: []league.Seat{{Player: player.ID}, {Player: opponent.ID}}, Reason: "The players chose each other.",
	}})
	if err != nil {
		return none, err
	}
	e.AuditAs(player.ID, audit.MatchStarted, rows[0].ID, fmt.Sprintf("Round %d, table %d", f.Round, rows[0].TableNumber))
	// Staff who start a game for others speak for both players.
	if slices.ContainsFunc(e.Role.Players, func(p model.Player) bool { return p.ID == player.ID }) {
		err = openplay.Challenge(e, rows[0].ID, opponent.ID)
	}
	return rows[0], err
}

// obstacle says why a player cannot start a game against rival, or against
// anyone if that is empty. It returns nil if they can.
func (f *OpenField) obstacle(p league.Player, rival string) *fault.Error {
	switch {
	case len(p.Members) < f.fielded && p.NoShow:
		return fault.Conflict("team_forming", "%s is not yet a full team.", p.Name)
	case p.Dropped && !f.past:
		return fault.Conflict("player_unavailable", "%s has left the league.", p.Name)
	case p.Joined > f.Round || slices.Contains(p.Absent, f.Round):
		return fault.Conflict("player_unavailable", "%s is not playing this round.", p.Name)
	case slices.Contains(f.notCheckedIn, p.ID) && !f.past:
		return fault.Conflict("player_unavailable", "%s has not checked in.", p.Name)
	case f.games[p.ID].Used >= f.weeklyCap:
		return fault.Conflict("weekly_cap_reached", "%s has reached this round's cap of %s.", p.Name, gameCount(f.weeklyCap))
	case rival != "" && f.games[p.ID].Used+f.games[p.ID].Waiting >= f.weeklyCap:
		return fault.Conflict("weekly_cap_reached", "%s has other challenges waiting, but can start this game themself.", p.Name)
	case rival != "" && (f.lastOpponent[p.ID] == rival || f.lastOpponent[rival] == p.ID):
		return fault.Conflict("same_opponent_twice", "Nobody plays the same opponent twice running, so %s must wait.", p.Name)
	}
	return nil
}

// Show returns a player as a possible opponent of rival, or as the one who chooses if that is empty.
func (f *OpenField) Show(p league.Player, rival string) view.Opponent {
	shown := view.Opponent{ID: p.ID, Name: p.Name, GamesLeft: max(0, f.weeklyCap-f.games[p.ID].Used)}
	if obstacle := f.obstacle(p, rival); obstacle != nil {
		shown.Obstacle = obstacle.Message
	}
	return shown
}

func gameCount(n int) string {
	if n == 1 {
		return "one game"
	}
	return fmt.Sprintf("%d games", n)
}

package rounds

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Fixtures returns every round of a round robin, paired or not. Callers share one cached value, and must not change it.
func (s *Service) Fixtures(ctx context.Context, actor auth.Actor, leagueID string) (view.Fixtures, error) {
	return s.fixtures.Get(ctx, actor, leagueID, struct{}{}, showFixtures)
}

// EarlyInput names a fixture by its round and one of its players.
type EarlyInput struct {
	Round  int    `json:"round" doc:"One that has not been paired."`
	Player string `json:"player,omitempty" doc:"The caller if absent. Only staff may name someone else."`
}

// PlayEarly lets a player, or staff for them, begin a round robin's game before its round is paired.
// It is then reported like any other, counts as soon as it is final, and keeps its round's deadline.
func (s *Service) PlayEarly(ctx context.Context, actor auth.Actor, leagueID string, in EarlyInput) (view.Match, error) {
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Match, error) {
		playerID := cmp.Or(in.Player, e.Role.Viewer().Team, e.Role.Viewer().Player)
		if !e.Role.Staff && !slices.ContainsFunc(e.Role.Players, func(p model.Player) bool { return p.ID == playerID }) {
			return view.Match{}, fault.Forbidden("Only a player of this league can begin their game early, or the store's staff.")
		}
		fixture, err := fixtureOf(e.Scope, playerID, in.Round)
		if err != nil {
			return view.Match{}, err
		}
		row, err := pairings.StartEarly(e, fixture)
		if err != nil {
			return view.Match{}, err
		}
		e.AuditAs(playerID, audit.MatchStarted, row.ID, fmt.Sprintf("Round %d, table %d, before its round", row.Round, row.TableNumber))
		shown, err := query.Matches(e.Tx, []model.Match{row})
		if err != nil {
			return view.Match{}, err
		}
		return shown[0], nil
	})
}

// fixtureOf returns the game that a player is due to be given in a round.
func fixtureOf(s *txn.Scope, playerID string, round int) (none league.Game, err error) {
	switch l := s.League; {
	case !l.Settings.HasFixtures():
		return none, fault.Conflict("no_fixture", "Only a round robin knows its games ahead, so only its games can be played early.")
	case l.CurrentRound == 0:
		return none, fault.Conflict("round_not_paired", "The fixtures can change until round 1 is paired, so no game can be begun before that.")
	case round < 1 || round > min(l.Settings.Rounds, l.LastRound()):
		return none, fault.Invalid("round", "The round robin's rounds are 1 to %d.", min(l.Settings.Rounds, l.LastRound()))
	case round <= l.CurrentRound:
		return none, fault.Conflict("round_already_paired", "Round %d has been paired, so its games can be played now.", round)
	}
	file, err := query.File(s)
	if err != nil {
		return none, err
	}
	plays := func(game league.Game) bool {
		return game.Round == round && slices.ContainsFunc(game.Seats, func(seat league.Seat) bool { return seat.Player == playerID })
	}
	switch {
	case !slices.ContainsFunc(file.Players, func(p league.Player) bool { return p.ID == playerID }):
		return none, fault.Invalid("player", "Name a player of this league.")
	case slices.ContainsFunc(file.Games, plays):
		return none, fault.Conflict("already_begun", "That game of round %d has been begun already.", round)
	}
	ahead, err := file.Fixtures(s.League.CurrentRound)
	if err != nil {
		return none, err
	}
	for _, planned := range ahead {
		if at := slices.IndexFunc(planned.Games, plays); at >= 0 {
			return planned.Games[at], nil
		}
	}
	return none, fault.Conflict("no_fixture", "That player has no game in round %d.", round)
}

func showFixtures(s *txn.Scope) (view.Fixtures, error) {
	l := s.League
	if !l.Settings.HasFixtures() {
		refusal := fault.NotFound("fixtures")
		refusal.Message = "Only a round robin knows its games ahead."
		return view.Fixtures{}, refusal
	}
	file, err := query.File(s)
	if err != nil {
		return view.Fixtures{}, err
	}
	games, last := slices.Clone(file.Games), min(l.CurrentRound, l.Settings.Rounds)
	if l.ClosedAt == nil {
		ahead, err := file.Fixtures(l.CurrentRound)
		if err != nil {
			return view.Fixtures{}, err
		}
		for _, round := range ahead {
			games, last = append(games, round.Games...), round.Number
		}
	}
	describe, err := fixtureWords(s, file)
	if err != nil {
		return view.Fixtures{}, err
	}
	shown := view.Fixtures{Fixed: l.CurrentRound > 0, Rounds: make([]view.FixtureRound, last)}
	for i := range shown.Rounds {
		shown.Rounds[i] = view.FixtureRound{Number: i + 1, Paired: i < l.CurrentRound, Games: []view.Fixture{}}
	}
	for _, game := range games {
		if game.Round <= last {
			shown.Rounds[game.Round-1].Games = append(shown.Rounds[game.Round-1].Games, describe(game))
		}
	}
	return shown, nil
}

// fixtureWords returns a function that gives a game of the file, or one to come, its names, group and match.
func fixtureWords(s *txn.Scope, file *league.File) (func(league.Game) view.Fixture, error) {
	groups, err := file.GroupOf()
	if err != nil {
		return nil, err
	}
	var rows []model.Match
	if err := s.InLeague().Where(model.IsPaired).Select("id", "round", "table_number", "status").Find(&rows).Error; err != nil {
		return nil, err
	}
	stored, names := make(map[[2]int]model.Match, len(rows)), make(map[string]string, len(file.Players))
	for _, row := range rows {
		stored[[2]int{row.Round, row.TableNumber}] = row
	}
	for _, player := range file.Players {
		names[player.ID] = player.Name
	}
	return func(game league.Game) view.Fixture {
		match := stored[[2]int{game.Round, game.Table}]
		fixture := view.Fixture{Match: match.ID, Status: match.Status, Void: game.Void}
		if game.Bye != "" {
			game.Seats = []league.Seat{{Player: game.Bye}}
		}
		for _, seat := range game.Seats {
			fixture.Group = max(fixture.Group, groups[seat.Player])
			fixture.Players = append(fixture.Players, view.FixturePlayer{Player: seat.Player, Name: names[seat.Player], Outcome: seat.Outcome})
		}
		return fixture
	}, nil
}

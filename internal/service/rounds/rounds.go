// Package rounds holds the use cases of a league's rounds: pairing one, by hand or on the schedule;
// previewing and reshaping it; its clock; the games that players start in open play; seeding, fixtures and the bracket.
package rounds

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

const (
	cachedBrackets = 128
	cachedFixtures = 32
	cachedRounds   = 128
)

// Service runs the use cases of rounds.
type Service struct {
	db       *database.DB
	brackets *txn.Cache[struct{}, view.Bracket]
	fixtures *txn.Cache[struct{}, view.Fixtures]
	rounds   *txn.Cache[int, view.Round]
}

// New returns the use cases of rounds.
func New(db *database.DB) *Service {
	return &Service{
		db: db, fixtures: txn.NewCache[struct{}, view.Fixtures](db, cachedFixtures),
		brackets: txn.NewCache[struct{}, view.Bracket](db, cachedBrackets), rounds: txn.NewCache[int, view.Round](db, cachedRounds),
	}
}

// Get returns a whole round. One that has not been paired is not found. Callers share
// its lists, and must not change them.
func (s *Service) Get(ctx context.Context, actor auth.Actor, leagueID string, number int) (view.Round, error) {
	round, err := s.rounds.Get(ctx, actor, leagueID, number, func(scope *txn.Scope) (view.Round, error) { return show(scope, number) })
	if err != nil || len(round.Notes) == 0 {
		return round, err
	}
	// Notes can give away who is on whose avoid list.
	return txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Round, error) {
		if !scope.Role.Staff {
			round.Notes = []string{}
		}
		return round, nil
	})
}

// show has the notes, which are for staff alone.
func show(s *txn.Scope, number int) (view.Round, error) {
	if number < 1 || number > s.League.CurrentRound {
		refusal := fault.NotFound("round")
		refusal.Message = fmt.Sprintf("Round %d has not been paired.", number)
		return view.Round{}, refusal
	}
	round, err := model.Take[model.Round](s.InLeague().Where("number = ?", number), "round")
	if err != nil {
		return view.Round{}, err
	}
	shown := view.Round{Number: number, OpensAt: round.OpensAt, ClosesAt: round.ClosesAt, PairedAt: *round.PairedAt, Notes: []string{}}
	week := s.League.Settings.Week(number)
	shown.ArmyPoints, shown.Scenario = week.ArmyPoints, week.Scenario
	var games []model.Match
	if err := s.InLeague().Where("round = ? AND NOT set_aside", number).Order("table_number").Find(&games).Error; err != nil {
		return view.Round{}, err
	}
	if shown.Matches, err = query.Matches(s.Tx, games); err != nil {
		return view.Round{}, err
	}
	shown.Matches = query.WithBoards(shown.Matches)
	if shown.ByeDetails, err = byes(s, number); err != nil {
		return view.Round{}, err
	}
	shown.Byes = make([]string, len(shown.ByeDetails))
	for i, bye := range shown.ByeDetails {
		shown.Byes[i] = bye.Player
	}
	if len(round.Notes) > 0 {
		naming := query.Naming(everyone(shown))
		for _, note := range round.Notes {
			shown.Notes = append(shown.Notes, naming.Replace(note))
		}
	}
	return shown, nil
}

func everyone(round view.Round) (seats []view.Seat) {
	for _, match := range round.Matches {
		seats = append(seats, match.Seats...)
	}
	for _, bye := range round.ByeDetails {
		seats = append(seats, view.Seat{Player: bye.Player, Name: bye.Name})
	}
	return seats
}

func byes(s *txn.Scope, number int) ([]view.Bye, error) {
	found := []view.Bye{}
	err := s.Model(&model.Bye{}).Select("byes.player_id AS player, "+namesake.Shown(s.DB)+" AS name, byes.reason").
		Joins("JOIN players ON players.id = byes.player_id").Joins("JOIN people ON people.id = players.person_id").
		Where("byes.league_id = ? AND byes.round = ?", s.League.ID, number).Order("players.seq").Scan(&found).Error
	if err != nil {
		return nil, err
	}
	return found, query.Name(s.Tx, found, func(bye *view.Bye) *string { return &bye.Reason })
}

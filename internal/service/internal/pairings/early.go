package pairings

import (
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// A drop, a week off, a shorter season and an early finish can each take a fixture away.
func init() { txn.Always(keepEarlyGames) }

// keepEarlyGames calls off each game that was begun before its round, has not been played, and is no longer a fixture.
func keepEarlyGames(e *txn.Edit) (err error) {
	l := e.League
	if l.Settings.Format.Stage().Meetings == 0 {
		return nil
	}
	defer fault.Step(&err, "check the games that were begun early")
	var early []model.Match
	if err := e.InLeague().Where(model.IsPaired).Where("round > ? AND status = ? AND NOT "+model.IsBegun, l.CurrentRound, matches.Open).Order("seq").Find(&early).Error; err != nil {
		return err
	}
	for _, match := range early {
		away, err := anyAway(e.Scope, match)
		if err != nil {
			return err
		}
		if !away && l.CurrentRound > 0 && match.Round <= min(l.Settings.Rounds, l.LastRound()) {
			continue
		}
		e.Say("A game of round %d that was begun early, and has no result, is called off.", match.Round)
		e.Audit(audit.LeagueGameCalledOff, l.ID, fmt.Sprintf("Round %d, table %d", match.Round, match.TableNumber))
		if err := model.RemoveMatches(e.DB, match.ID); err != nil {
			return err
		}
	}
	return nil
}

// anyAway reports whether a player of a match has dropped, sits its round out or has been awarded a bye in it.
func anyAway(s *txn.Scope, match model.Match) (bool, error) {
	seated := s.Model(&model.Seat{}).Select("player_id").Where("match_id = ?", match.ID)
	excused := s.InLeague().Model(&model.Excusal{}).Select("player_id").Where("round = ?", match.Round)
	return model.Exists(s.Model(&model.Player{}).Where("id IN (?) AND (dropped OR id IN (?))", seated, excused))
}

// StartEarly stores a fixture of a round that has not been paired, so that it can be reported.
func StartEarly(e *txn.Edit, fixture league.Game) (model.Match, error) {
	fixture.Reason += " It was begun before its round."
	rows, err := Store(e, fixture.Round, []league.Game{fixture})
	if err != nil {
		return model.Match{}, err
	}
	away, err := anyAway(e.Scope, rows[0])
	if away {
		err = fault.Conflict("no_fixture", "One of the players has been awarded a bye in round %d.", fixture.Round)
	}
	return rows[0], err
}

// RefuseToLoseEarlyGames refuses a change that would lose a game which was played early, in a round after the given one.
func RefuseToLoseEarlyGames(s *txn.Scope, last int) error {
	played, err := query.Played(s, s.InLeague().Where("round > ?", max(last, s.League.CurrentRound)))
	if err != nil || played == "" {
		return err
	}
	return fault.Conflict("played_early", "That would lose these games, which were played early: %s.", played)
}

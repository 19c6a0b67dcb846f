package bracket

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// Admit refuses a draw in a bracket, and any result for a game whose players depend
// on one that is being replayed. A ruling that voids the game has no result to refuse.
func Admit(s *txn.Scope, match *model.Match, result matches.Result) error {
	stage := match.Stage(s.League.Settings)
	if !stage.Draws && slices.ContainsFunc(result, func(seat matches.Seat) bool { return seat.Outcome == matches.Draw }) {
		return fault.Invalid("seats", "A game in a bracket cannot be drawn. Name the player who goes through, or have staff rule that neither does.")
	}
	if !stage.WaitsForResults || match.Status == matches.Final || len(result) == 0 {
		return nil
	}
	replaying, err := model.Exists(s.InLeague().Model(&model.Match{}).Where("round < ? AND status <> ?", match.Round, matches.Final))
	if err == nil && replaying {
		return fault.Conflict("earlier_game_unfinished", "An earlier game of the bracket is being replayed. Its result comes first.")
	}
	return err
}

// Follow carries a final result into the league's bracket, if it has one. newWinner is the
// player who has won the match and had not before, if anyone.
func Follow(e *txn.Edit, match *model.Match, newWinner string) error {
	if e.League.Settings.InBracket(match.Round) && match.Round < e.League.CurrentRound {
		var sent []string
		if newWinner != "" {
			// Its loser may play on too.
			if err := e.Model(&model.Seat{}).Where("match_id = ?", match.ID).Pluck("player_id", &sent).Error; err != nil {
				return err
			}
		}
		if err := mend(e, sent); err != nil {
			return err
		}
	}
	return schedule.Wake(e)
}

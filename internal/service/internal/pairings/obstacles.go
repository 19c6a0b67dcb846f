package pairings

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// MinPlayers is the smallest field that can be paired.
const MinPlayers = 2

// The codes of the refusals to pair a round that is due, and the kinds of their alerts.
const (
	TooFewPlayers     = "too_few_players"
	TooManyRounds     = "too_many_rounds"
	BracketUnfinished = "bracket_unfinished"
)

var obstacles = []string{TooFewPlayers, TooManyRounds, BracketUnfinished}

// Blocked reports whether err is a refusal to pair that the organiser can lift.
func Blocked(err error) bool {
	return slices.ContainsFunc(obstacles, func(code string) bool { return fault.Is(err, code) })
}

func requireReady(s *txn.Scope, file *league.File) error {
	if len(file.Players) < MinPlayers {
		return tooFew(s.League.Settings)
	}
	if total := file.TotalRounds(); total > league.MaxRounds {
		return fault.Conflict(TooManyRounds,
			"With these players and settings the league would take %d rounds, and the most is %d. Choose another format, fewer rounds or a smaller cut.",
			total, league.MaxRounds)
	}
	if s.League.CurrentRound == 0 || !s.League.Settings.InBracket(s.League.CurrentRound) {
		return nil
	}
	tree, err := bracket.Of(s, file)
	if err != nil {
		return err
	}
	if len(tree.InQuestion()) > 0 {
		return fault.Conflict(BracketUnfinished, "The bracket waits for your ruling on a game that was played before a result was corrected.")
	}
	return nil
}

// premature reports whether a round has no game because its players have yet to
// arrive. Later in a season, a week that everyone sits out just goes by.
func premature(settings league.Settings, round league.Round) bool {
	stage := settings.Stage(round.Number)
	arriving := round.Number == 1 || (settings.OneDay && stage.SittingOut)
	return arriving && !stage.ChosenOpponents && len(round.Games) < MinPlayers &&
		!slices.ContainsFunc(round.Games, func(game league.Game) bool { return game.Bye == "" })
}

func tooFew(settings league.Settings) error {
	if settings.Teams.On() {
		return fault.Conflict(TooFewPlayers, "A round needs at least %d teams of %d, which at a one-day event must have checked in.", MinPlayers, settings.Teams.Fielded())
	}
	if settings.OneDay {
		return fault.Conflict(TooFewPlayers, "A round needs at least %d players who have checked in.", MinPlayers)
	}
	return fault.Conflict(TooFewPlayers, "A round needs at least %d players. Add some first.", MinPlayers)
}

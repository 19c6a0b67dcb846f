package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
	"github.com/muster/muster/rules/internal/referee"
)

// Odds gives the exact damage distribution of each attack in a log, whatever
// was rolled, and each side's luck. In a full log the target is as the replay
// left it; in highlights it is as stated, or else fresh. Errors are as for [Verify].
func Odds(log *battle.Log) (battle.Odds, error) { return consult(log, referee.Odds) }

// Luck gives each side's hits against the average for the dice that it rolled,
// without the work of [Odds]. Errors are as for [Verify].
func Luck(log *battle.Log) ([]battle.Luck, error) { return consult(log, referee.Luck) }

// consult puts a question about a log to its ruleset, under one work budget.
func consult[T any](log *battle.Log, ask func(*referee.Rulebook, *battle.Log, *limit.Budget) (T, *battle.InputError)) (T, error) {
	var none T
	if log == nil {
		return none, &battle.InputError{Message: "there is no log"}
	}
	if log.Version > battle.Version {
		return none, &battle.InputError{Path: "version", Message: limit.NewerVersion(log.Version, battle.Version)}
	}
	book, err := findRulebook(log.Ruleset)
	if err != nil {
		return none, err
	}
	answer, err := ask(book, log, new(limit.Budget))
	if err != nil {
		return none, err
	}
	return answer, nil
}

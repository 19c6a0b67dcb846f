// Package rules checks battle logs against the rules of the Dust games.
//
// Calling an honest report false is the worst fault that it can have, so only
// what nothing could explain is an error. Whatever it cannot decide, it lists
// as unchecked. It reads no clock, file or random source, never changes a log,
// and is safe for concurrent use.
package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
	"github.com/muster/muster/rules/internal/referee"
)

// Verify judges a log under the ruleset and options that it names. A log that
// breaks the rules is a verdict, not an error. The error is a
// [*battle.InputError], for a log that cannot be judged at all; [battle.Locate]
// adds its line and column.
func Verify(log *battle.Log) (battle.Verification, error) { return consult(log, referee.Verify) }

// VerifyReport is [Verify] for a log that comes with a report. It also checks that
// the report's outcomes, scores and losses agree with the log.
func VerifyReport(log *battle.Log, claims []battle.Claim) (battle.Verification, error) {
	return consult(log, func(book *referee.Rulebook, log *battle.Log, budget *limit.Budget) (battle.Verification, *battle.InputError) {
		return referee.VerifyReport(book, log, claims, budget)
	})
}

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

// CheckOptions reports whether the ruleset exists and takes these options. The
// error is a [*battle.InputError].
func CheckOptions(ruleset string, options battle.Options) error {
	book, err := findRulebook(ruleset)
	if err == nil {
		err = book.CheckOptions(&options)
	}
	if err != nil {
		return err
	}
	return nil
}

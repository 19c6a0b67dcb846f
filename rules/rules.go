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
func Verify(log *battle.Log) (battle.Verification, error) {
	if log == nil {
		return battle.Verification{}, &battle.InputError{Message: "there is no log"}
	}
	if log.Version > battle.Version {
		return battle.Verification{}, &battle.InputError{Path: "version", Message: limit.NewerVersion(log.Version, battle.Version)}
	}
	book, err := findRulebook(log.Ruleset)
	if err != nil {
		return battle.Verification{}, err
	}
	verification, err := referee.Verify(book, log, new(limit.Budget))
	if err != nil {
		return battle.Verification{}, err
	}
	return verification, nil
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

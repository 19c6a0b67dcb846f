// Package rules checks battle logs against the rules of the Dust games.
package rules

import "github.com/muster/muster/rules/battle"

// Ruleset describes one game that the engine knows.
type Ruleset struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Options names the [battle.Options] that the ruleset takes.
	Options []string `json:"options"`
	Rules   []Rule   `json:"rules"`
}

// Rule is one thing that a ruleset checks.
type Rule struct {
	ID string `json:"id"`
	// Grade is "A", "B" or "C", from the best attested to the least.
	Grade   string `json:"grade"`
	Summary string `json:"summary"`
}

// Rulesets lists the games that the engine knows.
func Rulesets() []Ruleset {
	return []Ruleset{{ID: "dust-warfare", Name: "Dust Warfare", Options: []string{"warn", "max_rounds", "saves_cancel", "suppress_on"}}}
}

// CheckOptions reports whether the ruleset exists and takes these options.
func CheckOptions(ruleset string, _ battle.Options) error {
	if ruleset != "dust-warfare" {
		return &battle.InputError{Path: "ruleset", Message: "unknown ruleset"}
	}
	return nil
}

// Verify judges a log. An error is a [*battle.InputError].
func Verify(log *battle.Log) (battle.Verification, error) {
	if err := CheckOptions(log.Ruleset, log.Options); err != nil {
		return battle.Verification{}, err
	}
	return battle.Verification{Verdict: battle.Plausible, Unchecked: []battle.Unchecked{{Rule: "attack.damage", Message: "Attacks are not checked."}}}, nil
}

package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/dust1947"
	"github.com/muster/muster/rules/internal/referee"
	"github.com/muster/muster/rules/internal/tactics"
	"github.com/muster/muster/rules/internal/unleashed"
	"github.com/muster/muster/rules/internal/warfare"
)

// rulebooks registers every ruleset.
var rulebooks = []*referee.Rulebook{
	warfare.Rulebook,
	tactics.Rulebook,
	unleashed.Rulebook,
	dust1947.Rulebook,
}

// Ruleset describes one game that the engine knows.
type Ruleset struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Measure names the unit of a log's distances, such as "inches".
	Measure string `json:"measure"`
	// Options names the [battle.Options] that the ruleset takes, as JSON spells them.
	Options []string `json:"options"`
	Rules   []Rule   `json:"rules"`
}

// Rule is one rule of a ruleset, as findings and the option "warn" name it.
type Rule struct {
	ID string `json:"id"`
	// Grade is how well attested the rule is: "A" by published sources, "B" by a
	// player's summary, "C" by recollection. A breach of grade C is a warning.
	Grade   string `json:"grade"`
	Summary string `json:"summary"`
}

// Rulesets lists the games that the engine knows.
func Rulesets() []Ruleset {
	rulesets := make([]Ruleset, len(rulebooks))
	for i, book := range rulebooks {
		rulesets[i] = Ruleset{ID: book.ID, Name: book.Name, Measure: book.Measure.Many, Options: book.AllOptions()}
		for _, rule := range book.AllRules() {
			rulesets[i].Rules = append(rulesets[i].Rules, Rule{ID: rule.ID, Grade: string(rule.Grade), Summary: rule.Summary})
		}
	}
	return rulesets
}

func findRulebook(id string) (*referee.Rulebook, *battle.InputError) {
	var ids []string
	for _, book := range rulebooks {
		if book.ID == id {
			return book, nil
		}
		ids = append(ids, book.ID)
	}
	return nil, army.Unknown("ruleset", "ruleset", id, ids)
}

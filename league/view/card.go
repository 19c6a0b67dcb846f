package view

import "github.com/muster/muster/rules/card"

// Card is one unit in a store's library.
type Card struct {
	ID          string         `json:"id"`
	Store       string         `json:"store"`
	Ruleset     string         `json:"ruleset"`
	Faction     string         `json:"faction,omitempty"`
	Unit        card.Unit      `json:"unit"`
	Approved    bool           `json:"approved" doc:"False while an imported or submitted card waits for staff."`
	Questions   []CardQuestion `json:"questions" doc:"What its file left for a person to answer."`
	Unchecked   []string       `json:"unchecked_skills" doc:"Its skills and traits that the rules engine cannot check, until the store explains them."`
	Abilities   []CardSkill    `json:"abilities,omitempty" doc:"On a single card: what its other skills and traits do."`
	MayEdit     bool           `json:"may_edit"`
	HeldMatches []Match        `json:"held_matches,omitempty" doc:"For staff, on a single card: held matches whose lists have it as it was before an edit. They can be checked again."`
}

// CardQuestion is something about an imported card that only a person can settle.
type CardQuestion struct {
	Field    string   `json:"field,omitempty" doc:"The value that answers it, such as class or weapons[1].vs.V3. Absent where the card is only to be looked over."`
	Message  string   `json:"message"`
	Options  []string `json:"options,omitempty" doc:"The likely answers."`
	Required bool     `json:"required" doc:"The card lacks the value, and cannot be approved without it."`
}

// NewCards are cards that were added to a library together.
type NewCards struct {
	Cards    []Card   `json:"cards"`
	Skipped  int      `json:"skipped" doc:"How many were left out because the library already has them."`
	Warnings []string `json:"warnings"`
}

// ImportedPack is what a pack brought besides new cards.
type ImportedPack struct {
	Changed      []Card        `json:"changed" doc:"The library's cards that it replaced, or that were waiting and are approved by it."`
	Explanations []Explanation `json:"explanations" doc:"Those that it added or replaced."`
	Differing    int           `json:"differing" doc:"How many of its cards and explanations the store had otherwise. The warnings name them."`
}

// CardLibrary is the cards of one store with which somebody may play outside a league.
type CardLibrary struct {
	Store     string         `json:"store,omitempty" doc:"Absent for the invented cards."`
	Name      string         `json:"name"`
	Cards     []Card         `json:"cards" doc:"The approved ones, and the caller's own that wait and lack no value."`
	Abilities []card.Ability `json:"abilities" doc:"The store's explanations of their skills, for a battle log's abilities."`
}

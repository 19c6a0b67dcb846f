package league

import "strings"

// Terms are what a game's players call things, so that a league never speaks of another game.
type Terms struct {
	// List is what a player registers, Faction what they play as, and Report the story of a game.
	List, Faction, Report Term
	// Miniatures says that the game is played with models, which are painted and have roster files.
	Miniatures bool
}

// Term is a noun in small letters, whose plural adds an s.
type Term string

// One gives the noun for the middle of a sentence.
func (t Term) One() string { return string(t) }

// Many gives its plural.
func (t Term) Many() string { return string(t) + "s" }

// Title gives it with a capital.
func (t Term) Title() string { return strings.ToUpper(string(t[:1])) + string(t[1:]) }

// Titles gives its plural with a capital.
func (t Term) Titles() string { return t.Title() + "s" }

var (
	wargameTerms = Terms{List: "army list", Faction: "faction", Report: "battle report", Miniatures: true}
	cardTerms    = Terms{List: "decklist", Faction: "deck", Report: "game report"}
	// plainTerms suit a game that Muster knows nothing about.
	plainTerms  = Terms{List: "list", Faction: "faction", Report: "game report", Miniatures: true}
	systemTerms = map[System]Terms{
		Magic: cardTerms, Commander: cardTerms, Warhammer40k: wargameTerms, WTC: wargameTerms, BoltAction: wargameTerms,
		BloodBowl: {List: "roster", Faction: "race", Report: "match report", Miniatures: true},
	}
)

// Terms gives the words of the league's game.
func (s Settings) Terms() Terms {
	if s.HasRuleset() {
		return wargameTerms
	}
	if terms, known := systemTerms[s.System]; known {
		return terms
	}
	return plainTerms
}

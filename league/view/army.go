package view

import (
	"time"

	"github.com/muster/muster/rules/card"
)

// ArmyList is what a player fields in one round, as far as the caller may see it.
type ArmyList struct {
	League  string `json:"league"`
	Player  string `json:"player"`
	Name    string `json:"name" doc:"The player's, in that round."`
	Faction string `json:"faction,omitempty" doc:"The player's."`
	Round   int    `json:"round"`
	Limit   int    `json:"limit,omitempty" doc:"The round's army size, if it has one."`

	Registered bool       `json:"registered"`
	Army       *Army      `json:"army,omitempty" doc:"Absent where there is no list, or it is hidden from the caller."`
	Public     bool       `json:"public" doc:"Whether everyone who may read the league may see the list."`
	Locked     bool       `json:"locked"`
	LocksAt    *time.Time `json:"locks_at,omitempty" doc:"The league's deadline, once it is known."`
	Ready      bool       `json:"ready" doc:"Whether the player has locked it themselves, to begin their game."`

	MayEdit    bool `json:"may_edit"`
	MayReady   bool `json:"may_ready"`
	MayUnlock  bool `json:"may_unlock"`
	MayApprove bool `json:"may_approve"`
}

// Hidden reports whether there is a list that the caller may not see yet.
func (l ArmyList) Hidden() bool { return l.Registered && l.Army == nil }

// Army is the content of a list.
type Army struct {
	From     int                 `json:"from" doc:"The round that it was registered for. It is carried forward until the player's next."`
	Points   int                 `json:"points"`
	Units    []ArmyUnit          `json:"units" doc:"Outside the league, only each unit's name, class, size and points are given."`
	Text     string              `json:"text,omitempty" doc:"A pasted list, which has no units."`
	Warnings []string            `json:"warnings" doc:"What there was to say of its roster file."`
	Problems []ListProblem       `json:"problems"`
	Approved bool                `json:"approved" doc:"Whether staff accept it despite its problems."`
	Outdated []string            `json:"outdated" doc:"The ids of units whose cards have since been edited in the library."`
	MayJoin  map[string][]string `json:"may_join,omitempty" doc:"In a preview: by the id of each hero, the ids of the units that it may join."`
}

// Cards returns the army's units as a battle log lists them. It
// returns nil if the army cannot be used to check a log.
func (a *Army) Cards() []card.Unit {
	if a == nil {
		return nil
	}
	return CardsOf(a.Units)
}

// CardsOf returns the cards of units, or nil while staff have yet to check one that came from a roster file.
func CardsOf(units []ArmyUnit) (cards []card.Unit) {
	for _, unit := range units {
		if unit.Card == "" && len(unit.Questions) > 0 {
			return nil
		}
		cards = append(cards, unit.Unit)
	}
	return cards
}

// ListProblemKind is why a list needs a person.
type ListProblemKind string

// The kinds of problem.
const (
	OverLimit     ListProblemKind = "over_limit"
	WrongFaction  ListProblemKind = "wrong_faction"
	OpenQuestions ListProblemKind = "open_questions"
)

// ListProblem is a fault that does not stop a list from being saved.
type ListProblem struct {
	Kind    ListProblemKind `json:"kind" doc:"over_limit, wrong_faction or open_questions."`
	Message string          `json:"message"`
}

// MatchLists is what the players of a match field.
type MatchLists struct {
	Lists   []ArmyList `json:"lists" doc:"In seat order. Units have the ids that the match's logs and reports use. A team's is its members' lists together, once they all have one."`
	Members []ArmyList `json:"members,omitempty" doc:"In doubles, each member's own list."`
}

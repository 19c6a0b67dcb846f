package view

import "github.com/muster/muster/rules/card"

// ArmyUnit is one unit of an army list, with its card as it was when it was added.
type ArmyUnit struct {
	Card      string    `json:"card,omitempty" doc:"The library card that it was copied from, if any."`
	Faction   string    `json:"faction,omitempty"`
	Unit      card.Unit `json:"unit" doc:"Its id names it in a battle log. Without models, nobody has given the squad's size yet."`
	Questions []string  `json:"questions,omitempty" doc:"What its roster file left for a person to answer."`
}

// Points is what the unit costs: 0 where its card does not say.
func (u ArmyUnit) Points() int {
	if u.Unit.Points == nil {
		return 0
	}
	return *u.Unit.Points
}

// LostUnit is a unit of a registered list that a report ticks as lost.
type LostUnit struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Points int    `json:"points"`
}

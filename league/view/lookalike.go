package view

import (
	"fmt"
	"strings"
)

// Lookalike is one of a store's people whom a name or an address may mean, with what tells them from a namesake.
type Lookalike struct {
	Person
	Email   string `json:"email,omitempty"`
	Leagues int    `json:"leagues" doc:"How many leagues they have entered."`
	// LastLeague and Faction are those of their newest entry.
	LastLeague string `json:"last_league,omitempty" doc:"The name of the newest of them."`
	Faction    string `json:"faction,omitempty" doc:"What they played there."`
	ShownAs    string `json:"shown_as,omitempty" doc:"What that league calls them, if they have a namesake in it."`
	Player     string `json:"player,omitempty" doc:"Their id in the league that was asked about, if they are in it already."`
	SameName   bool   `json:"same_name" doc:"Whether the name differs only in case, accents, punctuation or the order of its words."`
}

// Hint says, for staff alone, which person of their name this is: "Autumn league, as Sam (2) · Orks · sam@example.com".
func (l Lookalike) Hint() string {
	where := l.LastLeague
	if l.ShownAs != "" {
		where += ", as " + l.ShownAs
	}
	switch {
	case l.Leagues == 0:
		where = "In no league"
	case l.Leagues > 1:
		where += fmt.Sprintf(", and %d more", l.Leagues-1)
	}
	parts := []string{where}
	for _, part := range []string{l.Faction, l.Email} {
		if part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " · ")
}

// Lookalikes are the people whom one name may mean, the likeliest first.
type Lookalikes struct {
	Name   string      `json:"name"`
	People []Lookalike `json:"people"`
}

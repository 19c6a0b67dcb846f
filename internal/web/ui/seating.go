package ui

import (
	"bytes"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/muster/muster/league/view"
)

// Place is where one player is to be in a round.
type Place struct {
	view.Seat
	// Match is nil for a bye.
	Match *view.Match

	sortKey []byte
}

// Opponents names the others at the table.
func (p Place) Opponents() string {
	var names []string
	for _, seat := range p.Match.Seats {
		if seat.Player != p.Player {
			names = append(names, seat.Name)
		}
	}
	return view.InWords(names)
}

// PlacesByName lists a round so that players can look themselves up.
func PlacesByName(round view.Round) []Place {
	var places []Place
	for i, match := range round.Matches {
		for _, seat := range match.Seats {
			places = append(places, Place{Seat: seat, Match: &round.Matches[i]})
		}
	}
	for _, bye := range round.ByeDetails {
		places = append(places, Place{Seat: view.Seat{Player: bye.Player, Name: bye.Name}})
	}
	alphabet := collate.New(language.Und, collate.Numeric)
	var buffer collate.Buffer
	for i := range places {
		places[i].sortKey = alphabet.KeyFromString(&buffer, places[i].Name)
	}
	slices.SortStableFunc(places, func(a, b Place) int { return bytes.Compare(a.sortKey, b.sortKey) })
	return places
}

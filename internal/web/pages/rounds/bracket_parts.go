package rounds

import (
	"slices"
	"strings"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches/pairing"
)

// mostListed is the most games of one round that the bracket's page lists outside the winners' tree.
const mostListed = 32

// partOf returns the rounds that have games of one part of a bracket, with only those games.
func partOf(bracket view.Bracket, part pairing.Part) (rounds []view.BracketRound) {
	for _, round := range bracket.Rounds {
		round.Games = slices.DeleteFunc(slices.Clone(round.Games), func(game view.BracketGame) bool { return game.Part != part })
		if len(round.Games) > 0 {
			round.Name = round.Games[0].Name
			rounds = append(rounds, round)
		}
	}
	return rounds
}

// listed is partOf without the places that nobody reaches, of which a bracket that is not full has many.
func listed(bracket view.Bracket, part pairing.Part) []view.BracketRound {
	rounds := partOf(bracket, part)
	for i := range rounds {
		rounds[i].Games = slices.DeleteFunc(rounds[i].Games, func(game view.BracketGame) bool {
			return game.Ready && !slices.ContainsFunc(game.Slots, func(slot view.BracketSlot) bool { return slot.Player != "" })
		})
	}
	return slices.DeleteFunc(rounds, func(round view.BracketRound) bool { return len(round.Games) == 0 })
}

// awaited says who will fill a slot that is still empty. The lines of the winners' tree show that without words.
func awaited(bracket view.Bracket, game view.BracketGame, side int) string {
	if game.Part == pairing.WinnersPart {
		return "To be decided"
	}
	feed := game.From[side]
	source := bracket.Rounds[feed.Round].Games[feed.Game]
	who := "Winner"
	if feed.Loser {
		who = "Loser"
	}
	var names []string
	for _, slot := range source.Slots {
		names = append(names, slot.Name)
	}
	if slices.Contains(names, "") {
		return who + " from the " + strings.ToLower(source.Name)
	}
	return who + " of " + strings.Join(names, " v ")
}

package rounds

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/bracket"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func showBracket(s *txn.Scope) (view.Bracket, error) {
	if !s.League.Settings.HasBracket() {
		refusal := fault.NotFound("bracket")
		refusal.Message = "This league has no bracket."
		return view.Bracket{}, refusal
	}
	file, err := query.File(s)
	if err != nil {
		return view.Bracket{}, err
	}
	// What is not yet paired is shown as pairing would make it.
	if err := pairings.LeaveOutAbsentees(s, file); err != nil {
		return view.Bracket{}, err
	}
	tree, err := bracket.Of(s, file)
	if err != nil {
		return view.Bracket{}, err
	}
	people, asked := entrantsOf(tree), tree.InQuestion()
	shown := view.Bracket{Started: tree.Started, Winner: tree.Winner, Rounds: make([]view.BracketRound, len(tree.Rounds))}
	for i, round := range tree.Rounds {
		games := make([]view.BracketGame, len(round.Games))
		for j, game := range round.Games {
			games[j] = view.BracketGame{Name: game.Name, Part: game.Part, From: game.From, IfNeeded: game.IfNeeded, Bye: game.Bye, Winner: game.Winner, Ready: game.Ready}
			for _, slot := range game.Slots {
				games[j].Slots = append(games[j].Slots, people.slot(slot))
			}
			if match := tree.Match(round.Number, game); match != nil {
				games[j].Match, games[j].Status, games[j].Void = match.ID, match.Status, match.Void
				if match.Boards > 0 && match.Status != matches.Final {
					games[j].Status = matches.Open // The tree counts squads who have begun as reported.
				}
				games[j].NeedsRuling = slices.ContainsFunc(asked, func(m *model.Match) bool { return m.ID == match.ID })
			}
		}
		shown.Rounds[i] = view.BracketRound{Number: round.Number, Name: round.Name, Games: games}
	}
	return shown, nil
}

// seeded holds the name and seed of each player, by id.
type seeded map[string]view.BracketSlot

func entrantsOf(tree *bracket.Tree) seeded {
	seeds := map[string]int{}
	if len(tree.Rounds) > 0 {
		for _, game := range tree.Rounds[0].Games {
			for _, slot := range game.Slots {
				seeds[slot.Player] = slot.Seed
			}
		}
	}
	people := make(seeded, len(tree.File.Players))
	for _, player := range tree.File.Players {
		people[player.ID] = view.BracketSlot{Player: player.ID, Name: player.Name, Seed: seeds[player.ID]}
	}
	return people
}

func (e seeded) slot(slot league.BracketSlot) view.BracketSlot {
	shown := e[cmp.Or(slot.Seated, slot.Player)]
	if slot.Misplaced() {
		shown.Rightful, shown.RightfulName = slot.Player, e[slot.Player].Name
	}
	return shown
}

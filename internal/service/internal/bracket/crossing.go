package bracket

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// position is a game's place in the tree: its round and its index in that, both from 0.
type position struct{ level, index int }

// holdCrossings deals with each result that was reversed after both its winner and its loser went on. The two can only
// change places together, so once either has played again both stay where they are, and one ruling settles it for both.
func (t *Tree) holdCrossings() {
	for level, round := range t.Rounds {
		for index, game := range round.Games {
			if !game.Crossed {
				continue
			}
			if played := t.playedSince(level, game); len(played) > 0 {
				t.hold(position{level, index}, game, played)
			}
		}
	}
}

// playedSince returns the later matches of a game's players that have been reported, earliest first.
func (t *Tree) playedSince(level int, game league.BracketGame) (played []*model.Match) {
	for _, round := range t.Rounds[level+1:] {
		for _, slot := range game.Slots {
			if match := t.matches[place{round.Number, slot.Seated}]; match != nil && match.Status != matches.Open {
				played = append(played, match)
			}
		}
	}
	return played
}

// hold leaves a crossed game's players in their slots, and marks one of the matches played since as misplaced.
func (t *Tree) hold(source position, crossed league.BracketGame, played []*model.Match) {
	ruled := slices.IndexFunc(played, func(match *model.Match) bool { return match.Stands })
	if ruled < 0 {
		ruled = max(0, slices.IndexFunc(played, func(match *model.Match) bool { return !match.Void }))
	}
	t.crossings[played[ruled].ID] = source
	one, two := crossed.Slots[0].Seated, crossed.Slots[1].Seated
	other := map[string]string{one: two, two: one}
	for _, round := range t.Rounds[source.level+1:] {
		for _, game := range round.Games {
			match := t.Match(round.Number, game)
			for side, feed := range game.From {
				switch slot := &game.Slots[side]; {
				case other[slot.Seated] == "":
				case match != nil && match.ID == played[ruled].ID:
					slot.Player = other[slot.Seated]
				case source == position{feed.Round, feed.Game}:
					slot.Player = slot.Seated
				}
			}
		}
	}
}

package rounds

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches/pairing"
)

// widestBranch is the most games that one page draws in a round: those of 64 players, in games for two.
const widestBranch = 32

// branch is the part of a bracket that leads to one game, which is the final unless the reader asks for another.
type branch struct {
	// bracket has only the winners' games of whole.
	whole, bracket view.Bracket
	// level is the game's round within the bracket, and game its place in that. Both count from 0.
	level, game int
}

// column is one round of a branch.
type column struct {
	view.BracketRound
	level, first int
}

func branchOf(whole view.Bracket, stage, game string) (branch, error) {
	bracket := view.Bracket{Rounds: partOf(whole, pairing.WinnersPart)}
	b := branch{whole: whole, bracket: bracket, level: len(bracket.Rounds) - 1}
	if stage == "" && game == "" {
		return b, nil
	}
	// What is not a number gives 0, which is out of range.
	stageNumber, _ := strconv.Atoi(stage)
	gameNumber, _ := strconv.Atoi(game)
	if stageNumber < 1 || stageNumber > len(bracket.Rounds) || gameNumber < 1 || gameNumber > len(bracket.Rounds[stageNumber-1].Games) {
		return b, fault.NotFound("part of the bracket")
	}
	b.level, b.game = stageNumber-1, gameNumber-1
	return b, nil
}

func branchAddress(level, game int) string { return fmt.Sprintf("?stage=%d&game=%d", level+1, game+1) }

func (b branch) toFinal() bool { return b.level == len(b.bracket.Rounds)-1 }

// feeders is how many games of one round lead to each game of a later one.
func (b branch) feeders(level, later int) int {
	return len(b.bracket.Rounds[level].Games) / len(b.bracket.Rounds[later].Games)
}

func (b branch) firstLevel() (level int) {
	for level < b.level && b.feeders(level, b.level) > widestBranch {
		level++
	}
	return level
}

// joint says where a game of a column stands among those that feed the same one, which decides the lines that join them.
func (b branch) joint(round column, game int) string {
	if round.level == b.level {
		return ""
	}
	switch feeders := b.feeders(round.level, round.level+1); game % feeders {
	case 0:
		return "first"
	case feeders - 1:
		return "last"
	}
	return "between"
}

func (b branch) columns() (columns []column) {
	for level := b.firstLevel(); level <= b.level; level++ {
		round, width := b.bracket.Rounds[level], b.feeders(level, b.level)
		round.Games = round.Games[b.game*width : (b.game+1)*width]
		columns = append(columns, column{BracketRound: round, level: level, first: b.game * width})
	}
	return columns
}

// beginningOf returns the address of the branch in which a player began, where this one leaves out the first round.
func (b branch) beginningOf(player string) (string, bool) {
	if player == "" || b.firstLevel() == 0 {
		return "", false
	}
	at := slices.IndexFunc(b.bracket.Rounds[0].Games, func(game view.BracketGame) bool {
		return slices.ContainsFunc(game.Slots, func(slot view.BracketSlot) bool { return slot.Player == player })
	})
	level := b.level - b.firstLevel()
	return branchAddress(level, at/b.feeders(0, level)), at >= 0
}

func (b branch) winner() string {
	for _, slot := range b.whole.Rounds[len(b.whole.Rounds)-1].Games[0].Slots {
		if slot.Player == b.whole.Winner {
			return slot.Name
		}
	}
	return ""
}

// spare reports whether a slot is not worth drawing: an empty seat is drawn only to give a game its two lines.
func spare(game view.BracketGame, side int) bool {
	shown := 0
	for i, slot := range game.Slots {
		if slot.Player != "" || i < side {
			shown++
		}
	}
	return game.Ready && game.Slots[side].Player == "" && shown >= 2
}

func playersIn(game view.BracketGame) string {
	var names []string
	for _, slot := range game.Slots {
		if slot.Name != "" {
			names = append(names, slot.Name)
		}
	}
	return strings.Join(names, " v ")
}

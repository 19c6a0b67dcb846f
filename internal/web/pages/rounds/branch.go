package rounds

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches/pairing"
)

// deepestBranch is how many rounds one page draws: a bracket of 64 players.
const deepestBranch = 6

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

func (b branch) firstLevel() int { return max(0, b.level+1-deepestBranch) }

func (b branch) columns() (columns []column) {
	for level := b.firstLevel(); level <= b.level; level++ {
		round, width := b.bracket.Rounds[level], 1<<(b.level-level)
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
		return game.Slots[0].Player == player || game.Slots[1].Player == player
	})
	return branchAddress(deepestBranch-1, at>>(deepestBranch-1)), at >= 0
}

func (b branch) winner() string {
	for _, slot := range b.whole.Rounds[len(b.whole.Rounds)-1].Games[0].Slots {
		if slot.Player == b.whole.Winner {
			return slot.Name
		}
	}
	return ""
}

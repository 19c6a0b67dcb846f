package league_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestABracketPlayedUnderOtherSeedsGoesOnFromWhoMet(t *testing.T) {
	beat := func(round, table int, winner, loser string) league.Game {
		return league.Game{Round: round, Table: table, Seats: []league.Seat{{Player: winner, Outcome: scoring.Win}, {Player: loser, Outcome: scoring.Loss}}}
	}
	for seed := range int64(30) {
		file := league.File{
			Format: league.Elimination, Seed: seed,
			Players: []league.Player{{ID: "ann"}, {ID: "bo"}, {ID: "cy"}, {ID: "di"}, {ID: "ed"}},
			Games: []league.Game{
				beat(1, 1, "ed", "bo"), {Round: 1, Bye: "ann"}, {Round: 1, Bye: "cy"}, {Round: 1, Bye: "di"},
				beat(2, 1, "ann", "ed"), beat(2, 2, "cy", "di"),
			},
		}
		final, err := file.PairRound(3)
		require.NoError(t, err)
		require.Len(t, final.Games, 1)
		assert.ElementsMatch(t, []string{"ann", "cy"}, []string{final.Games[0].Seats[0].Player, final.Games[0].Seats[1].Player}, "seed %d", seed)
	}
}

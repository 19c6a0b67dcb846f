package league_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestNoRematchEvenIfItWouldSuitEveryPreference(t *testing.T) {
	file := numbered(league.Swiss, 4, 2)
	file.Games = []league.Game{won(1, "1", "2"), won(1, "3", "4")}
	file.Games[0].Seats[1].Points, file.Games[1].Seats[0].Points = new(3*scoring.Point), new(scoring.Points(0))
	file.Players[0].Avoid = []string{"3", "4"}
	playNext(t, file)
	assert.Len(t, meetings(file), 4)
}

func TestTheByePassesUpToTheNextLowestForWhomARoundExists(t *testing.T) {
	file := ladder(17)
	file.Format, file.Rounds, file.Points.Bye = league.Swiss, 0, 0
	for i := range file.Games {
		file.Games[i].Round = i + 1 // Outside open play the stand-in has one game a round.
	}
	file.Games = append(file.Games, league.Game{Round: 18, Bye: "17"})
	round, err := file.PairRound(19)
	require.NoError(t, err)
	assert.Equal(t, "16", round.Games[8].Bye)

	// Now only 16 is left for 1 to meet, so 16 cannot sit out.
	for i := 2; i <= 17; i++ {
		if i != 16 {
			file.Games = append(file.Games, league.Game{Round: 17 + i, Seats: []league.Seat{{Player: "1"}, {Player: strconv.Itoa(i)}}})
		}
	}
	round, err = file.PairNext()
	require.NoError(t, err)
	assert.Equal(t, "15", round.Games[8].Bye)
}

func TestALateJoinerPlaysAtOnceAndIsCreditedOnce(t *testing.T) {
	file := numbered(league.Swiss, 6, 6)
	file.LateCredit = scoring.Point / 2
	playAll(t, file, 2)
	file.Players = append(file.Players, league.Player{ID: "7", Joined: 3})
	assert.Equal(t, scoring.Point, standingsByID(t, file)["7"].Points)

	playNext(t, file)
	file.Players[6].Absent = []int{4}
	playNext(t, file)
	table, err := file.Table()
	require.NoError(t, err)
	row := standingsByID(t, file)["7"]
	assert.Equal(t, [3]int{1, 0, int(scoring.Point)}, [3]int{row.Played, row.Byes, int(row.Points)})
	explanation, _ := table.Explain("7")
	require.Len(t, explanation.Points, 3)
	assert.True(t, explanation.Points[1].Credit)

	early, err := file.TableAfter(1)
	require.NoError(t, err)
	assert.Len(t, early.Rows, 6, "they had not joined yet")
}

func TestAbsenceNeverEarnsABye(t *testing.T) {
	file := numbered(league.Swiss, 9, 4)
	file.LateCredit, file.Players[8].Absent = scoring.Point, []int{1, 3}
	playAll(t, file, 4)
	row := standingsByID(t, file)["9"]
	assert.Equal(t, 2, row.Played)
	assert.Zero(t, row.Byes)
	assert.Zero(t, row.Points)
}

func TestHeadToHeadFallsThroughWhenTwoSplitTheirGames(t *testing.T) {
	file := numbered(league.DoubleRoundRobin, 2, 0)
	file.Tiebreaks = []scoring.Tiebreak{scoring.HeadToHead, scoring.Score}
	file.Games = []league.Game{won(1, "1", "2"), won(2, "2", "1")}
	file.Games[1].Seats[0].Score = 5
	table, err := file.Table()
	require.NoError(t, err)
	explanation, _ := table.Explain("1")
	assert.Equal(t, "Level on points. Total score decides: behind, 0 to 5.", explanation.Above.Reason)
}

func TestWinnersDoNotKeepTheirTable(t *testing.T) {
	for _, format := range []league.Format{league.Swiss, league.RoundRobin} {
		file := numbered(format, 12, 5)
		last := map[string]int{}
		for range 5 {
			var tables []int
			for _, game := range playNext(t, file).Games {
				tables = append(tables, game.Table)
				for _, id := range idsOf(game) {
					assert.NotEqual(t, last[id], game.Table, "%s: player %s in round %d", format, id, game.Round)
					last[id] = game.Table
				}
			}
			assert.ElementsMatch(t, []int{1, 2, 3, 4, 5, 6}, tables)
		}
	}
}

func TestOpenPlayPairsNobodyAndCountsEveryGame(t *testing.T) {
	file := numbered(league.Open, 3, 2)
	file.Games = []league.Game{won(1, "1", "2"), won(1, "1", "3")}
	assert.Equal(t, 6*scoring.Point, standingsByID(t, file)["1"].Points)
	assert.Equal(t, league.Round{Number: 2, Games: []league.Game{}, Notes: []string{"In open play the players choose their own opponents."}},
		playNext(t, file))
}

func TestBadFormatsAndAttendanceAreRefusedWithThePlace(t *testing.T) {
	for _, c := range [][2]string{
		{fileWith(`"format": "ladder"`), `format: unknown format "ladder"; choose from [swiss round_robin`},
		{fileWith(`"odd_field": "none"`), `odd_field: unknown choice "none"`},
		{fileWith(`"rounds": 3, "cut": 1`), "cut: a cut has 2 to 16384 players, not 1"},
		{fileWith(`"cut": 4`), "rounds: missing; a cut needs"},
		{fileWith(`"rounds": 51, "cut": 4`), "cut: with a cut of 4 the league would have more than 52 rounds"},
		{fileWith(`"late_credit": 0.125`), "late_credit: points can have at most two decimals"},
		{`{"players": [{"id": "a", "joined": -1}]}`, "players[0].joined: must be between 1 and 52, not -1"},
		{`{"players": [{"id": "a", "absent": [1, 0]}]}`, "players[0].absent[1]: must be between 1 and 52, not 0"},
		{fileWithGame(`{"round": 1, "bye": "a", "table": -1}`), "games[0].table: tables count from 1"},
	} {
		_, err := league.ParseFile([]byte(c[0]))
		assert.ErrorContains(t, err, c[1])
	}
}

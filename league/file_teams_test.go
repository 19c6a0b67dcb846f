package league_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// wtcSquads has teams t0, t1 and so on, with members t0m0, t0m1 and so on, and no games.
func wtcSquads(teams, size int) *league.File {
	preset, _ := league.WTC.Settings()
	f := &league.File{Rounds: 3, Scoring: preset.Scoring, Points: preset.Points, Tiebreaks: preset.Tiebreaks, Teams: league.TeamRules{Play: league.Squads, Size: size}}
	for t := range teams {
		team := league.Player{ID: fmt.Sprint("t", t)}
		for m := range size {
			team.Members = append(team.Members, league.Member{ID: fmt.Sprint(team.ID, "m", m)})
		}
		f.Players = append(f.Players, team)
	}
	return f
}

// withSteps gives a meeting its boards. On each, the first squad's member earns 10 points and that many more.
func withSteps(game league.Game, steps ...int) league.Game {
	seat := func(side, board, step int) league.Seat {
		lead := 0
		if step > 0 {
			lead = 5*step + 1
		}
		return league.Seat{Player: fmt.Sprint(game.Seats[side].Player, "m", board), Values: scoring.Values{"primary": min(lead, 50), "secondary": 1 + max(lead-50, 0), "painted": 0}}
	}
	game.Boards = nil
	for board, step := range steps {
		game.Boards = append(game.Boards, league.Game{Seats: []league.Seat{seat(0, board, step), seat(1, board, -step)}})
	}
	return game
}

func firstMeeting(steps ...int) league.Game {
	return withSteps(league.Game{Round: 1, Seats: []league.Seat{{Player: "t0"}, {Player: "t1"}}}, steps...)
}

func meetingResult(t *testing.T, f *league.File) string {
	t.Helper()
	judged, err := f.Judged()
	require.NoError(t, err)
	seats := judged.Games[0].Seats
	return fmt.Sprintf("%s %d-%d", seats[0].Outcome, seats[0].Score, seats[1].Score)
}

func TestASquadWinsByTheMarginForItsSize(t *testing.T) {
	for size, margin := range map[int]int{3: 4, 4: 6, 5: 6, 6: 8, 7: 10, 8: 12} {
		// Each point that one squad gains the other loses, so a step is a lead of two.
		for step, outcome := range map[int]string{margin / 2: "win", margin/2 - 1: "draw", 1 - margin/2: "draw", -margin / 2: "loss"} {
			f := wtcSquads(2, size)
			f.Games = []league.Game{firstMeeting(append(make([]int, size-1), step)...)}
			assert.Equal(t, fmt.Sprintf("%s %d-%d", outcome, 10*size+step, 10*size-step), meetingResult(t, f), "squads of %d", size)
		}
	}
}

func TestWhatDecidesARoundOfSquads(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*league.File)
		want   string
	}{
		"points":             {func(*league.File) {}, "loss 22-38"},
		"games won":          {func(f *league.File) { f.Teams.DecidedBy = league.ByGames }, "win 2-1"},
		"a margin of theirs": {func(f *league.File) { f.Teams.Margin = new(17 * scoring.Point) }, "draw 22-38"},
		"any lead in a bracket": {func(f *league.File) {
			f.Teams.Margin, f.Format = new(17*scoring.Point), league.Elimination
		}, "loss 22-38"},
		"a void board":       {func(f *league.File) { f.Games[0].Boards[2].Void = true }, "win 22-18"},
		"a board not paired": {func(f *league.File) { f.Games[0].Boards = f.Games[0].Boards[:2] }, " 0-0"},
		"a board to play": {func(f *league.File) {
			f.Games[0].Boards[2].Seats = []league.Seat{{Player: "t0m2"}, {Player: "t1m2"}}
		}, " 0-0"},
		"a player short": {func(f *league.File) {
			f.Games[0].Boards, f.Games[0].Seats[1].Short = f.Games[0].Boards[:2], 1
		}, "win 42-18"},
		"seats the other way round": {func(f *league.File) { slices.Reverse(f.Games[0].Boards[2].Seats) }, "loss 22-38"},
	} {
		f := wtcSquads(2, 3)
		f.Games = []league.Game{firstMeeting(1, 1, -10)}
		c.change(f)
		assert.Equal(t, c.want, meetingResult(t, f), name)
	}
}

func TestSquadsHaveATableOfTeamsAndOneOfPlayers(t *testing.T) {
	f := wtcSquads(3, 3)
	f.Tiebreaks = []scoring.Tiebreak{scoring.Score, "primary", scoring.GW}
	f.Games = []league.Game{firstMeeting(4, 2, -1), {Round: 1, Bye: "t2"}}
	rows, err := f.Standings()
	require.NoError(t, err)
	assert.Equal(t, "t0 2 35 32", fmt.Sprint(rows[0].Player, " ", rows[0].Points, " ", rows[0].Tiebreak(scoring.Score), " ", rows[0].Tiebreak("primary")))
	assert.Equal(t, "t2 2", fmt.Sprint(rows[1].Player, " ", rows[1].Points))

	members, err := f.OfMembers()
	require.NoError(t, err)
	rows, err = members.Standings()
	require.NoError(t, err)
	points := map[string]string{}
	for _, row := range rows {
		points[row.Player] = row.Points.String()
	}
	assert.Equal(t, map[string]string{
		"t0m0": "14", "t0m1": "12", "t0m2": "9", "t1m0": "6", "t1m1": "8", "t1m2": "11", "t2m0": "20", "t2m1": "20", "t2m2": "20",
	}, points)
	assert.Empty(t, f.Games[0].Seats[0].Outcome, "ranking leaves the file as it was")
	assert.Equal(t, 2, (&league.File{Teams: league.TeamRules{Play: league.Doubles}}).LeastVersion())
}

func TestFaultsOfTeamsAreNamed(t *testing.T) {
	for want, change := range map[string]func(*league.File){
		"players[1].members[0].id: Ada is already in t0": func(f *league.File) { f.Players[1].Members[0] = league.Member{ID: "t0m1", Name: "Ada"} },
		`"t1" is already the id of players[1]`:           func(f *league.File) { f.Players[0].Members[0].ID = "t1" },
		"boards[0].seats: t2m0 is not a member of t1":    func(f *league.File) { f.Games[0].Boards[0].Seats[1].Player = "t2m0" },
		"t0m0 plays two boards in round 1":               func(f *league.File) { f.Games[0].Boards[1].Seats[0].Player = "t0m0" },
		"the boards give t0 a win, not a loss":           func(f *league.File) { f.Games[0].Seats[0].Outcome = scoring.Loss },
		"these squads play 2 games in a round":           func(f *league.File) { f.Teams.Size = 2 },
		"only a game between two squads has boards":      func(f *league.File) { f.Teams.Play = league.Doubles },
		"the league has no teams":                        func(f *league.File) { f.Teams = league.TeamRules{} },
		"in open play nobody is":                         func(f *league.File) { f.Format = league.Open },
		"teams.size: a team has 2 to 8 members, not 9":   func(f *league.File) { f.Teams.Size = 9 },
	} {
		f := wtcSquads(3, 3)
		f.Games = []league.Game{firstMeeting(4, 2, -1)}
		change(f)
		assert.ErrorContains(t, f.Validate(), want)
	}
}

// A league of squads, or of doubles, must pair and rank just as a league of players does who had the squads' results.
func TestTeamsPairAndRankAsPlayersDo(t *testing.T) {
	for teams := 3; teams <= 40; teams++ {
		for _, format := range []league.Format{league.Swiss, league.RoundRobin, league.Elimination, league.DoubleElimination} {
			random := rand.New(rand.NewPCG(uint64(teams), uint64(len(format))))
			f := wtcSquads(teams, 3+teams%3)
			f.Format, f.Seed, f.Tiebreaks = format, int64(teams), []scoring.Tiebreak{scoring.Score, scoring.SOS}
			if format == league.Swiss {
				f.Rounds, f.Cut = 2, 2
			}
			for round := 1; round <= min(f.TotalRounds(), 6); round++ {
				playSquadRound(t, f, round, random)
			}
			checkSquadTables(t, f)
		}
	}
}

func playSquadRound(t *testing.T, f *league.File, round int, random *rand.Rand) {
	t.Helper()
	played := func(game league.Game) league.Game {
		steps := make([]int, f.Teams.Size)
		for i := range steps {
			steps[i] = random.IntN(21) - 10
		}
		return withSteps(game, steps...)
	}
	paired, err := f.PairRound(round)
	require.NoError(t, err)
	plain, err := asPlayers(t, f).PairRound(round)
	require.NoError(t, err)
	require.Equal(t, plain, paired)
	doubles := asPlayers(t, f)
	doubles.Teams, doubles.Players = league.TeamRules{Play: league.Doubles, Size: f.Teams.Size}, f.Players
	plain, err = doubles.PairRound(round)
	require.NoError(t, err)
	require.Equal(t, plain, paired)
	first := len(f.Games)
	for _, game := range paired.Games {
		if game.Bye == "" {
			game = played(game)
		}
		f.Games = append(f.Games, game)
	}
	if len(f.Players) > 5 && round <= 2 {
		f.Players[random.IntN(len(f.Players))].Dropped = true
	}
	// A correction in a bracket needs its later games mended, so there it comes before they are paired.
	if !f.Format.Stage().Bracket && round <= 2 {
		first = 0
	}
	if len(f.Games) > first {
		if game := &f.Games[first+random.IntN(len(f.Games)-first)]; game.Bye == "" {
			*game = played(*game)
		}
	}
}

func asPlayers(t *testing.T, f *league.File) *league.File {
	t.Helper()
	plain, err := f.Judged()
	require.NoError(t, err)
	plain.Teams, plain.Scoring, plain.Points = league.TeamRules{}, scoring.System{}, scoring.Scheme{Win: 2 * scoring.Point, Draw: scoring.Point, Bye: 2 * scoring.Point}
	plain.Players = slices.Clone(plain.Players)
	for i := range plain.Players {
		plain.Players[i].Members = nil
	}
	for i := range plain.Games {
		plain.Games[i].Boards = nil
	}
	return plain
}

func checkSquadTables(t *testing.T, f *league.File) {
	t.Helper()
	encoded, err := json.Marshal(f)
	require.NoError(t, err)
	f, err = league.ParseFile(encoded)
	require.NoError(t, err)
	rows, err := f.Standings()
	require.NoError(t, err)
	plain, err := asPlayers(t, f).Standings()
	require.NoError(t, err)
	members, err := f.OfMembers()
	require.NoError(t, err)
	memberRows, err := members.Standings()
	require.NoError(t, err)
	earned := map[string]scoring.Points{}
	for _, row := range memberRows {
		earned[row.Player[:len(row.Player)-len("m0")]] += row.Points - scoring.Points(row.Byes)*f.Points.Bye
	}
	for i, row := range rows {
		require.Equal(t, fmt.Sprint(plain[i].Player, plain[i].Rank, plain[i].Points), fmt.Sprint(row.Player, row.Rank, row.Points))
		require.Equal(t, earned[row.Player].String(), row.Tiebreak(scoring.Score).String(), "a squad's score is what its members earned")
	}
}

func TestSquadsOfAnySizeCanPlayEveryGame(t *testing.T) {
	for _, system := range []league.System{league.Magic, league.Commander, league.Warhammer40k, league.WTC, league.BloodBowl, league.BoltAction} {
		for size := league.MinTeamSize; size <= league.MaxTeamSize; size++ {
			f := wtcSquads(3, size)
			preset, _ := system.Settings()
			f.Scoring, f.Points, f.Tiebreaks = preset.Scoring, preset.Points, preset.Tiebreaks
			round, err := f.PairRound(1)
			require.NoError(t, err, "%s in squads of %d", system, size)
			f.Games = round.Games
			rows, err := f.Standings()
			require.NoError(t, err)
			assert.Equal(t, 2*scoring.Point, rows[0].Points, "the squad with the bye leads")
		}
	}
}

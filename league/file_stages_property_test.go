package league_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

var stageFormats = map[string]func(players int) *league.File{
	"double elimination": func(players int) *league.File { return seeded(league.DoubleElimination, players) },
	"third place": func(players int) *league.File {
		file := seeded(league.Elimination, players)
		file.ThirdPlace = true
		return file
	},
	"round-robin groups": func(players int) *league.File {
		groups := (players + 4) / 5
		return inGroups(players, groups, 2*groups)
	},
	"Swiss groups": func(players int) *league.File {
		file := inGroups(players, min(players/2, 3), 6)
		file.Format, file.Rounds, file.CutFormat = league.Swiss, 3, league.DoubleElimination
		return file
	},
}

func TestEveryStageRunsToItsEnd(t *testing.T) {
	for name, build := range stageFormats {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for players := 3; players <= 40; players++ {
				for seed := range uint64(3) {
					s := season{t: t, file: build(players), random: rand.New(rand.NewPCG(seed, uint64(players))), troubled: seed > 0}
					s.name = fmt.Sprintf("%s, %d players, seed %d", name, players, seed)
					s.play()
					s.checkEnd()
				}
			}
		})
	}
}

// season plays a league with random results. A troubled one also has drops, void games, double losses and corrections.
type season struct {
	t        *testing.T
	name     string
	file     *league.File
	random   *rand.Rand
	troubled bool
}

func (s *season) play() {
	for {
		round, err := s.file.PairNext()
		if errors.Is(err, league.ErrNoSuchRound) {
			return
		}
		require.NoError(s.t, err, s.name)
		if len(round.Games) == 0 {
			return // Everyone who could have played has dropped.
		}
		groups, err := s.file.GroupOf()
		require.NoError(s.t, err, s.name)
		tables := map[int]bool{}
		for _, game := range round.Games {
			ids := idsOf(game)
			require.False(s.t, game.Bye == "" && tables[game.Table], "%s: two games at table %d", s.name, game.Table)
			require.True(s.t, round.Number > s.file.RegularRounds() || groups[ids[0]] == groups[ids[len(ids)-1]], "%s: %v are of different groups", s.name, ids)
			tables[game.Table] = true
			setWinner(&game, ids[s.random.IntN(len(ids))])
			s.file.Games = append(s.file.Games, game)
		}
		if s.troubled {
			s.trouble(len(round.Games))
		}
		require.NoError(s.t, s.file.Validate(), s.name)
	}
}

func (s *season) trouble(fresh int) {
	games := s.file.Games
	latest, earlier := &games[len(games)-1-s.random.IntN(fresh)], &games[s.random.IntN(len(games))]
	switch s.random.IntN(6) {
	case 0:
		s.file.Players[s.random.IntN(len(s.file.Players))].Dropped = true
	case 1:
		latest.Void = latest.Bye == ""
	case 2:
		setWinner(latest, "")
	case 3, 4:
		if earlier.Bye == "" {
			setWinner(earlier, earlier.Seats[s.random.IntN(2)].Player)
		}
	}
}

func (s *season) checkEnd() {
	bracket, err := s.file.Bracket()
	require.NoError(s.t, err, s.name)
	rows, err := s.file.Standings()
	require.NoError(s.t, err, s.name)
	require.Len(s.t, rows, len(s.file.Players), s.name)
	if bracket != nil && bracket.Winner != "" {
		require.Equal(s.t, bracket.Winner, rows[0].Player, s.name)
		require.Equal(s.t, 2, rows[1].Rank, s.name)
	}
	if s.troubled {
		return
	}
	require.NotEmpty(s.t, bracket.Winner, s.name)
	require.Equal(s.t, s.file.TotalRounds(), lastRound(s.file), s.name)
	if s.file.Format == league.DoubleElimination {
		s.checkLosses(rows)
	}
	if s.file.Format == league.RoundRobin {
		s.checkMeetings()
	}
}

// checkMeetings requires that group-mates have met exactly once before the cut, and no others at all.
func (s *season) checkMeetings() {
	groups, err := s.file.GroupOf()
	require.NoError(s.t, err, s.name)
	regular := *s.file
	last := s.file.RegularRounds()
	regular.Games = slices.DeleteFunc(slices.Clone(regular.Games), func(g league.Game) bool { return g.Round > last })
	met := meetings(&regular)
	for i, a := range s.file.Players {
		for _, b := range s.file.Players[:i] {
			if times := met[[2]string{min(a.ID, b.ID), max(a.ID, b.ID)}]; times > 1 || (times == 1) != (groups[a.ID] == groups[b.ID]) {
				s.t.Fatalf("%s: %s and %s met %d times", s.name, a.ID, b.ID, times)
			}
		}
	}
}

func (s *season) checkLosses(rows []scoring.Row) {
	require.LessOrEqual(s.t, rows[0].Losses, 1, s.name)
	for _, row := range rows[1:] {
		require.Equal(s.t, 2, row.Losses, "%s: player %s", s.name, row.Player)
	}
}

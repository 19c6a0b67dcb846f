package transfer_test

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

const plainFile = `{"name": "Thursday night", "rounds": 4, "seed": 41, "points": {"loss": 0.5}, "ruleset": "dust-warfare",
  "players": [{"id": "ada", "name": "Ada", "avoid": ["cy"]}, {"id": "bo", "absent": [4, 4]}, {"id": "cy", "name": "Cy"}, {"id": "di", "name": "Di", "joined": 2}],
  "games": [
    {"round": 1, "seats": [{"player": "ada", "outcome": "win", "score": 88, "points": 2.5}, {"player": "bo", "outcome": "loss", "conceded": true}]},
    {"round": 1, "bye": "cy"},
    {"round": 2, "forfeit": true, "seats": [{"player": "cy", "outcome": "win"}, {"player": "bo", "outcome": "loss"}]},
    {"round": 2, "table": 1, "seats": [{"player": "ada"}, {"player": "di"}]}],
  "friendlies": [{"round": 1, "seats": [{"player": "ada", "outcome": "draw"}, {"player": "cy", "outcome": "draw"}]}],
  "adjustments": [{"player": "bo", "points": 1, "reason": "Brought cake"}]}`

func TestAPlainFileBecomesARunningLeague(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		made := importInto(t, s, []byte(plainFile))
		requireRanksAlike(t, []byte(plainFile), s, made.ID)
		assert.Equal(t, league.Running, made.Status)
		second, err := s.Rounds.Get(t.Context(), s.Staff, made.ID, 2)
		require.NoError(t, err)
		require.Len(t, second.Matches, 2)
		assert.Equal(t, matches.Open, second.Matches[0].Status)
		assert.Equal(t, league.OneTried, second.Matches[1].Forfeit)
		assert.Equal(t, 2, second.Matches[1].Table)

		_, err = s.Deadlines.UndoUnplayed(t.Context(), s.Staff, second.Matches[1].ID)
		require.NoError(t, err)
		third, err := s.Rounds.Pair(t.Context(), s.Staff, made.ID, rounds.PairInput{Number: 3})
		require.NoError(t, err)
		assert.Len(t, third.Matches, 2)
		move(t, s, s, made.ID).requireSameViews(t)
	})
}

func TestAByeEnteredAheadIsAwardedWhenItsRoundIsPaired(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const field = `"players": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "games": [{"round": 1, "bye": "a"}]`
		assert.Equal(t, league.Registration, importInto(t, s, []byte(`{"format": "round_robin", "rounds": 0, "cut": 2, `+field+`}`)).Status)
		made := importInto(t, s, []byte(`{`+field+`}`))
		assert.Equal(t, league.Registration, made.Status)
		first, err := s.Rounds.Pair(t.Context(), s.Staff, made.ID, rounds.PairInput{Number: 1})
		require.NoError(t, err)
		assert.ElementsMatch(t, []string{"b", "c"}, []string{first.Matches[0].Seats[0].Name, first.Matches[0].Seats[1].Name})
	})
}

func TestTheFileThatAnyReaderGetsImports(t *testing.T) {
	for name, script := range scripts {
		t.Run(name, func(t *testing.T) {
			s := shop.New(t, testkit.SQLite(t))
			n := script(t, s)
			// Whom a script erases follows its random pairings, so the reader is a player who is left.
			var reader shop.Player
			for _, player := range n.Players {
				if _, err := s.Leagues.Get(t.Context(), player.Actor, n.ID); err == nil {
					reader = player
				}
			}
			require.NotEmpty(t, reader.ID)
			file, err := s.Standings.File(t.Context(), reader.Actor, n.ID)
			require.NoError(t, err)
			requireRanksAlike(t, file.Content, s, importInto(t, s, file.Content).ID)
		})
	}
}

func TestRealEventsRankAsTheirFilesDo(t *testing.T) {
	data := cases.Read(t, "standings.jsonl")
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for line := range bytes.Lines(data) {
			var sample struct{ League json.RawMessage }
			require.NoError(t, json.Unmarshal(line, &sample))
			requireRanksAlike(t, sample.League, s, importInto(t, s, sample.League).ID)
		}
	})
}

func TestALeagueCannotHaveClosedBeforeItsFirstRound(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		content := edited(t, export(t, s, s.League(2, leagues.SettingsInput{}).ID), "closed_at", "2030-01-20T00:00:00Z")
		_, err := s.Transfer.Import(t.Context(), s.Staff, s.Store.ID, content)
		assert.ErrorContains(t, err, "before round 1 was paired")
	})
}

package transfer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// friendliesOfVersion1 has a friendly of each kind that a released export can hold.
const friendliesOfVersion1 = `{"version": 1, "rounds": 1, "extras": {"friendlies": "full", "painted": 1, "round_cap": 3},
  "players": [{"id": "a"}, {"id": "b"}],
  "games": [{"round": 1, "seats": [{"player": "a"}, {"player": "b"}]}],
  "friendlies": [
    {"id": "won", "at": "2020-01-20T13:00:00Z", "round": 1,
      "seats": [{"player": "a", "outcome": "win", "score": 9, "painted": true}, {"player": "b", "outcome": "loss"}]},
    {"id": "late", "round": 9, "seats": [{"player": "a", "outcome": "draw"}, {"player": "b", "outcome": "draw"}]},
    {"id": "claimed", "at": "2020-01-21T13:00:00Z", "round": 1, "seats": [{"player": "b"}, {"player": "a"}],
      "claimed": [{"player": "b", "outcome": "win", "score": 4, "painted": true}, {"player": "a", "outcome": "loss", "score": 2}]}]}`

// lateFriendly is a script with a friendly after the league's last round, stored as an import or an upgrade leaves it.
func lateFriendly(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:4], leagues.SettingsInput{Rounds: new(1), Extras: &scoring.Extras{Friendlies: scoring.CountFully}})
	n.Pair()
	n.did(s.Reports.RecordFriendly(t.Context(), s.Staff, n.ID, reports.FriendlyInput{Player: n.League.Players[0].ID, Opponent: n.League.Players[1].ID, Outcome: matches.Win}))
	require.NoError(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec("UPDATE matches SET late_round = 9 WHERE friendly AND league_id = ?", n.ID).Error
	}))
	return n
}

func TestFriendliesOfVersion1ImportAsMatches(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		made := importInto(t, s, []byte(friendliesOfVersion1))
		requireRanksAlike(t, []byte(friendliesOfVersion1), s, made.ID)
		listed, err := s.Reports.Friendlies(t.Context(), s.Staff, made.ID, view.PageRequest{})
		require.NoError(t, err)
		require.Len(t, listed.Items, 3)
		claimed := listed.Items[0]
		assert.True(t, claimed.MayConfirm && claimed.Seats[0].Painted)
		assert.Equal(t, 4, claimed.Seats[0].Score)
		report := s.Match(claimed.ID).Reports[0]
		assert.Equal(t, claimed.Seats[0].Player, report.Author)
		assert.Equal(t, 2020, report.At.Year())
		move(t, s, s, made.ID).requireSameViews(t)

		bothWon := strings.Replace(friendliesOfVersion1, `"loss", "score": 2`, `"win", "score": 2`, 1)
		_, err = s.Transfer.ImportStream(t.Context(), s.Staff, s.Store.ID, strings.NewReader(bothWon), "")
		shop.Invalid(t, err, "friendlies[2].claimed")
	})
}

func TestAFriendlyMovesWithItsLogStoryAndPhoto(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Extras: &scoring.Extras{Friendlies: scoring.CountFully}})
		ada, bo := l.Players[0], l.Players[1]
		l.Pair()
		game := l.Friendly(ada, bo)
		s.Report(ada, game, shop.HonestWin(ada, bo))
		require.NoError(t, shop.Failure(s.Reports.ConfirmFriendly(t.Context(), bo.Actor, game.ID)))
		require.NoError(t, shop.Failure(s.Stories.Write(t.Context(), bo.Actor, game.ID, stories.StoryInput{Markdown: "Outflanked."})))
		require.NoError(t, shop.Failure(s.Stories.AddPhoto(t.Context(), ada.Actor, game.ID, stories.PhotoInput{File: smallJPEG(t)})))
		s.Void(l.Friendly(bo, ada))
		l.Friendly(bo, ada)

		copied := move(t, s, s, l.ID)
		copied.requireSameViews(t)
		content := export(t, s, copied.toID)
		requireRanksAlike(t, content, s, copied.toID)
		for _, kept := range []string{`"version": 2`, "Outflanked.", `"thumbnail"`, "carbine"} {
			assert.Contains(t, string(content), kept)
		}
	})
}

func TestAFriendlyIsBetweenWhoeverSitsInTheLeaguesGames(t *testing.T) {
	for _, play := range []league.TeamPlay{"doubles", "squads"} {
		t.Run(string(play), func(t *testing.T) {
			s := shop.New(t, testkit.SQLite(t))
			l := s.TeamLeague(2, play, 2, leagues.SettingsInput{Extras: &scoring.Extras{Friendlies: scoring.CountFully}})
			teams := l.Pair().Matches[0].Seats
			a, b, track := l.Team(teams[0]), l.Team(teams[1]), scoring.GameTrack
			if play == "squads" {
				a, b, track = l.Members(a.ID)[1], l.Members(b.ID)[1], view.PlayersTable
			}
			game := l.Friendly(a, b)
			s.Report(a, game, shop.Win(a, b))
			require.NoError(t, shop.Failure(s.Reports.ConfirmFriendly(t.Context(), b.Actor, game.ID)))
			table, err := s.Standings.Table(t.Context(), s.Staff, l.ID, track, 0)
			require.NoError(t, err)
			assert.Equal(t, a.ID, table.Rows[0].Player)
			assert.Equal(t, 3*scoring.Point, table.Rows[0].Points)
			move(t, s, s, l.ID).requireSameViews(t)
		})
	}
}

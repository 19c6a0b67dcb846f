package leagues_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
)

func TestStaffReshapeASeasonThroughItsPages(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: new(s.Now().Add(time.Hour)), Rounds: new(2)})
		s.Advance(time.Hour)
		staff, season := site.Serve(t, s).SignedIn(t, s.StaffToken), paths.League(l.ID, "season")
		do := func(act, effect string, fields ...string) site.Reply {
			asked := staff.Post(season+"/"+act, fields...)
			asked.Shows(t, http.StatusOK, effect)
			return staff.Confirm(asked)
		}

		do("take-back", "leaves round 1 for you", "number", "1").Shows(t, http.StatusOK, "Round 1 is taken back", "leaves this round to you")
		staff.Get(paths.League(l.ID, "settings")).Shows(t, http.StatusOK, `name="format"`)
		l.Play(l.Pair().Matches...)
		staff.Post(season+"/take-back", "number", "1").Shows(t, http.StatusConflict, "(round 1, table 1)")

		do("rounds", "Round 3 closes on Monday 28 January at 13:00", "rounds", "3").Shows(t, http.StatusOK, "Round 1 of 3")
		staff.Post(season+"/rounds", "rounds", "0").Shows(t, http.StatusUnprocessableEntity, `value="0"`)
		do("zone", "Asia/Tokyo instead of Europe/London", "time_zone", "Asia/Tokyo").Shows(t, http.StatusOK, "on Asia/Tokyo time")
		do("finish", "its champion is named").Shows(t, http.StatusOK, "The league has finished")
		do("reopen", "Round 1 closes on Tuesday 15 January at 20:00", "round", "1", "closes_at", "2030-01-15T20:00").Shows(t, http.StatusOK, "Round 1 of 3")
		staff.Post(paths.League(l.ID, "delete")).Shows(t, http.StatusConflict, "Archive it instead")
	})
}

func TestAnyLeagueCanBeCopiedArchivedOrDeleted(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		oldest, mistake := s.League(2, leagues.SettingsInput{Name: new("Oldest"), Rounds: new(9)}), s.League(2, leagues.SettingsInput{Name: new("Mistake")})
		for range 3 {
			s.League(0, leagues.SettingsInput{})
		}
		staff, store := site.Serve(t, s).SignedIn(t, s.StaffToken), paths.Store(s.Store.ID)

		staff.Post(paths.League(oldest.ID, "archive")).Shows(t, http.StatusOK, "This league is archived")
		assert.NotContains(t, staff.Get(store).Body, "Oldest")
		staff.Get(store+"/archive").Shows(t, http.StatusOK, "Oldest")
		staff.Get(store+"/leagues/new").Shows(t, http.StatusOK, `<option value="`+oldest.ID, `<option value="`+mistake.ID)
		copied := staff.Post(store+"/leagues/new", "copy_from", oldest.ID, "name", "Newest", "copy_players", "on")
		copied.Shows(t, http.StatusOK, "Player 2")
		staff.Get(strings.Replace(copied.Path, "players", "season", 1)).Shows(t, http.StatusOK, `value="9"`)
		staff.Post(paths.League(oldest.ID, "unarchive"))
		staff.Get(store).Shows(t, http.StatusOK, "Oldest", "Mistake")

		gone := staff.Confirm(staff.Post(paths.League(mistake.ID, "delete")))
		gone.Shows(t, http.StatusOK, "The league is deleted")
		assert.NotContains(t, gone.Body, "Mistake")
		staff.Get(store+"/history").Shows(t, http.StatusOK, "League deleted", "Mistake")
	})
}

func TestTheDeadlinesPageOffersAWeekThatIsStillRunning(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{StartsAt: new(s.Now())})
		l.Pair()
		l.Pair()
		site.Serve(t, s).SignedIn(t, s.StaffToken).Get(paths.League(l.ID, "deadlines")).Shows(t, http.StatusOK, "Round 1, due")
	})
}

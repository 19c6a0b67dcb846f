package reports_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
)

func TestASlipOffersADrawOnlyWhereOneMayStand(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	staff := site.Serve(t, s).SignedIn(t, s.StaffToken)
	slips := func(format league.Format) string {
		l := s.League(2, leagues.SettingsInput{Format: &format})
		l.Pair()
		page := staff.Get(paths.League(l.ID, paths.Results))
		page.Shows(t, http.StatusOK, "No slip")
		return page.Body
	}
	assert.Contains(t, slips(league.Swiss), "A draw")
	assert.NotContains(t, slips(league.Elimination), "A draw")
}

func TestWhoeverDisputesAHeldResultIsOfferedOnlyWhatTheyCanDo(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Post(s.Match+"/report", site.With(s.HonestAttack(), "attacks[0].damage", "3")...).Shows(t, http.StatusOK, "does not fit the rules")
		disputed := s.Bo.Post(s.Match+"/dispute", "seats", s.BoID, "reason", "I won")
		disputed.Shows(t, http.StatusOK, "The results differ", "can edit theirs", "Edit result")
		assert.NotRegexp(t, "(?i)can confirm|accept the game", disputed.Body)
		s.Ada.Get(s.Match).Shows(t, http.StatusOK, "You can confirm", "Confirm this result")
	})
}

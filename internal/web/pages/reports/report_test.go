package reports_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

const reportID = `name="report" value="(\w+)"`

func TestAHeldReportIsMendedFromWhatWasSent(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		wrong := site.With(s.HonestAttack(), "attacks[0].damage", "3")
		s.Ada.Post(s.Match+"/report", site.With(wrong, "check", "log")...).Shows(t, http.StatusOK, "not sent yet", "the report says 3")
		s.Bo.Get(s.Match).Shows(t, http.StatusOK, "No result yet")

		s.Ada.Post(s.Match+"/report", wrong...).Shows(t, http.StatusOK, "Held", "Rifles attacked Guards at 11.5", "the report says 3")
		s.Staff.Get(s.League+"/organise").Shows(t, http.StatusOK, "Needs you")
		s.Ada.Get(s.Match+"/report").Shows(t, http.StatusOK, `value="Rifles"`, `value="11.5"`, `value="1/1"`, `value="soft" selected`)

		s.Ada.Post(s.Match+"/report", s.HonestAttack()...).Shows(t, http.StatusOK, "Verified", "1 earlier result", "the report says 3")
		s.Bo.Post(s.Match+"/confirm", "report", s.Bo.Get(s.Match).Find(t, reportID)).Shows(t, http.StatusOK, "Final, verified")
	})
}

func TestAPastedLogComesBackAsText(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		log := fmt.Sprintf(`{"sides": [{"id": %q}, {"id": %q}], "events": [{"type": "note", "text": "Fog at dawn"}]}`, s.AdaID, s.BoID)
		s.Ada.Post(s.Match+"/report", "seats", s.AdaID, "log", log).Shows(t, http.StatusOK, "Fog at dawn")
		assert.Contains(t, s.Ada.Get(s.Match+"/report").Find(t, `name="log"[^>]*>([^<]*)`), "Fog at dawn")
	})
}

func TestAttacksAreAddedAndRemovedWithoutSaving(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Post(s.Match+"/report", site.With(s.HonestAttack(), "add", "attacks")...).Shows(t, http.StatusOK, "Attack 2", `value="Rifles"`)
		s.Ada.Post(s.Match+"/report", site.With(s.HonestAttack(), "add", "attacks[0]")...).Shows(t, http.StatusOK, "Weapon 2")
		assert.NotContains(t, s.Ada.Post(s.Match+"/report", site.With(s.HonestAttack(), "remove", "attacks[0]")...).Body, "Rifles")
		s.Bo.Get(s.Match).Shows(t, http.StatusOK, "No result yet")
	})
}

func TestPlayersAcceptAHeldGameAsPlayed(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		held := s.Ada.Post(s.Match+"/report", site.With(s.HonestAttack(), "attacks[0].damage", "3")...).Find(t, reportID)
		s.Ada.Post(s.Match+"/accept", "report", held).Shows(t, http.StatusOK, "Waiting for Bo")
		final := s.Bo.Post(s.Match+"/accept", "report", held)
		final.Shows(t, http.StatusOK, "stands as it was played", "the report says 3")
		assert.NotContains(t, strings.ToLower(final.Body), "verified")
	})
}

func TestNobodyConfirmsAReportThatWasReplaced(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Post(s.Match+"/report", "seats", "draw")
		seen := s.Bo.Get(s.Match).Find(t, reportID)
		s.Ada.Post(s.Match+"/report", "seats", s.AdaID)
		s.Bo.Post(s.Match+"/confirm", "report", seen).Shows(t, http.StatusConflict, "has been replaced", "Confirm this result")
	})
}

func TestStaffRuleOnADispute(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Post(s.Match+"/report", "seats", s.AdaID)
		s.Bo.Post(s.Match+"/dispute", "seats", s.BoID).Shows(t, http.StatusUnprocessableEntity, "Give a reason")
		s.Bo.Post(s.Match+"/dispute", "seats", s.BoID, "reason", "I held the bridge").Shows(t, http.StatusOK, "Disputed", "I held the bridge")
		s.Staff.Confirm(s.Staff.Post(s.Match+"/rule", "seats", s.BoID, "reason", "I saw it")).Shows(t, http.StatusOK, "Ruling by staff", "I saw it")
		s.Ada.Get("/me").Shows(t, http.StatusOK, "Rank 2 of 2")
	})
}

package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// attack is Ada's win with one honest attack: 3 hits, less cover and one save, do 1 damage.
func (s season) attack() []string {
	const row, line = "attacks[0]", "attacks[0][0]"
	return []string{
		"seats", s.adaID, "attacks", row, row, line, row + ".side", s.adaID,
		row + ".attacker", "Rifles", row + ".attacker.class", "I2", row + ".target", "Guards", row + ".target.class", "I2",
		row + ".models", "5", row + ".health", "1", row + ".distance", "11,5", row + ".cover", "soft",
		line + ".name", "Rifle", line + ".count", "4", line + ".range", "16", line + ".cell", "1/1",
		line + ".roll.dice", "4", line + ".roll.successes", "3",
		row + ".armor.dice", "2", row + ".armor.successes", "1", row + ".damage", "1",
	}
}

const reportID = `name="report" value="(\w+)"`

func TestAHeldReportIsMendedFromWhatWasSent(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		wrong := with(s.attack(), "attacks[0].damage", "3")
		s.ada.post(s.match+"/report", with(wrong, "check", "log")...).shows(t, http.StatusOK, "not sent yet", "the report says 3")
		s.bo.get(s.match).shows(t, http.StatusOK, "No result yet")

		s.ada.post(s.match+"/report", wrong...).shows(t, http.StatusOK, "Held", "Rifles attacked Guards at 11.5", "the report says 3")
		s.staff.get(s.league+"/organise").shows(t, http.StatusOK, "Needs you")
		s.ada.get(s.match+"/report").shows(t, http.StatusOK, `value="Rifles"`, `value="11.5"`, `value="1/1"`, `value="soft" selected`)

		s.ada.post(s.match+"/report", s.attack()...).shows(t, http.StatusOK, "Verified", "1 earlier report", "the report says 3")
		s.bo.post(s.match+"/confirm", "report", s.bo.get(s.match).find(t, reportID)).shows(t, http.StatusOK, "Final, verified")
	})
}

func TestAPastedLogComesBackAsText(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		log := fmt.Sprintf(`{"sides": [{"id": %q}, {"id": %q}], "events": [{"type": "note", "text": "Fog at dawn"}]}`, s.adaID, s.boID)
		s.ada.post(s.match+"/report", "seats", s.adaID, "log", log).shows(t, http.StatusOK, "Fog at dawn")
		assert.Contains(t, s.ada.get(s.match+"/report").find(t, `name="log"[^>]*>([^<]*)`), "Fog at dawn")
	})
}

func TestAttacksAreAddedAndRemovedWithoutSaving(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.ada.post(s.match+"/report", with(s.attack(), "add", "attacks")...).shows(t, http.StatusOK, "Attack 2", `value="Rifles"`)
		s.ada.post(s.match+"/report", with(s.attack(), "add", "attacks[0]")...).shows(t, http.StatusOK, "Weapon 2")
		assert.NotContains(t, s.ada.post(s.match+"/report", with(s.attack(), "remove", "attacks[0]")...).body, "Rifles")
		s.bo.get(s.match).shows(t, http.StatusOK, "No result yet")
	})
}

func TestPlayersAcceptAHeldGameAsPlayed(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		held := s.ada.post(s.match+"/report", with(s.attack(), "attacks[0].damage", "3")...).find(t, reportID)
		s.ada.post(s.match+"/accept", "report", held).shows(t, http.StatusOK, "Waiting for Bo")
		final := s.bo.post(s.match+"/accept", "report", held)
		final.shows(t, http.StatusOK, "stands as it was played", "the report says 3")
		assert.NotContains(t, strings.ToLower(final.body), "verified")
	})
}

func TestNobodyConfirmsAReportThatWasReplaced(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.ada.post(s.match+"/report", "seats", "draw")
		seen := s.bo.get(s.match).find(t, reportID)
		s.ada.post(s.match+"/report", "seats", s.adaID)
		s.bo.post(s.match+"/confirm", "report", seen).shows(t, http.StatusConflict, "has been replaced", "Confirm this result")
	})
}

func TestStaffRuleOnADispute(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		s.ada.post(s.match+"/report", "seats", s.adaID)
		s.bo.post(s.match+"/dispute", "seats", s.boID).shows(t, http.StatusUnprocessableEntity, "Give a reason")
		s.bo.post(s.match+"/dispute", "seats", s.boID, "reason", "I held the bridge").shows(t, http.StatusOK, "Disputed", "I held the bridge")
		s.staff.post(s.match+"/rule", "seats", s.boID, "reason", "I saw it").shows(t, http.StatusOK, "Ruling by staff", "I saw it")
		s.ada.get("/me").shows(t, http.StatusOK, "Rank 2 of 2")
	})
}

func TestClosingAScheduledLeagueEarlyNamesTheChampion(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		list := s.staff.post(s.store+"/leagues/new", with(leagueFields, "rounds", "1", "starts_at", "2150-07-06T18:30")...)
		cup := strings.TrimSuffix(list.path, "/players")
		cy := s.staff.post(cup+"/players/many", "names", "Cy\nDi").find(t, `players/(\w+)" aria-label="Edit Cy`)
		match := s.staff.post(cup+"/pair", "number", "1").find(t, `href="(/matches/\w+)"`)
		assert.Regexp(t, `Due +<time`, s.staff.get(match).body)
		s.staff.post(match+"/report", "seats", cy).shows(t, http.StatusOK, "Final")
		s.staff.get(cup+"/organise").shows(t, http.StatusOK, "Close the last round now")
		assert.Equal(t, "Cy", s.staff.post(cup+"/close").find(t, `League champion</p><p class="versus">(\w+)`))
	})
}

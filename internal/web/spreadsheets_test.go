package web_test

import (
	"encoding/base64"
	"net/http"
	"testing"
)

func TestResultsArePreviewedAndThenImportedWithoutChoosingTheFileAgain(t *testing.T) {
	eachSeason(t, func(t *testing.T, s season) {
		page, file := s.league+"/results/import", "Week,Player 1,Player 2,Result\n1,Bo,Ada,9-4\n1,Cy,BYE"
		s.staff.get(s.league+"/spreadsheets").shows(t, http.StatusOK, page)
		refused := s.staff.post(page, "kept", base64.StdEncoding.EncodeToString([]byte(file)))
		refused.shows(t, http.StatusUnprocessableEntity, "In row 3, column B: The league has no player")

		fields := []string{"kept", refused.find(t, `name="kept" value="([^"]+)"`), "add_players", "on"}
		s.staff.post(page, fields...).shows(t, http.StatusOK, "nothing is saved yet", "Bo won with 9", "Cy had a bye")
		s.staff.post(page, with(fields, "confirm", "yes")...).shows(t, http.StatusOK, "Imported 2 results", "Cy")
		s.ada.get(s.match).shows(t, http.StatusOK, "Imported from a spreadsheet")
	})
}

package spreadsheets_test

import (
	"net/http"
	"testing"

	"github.com/muster/muster/internal/testkit/site"
)

func TestResultsArePreviewedAndThenImportedWithoutChoosingTheFileAgain(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.League + "/results/import"
		s.Staff.Get(s.League+"/spreadsheets").Shows(t, http.StatusOK, page)
		preview := s.Staff.Upload(page, "Week,Player 1,Player 2,Result\n1,Bo,Ada,9-4\n1,Cy,BYE\n1,Di,Ed,")
		preview.Shows(t, http.StatusOK, "Bo won with 9", "Cy had a bye", "Di v Ed, not yet played", "3 new players")
		s.Staff.Confirm(preview).Shows(t, http.StatusOK, "Imported 1 result, 1 bye and 1 game still to play", "Cy")
		s.Ada.Get(s.Match).Shows(t, http.StatusOK, "Imported from a spreadsheet")
	})
}

func TestThePageAsksWhatAFileOfResultsLeavesOpen(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		page := s.Staff.Upload(s.League+"/results/import", "White,Black,Result\nBo,Ada Lee,9-4")
		page.Shows(t, http.StatusOK, "Muster is not sure", "No column says when")
		page = s.Staff.Choose(page, "round=1")
		page.Shows(t, http.StatusOK, "Muster is not sure", "Ada, who is in this league")
		page = s.Staff.Choose(page, page.Find(t, `value="(people=ada_lee:\w{16})"`))
		page.Shows(t, http.StatusOK, "Ada lost with 4")
		s.Staff.Confirm(page).Shows(t, http.StatusOK, "Imported 1 result.")
	})
}

func TestAQuestionStartsOnItsLikelierAnswer(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Upload(s.League+"/results/import", "Round,Player,Points,Opponent,Points\n3,Cy,6,Di,6\n3,Ed,3,Flo,3").
			Shows(t, http.StatusOK, `value="columns=C:ignore" selected`, `value="columns=E:ignore" selected`)
		s.Staff.Upload(s.League+"/players/import", "Name,Total\n#1001,10").Shows(t, http.StatusOK, `value="columns=A:ignore" selected`)
	})
}

package cards_test

import (
	"net/http"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/testkit/site"
)

func TestAPlayerTypesACardQuicklyAndStaffApproveIt(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Ada.Get("/me").Shows(t, http.StatusOK, s.Store+"/cards?ruleset=dust-warfare")
		s.Staff.Get(s.Store).Shows(t, http.StatusOK, s.Store+"/cards")
		editor := s.Store + "/cards/new?ruleset=dust-warfare"
		typed := []string{
			"unit.name", "Tin Rifles", "unit.class", "I2", "unit.skills", "Damage-resilient, Tea break", "weapon_rows", "1",
			"weapons[0].name", "Popgun", "weapons[0].range", "c", "weapons[0].vs.I1", "2 / 1", "weapons[0].vs.I3", "-",
		}
		filled := s.Ada.Post(editor, site.With(typed, "fill", "0")...)
		for class, want := range map[string]string{"I2": "2 / 1", "I4": "-", "V1": ""} {
			assert.Equal(t, want, filled.Find(t, `value="([^"]*)" aria-label="Weapon 1, against `+class), class)
		}
		s.Ada.Post(editor, site.With(typed, "weapons[0].vs.I2", "2-1")...).Shows(t, http.StatusUnprocessableEntity, "Weapon 1, against I2", "Tin Rifles")

		saved := s.Ada.Post(editor, typed...)
		saved.Shows(t, http.StatusOK, "waits for staff", "Muster cannot check tea break.", "Range C", "<dt>I1</dt><dd>2/1</dd>")
		s.Bo.Get(saved.Path).Shows(t, http.StatusNotFound)
		id := path.Base(saved.Path)
		s.Staff.Post(s.Store+"/cards/review?ruleset=dust-warfare", "cards", id).Shows(t, http.StatusOK, "Approved 1 card")

		copied := s.Bo.Get(saved.Path + "/copy")
		copied.Shows(t, http.StatusOK, "Copy of Tin Rifles", "Popgun, as on Tin Rifles")
		assert.Equal(t, "-", copied.Find(t, `value="([^"]*)" aria-label="Weapon 1, against I2`), "so that filling along leaves it")
	})
}

func TestTheReviewAsksForWhatAFileLacks(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		token, err := s.App.Accounts.OperatorToken(t.Context(), "olive@example.com")
		require.NoError(t, err)
		staff, err := s.App.Accounts.Authenticate(t.Context(), token.Token)
		require.NoError(t, err)
		imported, err := s.App.Cards.Import(t.Context(), staff, path.Base(s.Store), cards.ImportInput{
			Ruleset: "dust-warfare", File: []byte("Unit,Class\nTeddies,I2\nPram,V1"),
		})
		require.NoError(t, err)

		review, squad := s.Store+"/cards/review?ruleset=dust-warfare", imported.Cards[0].ID
		s.Staff.Post(review, "cards", squad).Shows(t, http.StatusUnprocessableEntity, "Teddies cannot be used until this is answered")
		s.Staff.Post(review, "cards", imported.Cards[1].ID, "discard", "chosen").Shows(t, http.StatusUnprocessableEntity, "Mark each card")
		s.Staff.Post(review, "cards", imported.Cards[1].ID, "discards", squad, "discard", "chosen").Shows(t, http.StatusOK, "Discard 1 card?", "Teddies.")
		s.Staff.Post(review, "complete", "yes").Shows(t, http.StatusOK, "Approved 1 card", "How many models has it?")
		s.Staff.Post(review, "answer."+squad+".models", "5").Shows(t, http.StatusOK, "Approved 1 card", "5 models")

		asked := s.Staff.Post("/cards/" + squad + "/remove")
		asked.Shows(t, http.StatusOK, "Remove Teddies?")
		s.Staff.Get("/cards/"+squad).Shows(t, http.StatusOK)
		s.Staff.Confirm(asked).Shows(t, http.StatusOK, "The card is removed")
		s.Staff.Get("/cards/"+squad).Shows(t, http.StatusNotFound)
	})
}

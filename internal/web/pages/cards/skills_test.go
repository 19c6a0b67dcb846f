package cards_test

import (
	"html"
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/site"
)

func TestStaffExplainASkillThatAVerdictNames(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		saved := s.Staff.Post(s.Store+"/cards/new?ruleset=dust-warfare", "unit.name", "Teddies", "unit.class", "I2", "unit.skills", "Fast, Tea break (2)")
		saved.Shows(t, http.StatusOK, "6 inches", "Muster cannot check tea break 2. Explain it.")
		skills := s.Store + "/cards/skills?ruleset=dust-warfare"
		s.Staff.Get(s.Store+"/cards?ruleset=dust-warfare").Shows(t, http.StatusOK, "1 skill needs explaining")
		s.Ada.Get(skills).Shows(t, http.StatusOK, "On Teddies", "Known to Muster", "damage resilient")

		report := site.With(s.HonestAttack(), "attacks[0].attacker.skills", "tea-break 2")
		s.Ada.Post(s.Match+"/report", report...).Shows(t, http.StatusOK, "Partly checked", "<strong>Unknown skill &#34;tea_break_2&#34;.</strong>")
		assert.NotContains(t, s.Ada.Get(s.Match).Body, "/cards/explain")
		form := html.UnescapeString(s.Staff.Get(s.Match).Find(t, `href="([^"]*)">Explain “tea break 2”`))

		refused := s.Staff.Send(http.MethodPost, form, url.Values{"effects": {"heals"}, "when": {"close"}}, nil)
		refused.Shows(t, http.StatusUnprocessableEntity, `href="#f-when"`, "has no bearing")
		assert.Equal(t, []string{"heals"}, refused.Ticked("effects"))
		s.Staff.Post(s.Store+"/cards/explain?ruleset=dust-warfare", "name", "Fast", "effects", "nothing").Shows(t, http.StatusUnprocessableEntity, "already knows")

		s.Staff.Post(form, "effects", "nothing").Shows(t, http.StatusOK, "Explained by the store")
		assert.Equal(t, []string{"nothing"}, s.Staff.Get(form).Ticked("effects"))
		s.Ada.Get(s.Match).Shows(t, http.StatusOK, "Partly checked")
		s.Ada.Post(s.Match+"/report", site.With(report, "check", "log")...).Shows(t, http.StatusOK, "Verified")

		s.Staff.Confirm(s.Staff.Post(form, "remove", "explanation")).Shows(t, http.StatusOK, "The explanation is removed", "On Teddies")
	})
}

func TestTheEditorKeepsTheMarchAndArtillerysRange(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		saved := s.Staff.Post(s.Store+"/cards/new?ruleset=dust-1947", "unit.name", "Pram", "unit.class", "V1", "unit.move", "2", "unit.march", "4",
			"weapon_rows", "1", "weapons[0].name", "Mortar", "weapons[0].range", "a", "weapons[0].vs.I1", "2/1")
		saved.Shows(t, http.StatusOK, "move 2 · march 4", "Range A")
		assert.Equal(t, "4", s.Staff.Get(saved.Path+"/edit").Find(t, `value="([^"]*)"[^>]* name="unit.march"`))
	})
}

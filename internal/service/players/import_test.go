package players_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

func importedNames(imported players.ImportedPlayers) (names []string) {
	for _, player := range imported.Players {
		names = append(names, player.Name)
	}
	return names
}

func TestAnImportKeepsItsOrderAndAddsNobodyTwice(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		const list = "Winter league\nPlayer;E-mail;Army\nZoë O'Dice;zoe@example.com;Axis\nSam Sample\n=Ace 🎲\nSam Sample\n"
		first, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: []byte(list)})
		require.NoError(t, err)
		assert.Equal(t, []string{"Zoë O'Dice", "Sam Sample (1)", "=Ace 🎲", "Sam Sample (2)"}, importedNames(first))
		assert.Equal(t, "Axis", first.Players[0].Faction)
		assert.Contains(t, s.Dump("people"), "zoe@example.com")

		again, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: []byte(strings.ReplaceAll(list, "Sam S", "SAM  s") + "Zoë O'Dice;other@example.com\n")})
		require.NoError(t, err)
		assert.Equal(t, first.Players, again.Players[:4])
		assert.Equal(t, 1, again.Added, "another email is another person")
		assert.Equal(t, 5, l.Get().Players)
	})
}

func TestANameMayStandInTwoColumns(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	for _, list := range []string{
		"First name,Last name\nSam,Sample", "Surname,Forename\nSample,Sam", "Name,Surname\nSam,Sample",
		"Vorname;Name\nSam;Sample", "First,Last,Full name\nS.,Sample,Sam Sample",
		"Players\n\nName\nSam Sample", "Players\nWinter league\n\nName\nSam Sample", "Players:,1\nName,Paid\nSam Sample,yes",
		"Player,First name,Last name\n1,Sam,Sample", "Name (first),Name (last)\nSam,Sample", "Name,\nFirst,Last\nSam,Sample", "Name (as on the card) *\nSam Sample",
	} {
		imported, err := s.Players.Import(t.Context(), s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.ImportInput{File: []byte(list)})
		require.NoError(t, err, list)
		assert.Equal(t, []string{"Sam Sample"}, importedNames(imported), list)
	}
}

func TestEmailsAreReadAsPeopleWriteThem(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	const list = "Name,E-mail (optional)\nAnn,Ann <ann@example.com>\nBo,n/a\nCy,-\nDi,mailto:di@example.com\nann,ANN@example.com\n"
	imported, err := s.Players.Import(t.Context(), s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.ImportInput{File: []byte(list)})
	require.NoError(t, err)
	assert.Equal(t, []string{"Ann", "Bo", "Cy", "Di"}, importedNames(imported), "Ann signed up twice")
	assert.Contains(t, s.Dump("people"), "di@example.com")
	assert.NotRegexp(t, "mailto|n/a", s.Dump("people"))
}

func TestABadListAddsNobodyAndNamesThePlace(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for list, want := range map[string]string{
			"Email,Name\n,Sam Sample\nann@example.com,\n": "row 3, column B: Enter a name",
			"Name,Email\nSam Sample,sam at example\n":     "row 2, column B: Enter an email",
			"Name\nSam Sample\nExample, Ann\n":            "row 3, column B holds",
			"Name\n\"Sam Sample\nAnn Example\n":           "row 2, column A: Keep this to one line",
			"Sam Sample\nAnn Example\n":                   "heading_row=none",
			"Name\nSam Sample\nAnn\x1b Example\n":         "line 3 has an invisible control character",
			"Name\nSam Sample\n#NAME?\n":                  "row 3, column A: The spreadsheet shows the error #NAME?",
			"Name\n":                                      "no players below",
		} {
			_, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: []byte(list)})
			assert.Contains(t, shop.Refused(t, err, "invalid").Message, want)
		}
		assert.Zero(t, l.Get().Players)
	})
}

package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestAFormsAnswersGiveTheNameAndNotTheAddress(t *testing.T) {
	for _, headings := range []string{
		"Username,What is your name?,Which faction will you play?",
		"Username,Name (as we should print it),Army",
		"Email Address,Please enter your full name,What army are you bringing?",
	} {
		s := shop.New(t, testkit.SQLite(t))
		imported, err := s.Players.Import(t.Context(), s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.ImportInput{File: []byte(headings + "\nsam@example.com,Sam Sample,Axis")})
		require.NoError(t, err, headings)
		assert.Equal(t, []string{"Sam Sample"}, importedNames(imported), headings)
		assert.Equal(t, "Axis", imported.Players[0].Faction, headings)
		assert.Contains(t, s.Dump("people"), "sam@example.com", headings)
	}
}

func TestAnAddressIsRefusedAsAName(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(1, leagues.SettingsInput{})
		refused := func(_ any, err error) {
			t.Helper()
			assert.ErrorContains(t, err, "not an email address")
		}
		for _, name := range []string{"sam@example.com", "Sam <SAM@mail.example.co.uk>", "Sam (sam@bücher.example)"} {
			refused(s.Players.Add(ctx, s.Staff, l.ID, players.PlayerInput{Name: name}))
			refused(s.Players.Update(ctx, s.Staff, l.Players[0].ID, players.PlayerUpdate{Name: &name}))
			refused(s.Players.Import(ctx, s.Staff, l.ID, players.ImportInput{File: []byte("Name\n" + name)}))
			refused(s.Players.Import(ctx, s.Staff, l.ID, players.ImportInput{File: []byte("Username,Who are you?\n" + name + ",Sam"), Choices: sheet.Choices{Columns: []string{"A:name"}}}))
			refused(s.Transfer.Import(ctx, s.Staff, s.Store.ID, []byte(`{"players": [{"id": "`+name+`"}]}`)))
		}
		imported, err := s.Players.Import(ctx, s.Staff, l.ID, players.ImportInput{File: []byte("Username\n@sam\nM@x\nSam @ St. Ives")})
		require.NoError(t, err)
		assert.Equal(t, 3, imported.Added)
	})
}

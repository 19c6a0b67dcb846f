package cards_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func packOf(t *testing.T, s *shop.Shop) string {
	t.Helper()
	file, err := s.Cards.Export(t.Context(), s.Staff, s.Store.ID, "")
	require.NoError(t, err)
	return string(file.Content)
}

func importPack(t *testing.T, s *shop.Shop, actor auth.Actor, pack string, replace bool) cards.ImportedCards {
	t.Helper()
	imported, err := s.Cards.Import(t.Context(), actor, s.Store.ID, cards.ImportInput{File: []byte(pack), Replace: replace})
	require.NoError(t, err)
	return imported
}

// riflesAt adds the rifles to a library, at a price.
func riflesAt(t *testing.T, s *shop.Shop, actor auth.Actor, points int) view.Card {
	t.Helper()
	in := rifles()
	in.Unit.Points = &points
	created, err := s.Cards.Create(t.Context(), actor, s.Store.ID, in)
	require.NoError(t, err)
	return created
}

func libraryState(s *shop.Shop) string { return s.Dump("cards", "explanations", "audit_entries") }

func TestAPackMovesALibraryWholeAndOnce(t *testing.T) {
	from := shop.New(t, testkit.SQLite(t))
	ann := from.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Name: "Ann Quill"})
	for _, points := range []int{17, 17, 20} {
		riflesAt(t, from, from.Staff, points)
	}
	approved := riflesAt(t, from, ann.Actor, 21)
	require.NoError(t, approve(t, from, approved.ID, nil))
	riflesAt(t, from, ann.Actor, 999)
	importOne(t, from, gappy)
	require.NoError(t, shop.Failure(from.Cards.AddSamples(t.Context(), from.Staff, from.Store.ID, cards.SamplesInput{Ruleset: "dust-1947"})))
	from.Explain(warfare, "tea_break", "nothing")
	pack := packOf(t, from)
	for _, private := range []string{"Ann", "Quill", ann.Actor.People[0], from.Store.ID, from.Store.Name, approved.ID, `"points":999`} {
		assert.NotContains(t, pack, private)
	}
	part, err := from.Cards.Export(t.Context(), from.Staff, from.Store.ID, "dust-1947")
	require.NoError(t, err)
	assert.Contains(t, string(part.Content), "Teapot Walker")
	assert.NotContains(t, string(part.Content), warfare)
	assert.Empty(t, importPack(t, from, from.Staff, pack, false).Cards, "a store's own pack")

	shop.Each(t, func(t *testing.T, to *shop.Shop) {
		imported := importPack(t, to, to.Staff, pack, false)
		assert.Len(t, imported.Cards, 14)
		assert.Empty(t, imported.Warnings)
		assert.Equal(t, pack, packOf(t, to))
		assert.True(t, imported.Cards[0].Approved)
		assert.Empty(t, imported.Cards[0].Unchecked)

		before := libraryState(to)
		for _, replace := range []bool{false, true} {
			assert.Equal(t, 14, importPack(t, to, to.Staff, pack, replace).Skipped)
		}
		again, err := to.Cards.Import(t.Context(), to.Staff, to.Store.ID, cards.ImportInput{Ruleset: warfare, File: []byte(gappy)})
		require.NoError(t, err)
		assert.Equal(t, 1, again.Skipped, "the file that the card first came from")
		assert.Equal(t, before, libraryState(to))

		renamed := rifles()
		renamed.Unit.Name = "Our Rifles"
		require.NoError(t, shop.Failure(to.Cards.Update(t.Context(), to.Staff, imported.Cards[2].ID, renamed)))
		before = libraryState(to)
		assert.Equal(t, 14, importPack(t, to, to.Staff, pack, false).Skipped, "even a card that has been edited since")
		assert.Equal(t, before, libraryState(to))
	})
}

func TestAPackReplacesTheStoresOwnOnlyWhenAsked(t *testing.T) {
	shop.Each(t, func(t *testing.T, to *shop.Shop) {
		from := to.Rival()
		riflesAt(t, from, from.Staff, 17)
		from.Explain(warfare, "tea_break", "nothing")
		ours := riflesAt(t, to, to.Staff, 20)
		to.Explain(warfare, "tea_break", "doubles_dice")
		pack := packOf(t, from)

		kept := importPack(t, to, to.Staff, pack, false)
		require.Len(t, kept.Warnings, 2)
		assert.Contains(t, kept.Warnings[0], "Tin Rifles")
		assert.Contains(t, kept.Warnings[1], "tea_break")
		held := shelf(t, to, to.Staff)
		require.Len(t, held, 2)
		assert.Equal(t, ours.Unit, held[0].Unit)
		assert.False(t, held[1].Approved)
		assert.Contains(t, packOf(t, to), "doubles_dice")
		before := libraryState(to)
		importPack(t, to, to.Staff, pack, false)
		assert.Equal(t, before, libraryState(to))

		assert.Len(t, importPack(t, to, to.Staff, pack, true).Pack.Changed, 1)
		assert.Equal(t, pack, packOf(t, to))
		assert.Equal(t, ours.ID, shelf(t, to, to.Staff)[0].ID, "so that lists are offered the new card")
	})
}

func TestAPlayersPackIsOnlyTheirOwn(t *testing.T) {
	shop.Each(t, func(t *testing.T, to *shop.Shop) {
		from := to.Rival()
		riflesAt(t, from, from.Staff, 17)
		from.Explain(warfare, "tea_break", "nothing")
		ann, pack, before := to.League(1, leagues.SettingsInput{}).Players[0].Actor, packOf(t, from), packOf(t, to)

		imported := importPack(t, to, ann, pack, false)
		require.Len(t, imported.Cards, 1)
		assert.False(t, imported.Cards[0].Approved)
		assert.Contains(t, imported.Warnings[0], "Only staff")
		assert.Equal(t, 1, importPack(t, to, ann, pack, false).Skipped)
		shop.Refused(t, shop.Failure(to.Cards.Import(t.Context(), ann, to.Store.ID, cards.ImportInput{File: []byte(pack), Replace: true})), "forbidden")
		assert.Equal(t, before, packOf(t, to))
	})
}

package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

const toys = "Unit,Class,Skills\nPram,V1,Tea break\nTeddies,I2,\n"

func importAs(t *testing.T, s *shop.Shop, actor auth.Actor, file string) (cards.ImportedCards, error) {
	t.Helper()
	return s.Cards.Import(t.Context(), actor, s.Store.ID, cards.ImportInput{Ruleset: warfare, File: []byte(file)})
}

// playable names the store's cards that an actor is offered for a casual game, and then their explained skills.
func playable(t *testing.T, s *shop.Shop, actor auth.Actor) (names []string) {
	t.Helper()
	found, err := s.Cards.Playable(t.Context(), actor, warfare)
	require.NoError(t, err)
	require.Len(t, found.Items[len(found.Items)-1].Cards, 9)
	for _, library := range found.Items[:len(found.Items)-1] {
		for _, c := range library.Cards {
			names = append(names, c.Unit.Name)
		}
		for _, ability := range library.Abilities {
			names = append(names, ability.Name)
		}
	}
	return names
}

func TestAPlayerUsesTheirImportAtOnceAndOthersOnceItIsApproved(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		ann, bert := l.Players[0].Actor, l.Players[1].Actor
		s.Explain(warfare, "tea_break", "nothing")
		anns, err := importAs(t, s, ann, toys)
		require.NoError(t, err)
		assert.Equal(t, []string{"Pram", "tea_break"}, playable(t, s, ann), "nobody has said how many teddies there are")
		for _, other := range []auth.Actor{bert, s.Staff, s.Rival().Staff, shop.Stranger} {
			assert.Empty(t, playable(t, s, other))
		}
		five := cards.ReviewInput{Cards: []cards.Reviewed{{ID: anns.Cards[1].ID, Answers: map[string]string{"models": "5"}}}}
		shop.Refused(t, shop.Failure(s.Cards.Answer(t.Context(), bert, s.Store.ID, five)), "not_found")
		require.NoError(t, shop.Failure(s.Cards.Answer(t.Context(), ann, s.Store.ID, five)))
		assert.Equal(t, []string{"Pram", "Teddies", "tea_break"}, playable(t, s, ann))
		assert.Empty(t, shelf(t, s, bert))

		again, err := importAs(t, s, ann, toys)
		require.NoError(t, err)
		assert.Equal(t, 2, again.Skipped)
		berts, err := importAs(t, s, bert, toys)
		require.NoError(t, err)
		require.Len(t, berts.Cards, 2)
		assert.Empty(t, berts.Cards[0].Questions, "he is not told of her card")
		shop.Invalid(t, shop.Failure(s.Cards.Answer(t.Context(), bert, s.Store.ID, five)), "cards[0].id")
		queue, err := s.Queue.StoreQueue(t.Context(), s.Staff, s.Store.ID)
		require.NoError(t, err)
		require.Len(t, queue.Items, 2)
		assert.Equal(t, view.QueueCard, queue.Items[0].Kind)
		assert.Equal(t, "Pram and 1 more", queue.Items[0].Detail)

		require.NoError(t, approve(t, s, anns.Cards[0].ID, nil))
		require.NoError(t, approve(t, s, berts.Cards[0].ID, nil))
		assert.Equal(t, []string{"Pram", "tea_break"}, playable(t, s, s.Staff), "two players' copies become one card")
	})
}

func TestAPlayersCardsAreCappedAndAnImportOverTheCapKeepsNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ann := s.League(1, leagues.SettingsInput{}).Players[0].Actor
		var file strings.Builder
		file.WriteString("Unit,Class\n")
		for n := range 1999 {
			fmt.Fprintf(&file, "Cart %d,V1\n", n)
		}
		require.NoError(t, shop.Failure(importAs(t, s, ann, file.String())))
		shop.Refused(t, shop.Failure(importAs(t, s, ann, toys)), "too_many_submissions")
		riflesAt(t, s, ann, 17)
		shop.Refused(t, shop.Failure(s.Cards.Create(t.Context(), ann, s.Store.ID, rifles())), "too_many_submissions")
	})
}

func TestAQuestionThatAPlayerPassesOverIsKeptForStaff(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ann := s.League(1, leagues.SettingsInput{}).Players[0].Actor
		imported, err := importAs(t, s, ann, `{"units": [{"id": "pram", "class": "V1", "points": 5}], "questions": [
			{"field": "points", "unit": "pram", "brief": "Is it 5?"}, {"field": "move", "unit": "pram", "brief": "How far?"}]}`)
		require.NoError(t, err)
		in := cards.ReviewInput{Cards: []cards.Reviewed{{ID: imported.Cards[0].ID, Answers: map[string]string{"move": "4"}}}}
		require.NoError(t, shop.Failure(s.Cards.Answer(t.Context(), ann, s.Store.ID, in)))
		assert.Equal(t, []view.CardQuestion{{Field: "points", Message: "Is it 5?"}}, shelf(t, s, s.Staff)[0].Questions)
	})
}

package mishaps

import (
	"math/rand/v2"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

// copyTo exports the league and imports it into another store, where it must have the same standings.
// The copy has dice of its own, so that how often one is made does not change the season.
func (s *season) copyTo(store *shop.Shop) *season {
	file, err := s.shop.Transfer.Export(s.ctx(), s.shop.Staff, s.id, transfer.ExportOptions{})
	require.NoError(s.t, err)
	imported, err := store.Transfer.Import(s.ctx(), store.Staff, store.Store.ID, file.Content)
	require.NoError(s.t, err)
	copied := &season{
		t: s.t, shop: store, id: imported.ID, format: s.format, random: rand.New(rand.NewPCG(0, uint64(len(*s.diary)))), diary: new([]string),
		entered: s.entered, tokens: map[string]string{}, rulings: map[string][]ruling{},
	}
	copied.now = copied.read()
	if !imported.Repeat {
		require.Equal(s.t, s.now.table(), copied.now.table(), "an export imports to the same standings")
		require.Equal(s.t, s.now.league.Status, copied.now.league.Status, "an export imports to the same status")
	}
	return copied
}

// finish plays the league to its end, by the plainest acts of staff. It finishes early only for want of players.
func (s *season) finish() {
	begun := len(*s.diary)
	defer func() {
		if s.t.Failed() {
			s.t.Logf("on the way to its end: %q\n%s", (*s.diary)[begun:], s.now)
		}
	}()
	for !s.now.finished() {
		require.Less(s.t, len(*s.diary)-begun, 3*league.MaxRounds, "the league never ends")
		switch l := s.now.league; {
		case len(s.now.inQuestion()) > 0:
			s.must(ruleOnBracket(s))
		case len(s.now.gamesWhere(unfinished)) > 0:
			s.must(playRound(s))
		case l.CurrentRound == l.TotalRounds:
			s.must(closeLeague(s))
		default:
			s.pairOrGiveUp()
		}
	}
}

func (s *season) pairOrGiveUp() {
	err := s.try(pair(s))
	switch {
	case err == nil:
	case !fault.Is(err, "too_few_players"):
		require.NoError(s.t, err)
	case s.now.league.CurrentRound > 0:
		s.must(finishEarly(s))
	default:
		s.must(&step{about: "find a player", do: func() error { return s.enter(s.now.league.OneDay) }})
	}
}

package shop

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/league/view"
)

// SeedInOrder seeds the players as they were entered, so that groups and brackets owe nothing to the league's seed.
func (l *League) SeedInOrder() view.Seeding {
	l.shop.tb.Helper()
	var in rounds.SeedingInput
	for i, player := range l.Players {
		in.Players = append(in.Players, rounds.PlayerSeeding{Player: player.ID, Seeding: new(i + 1)})
	}
	seeding, err := l.shop.Rounds.Seed(l.shop.tb.Context(), l.shop.Staff, l.ID, in)
	require.NoError(l.shop.tb, err)
	return seeding
}

// PlayEarly has a player begin their game of a round that is still to be paired.
func (l *League) PlayEarly(player Player, round int) view.Match {
	l.shop.tb.Helper()
	match, err := l.shop.Rounds.PlayEarly(l.shop.tb.Context(), player.Actor, l.ID, rounds.EarlyInput{Round: round})
	require.NoError(l.shop.tb, err)
	return match
}

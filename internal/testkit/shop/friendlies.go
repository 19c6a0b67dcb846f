package shop

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/league/view"
)

// Friendly has a player start a friendly against the others.
func (l *League) Friendly(by, opponent Player, others ...Player) view.Match {
	l.shop.tb.Helper()
	match, err := l.shop.Rounds.StartGame(l.shop.tb.Context(), by.Actor, l.ID, rounds.GameInput{Friendly: true, Opponent: opponent.ID, Others: IDs(others...)})
	require.NoError(l.shop.tb, err)
	return match
}

package transfer_test

import (
	"testing"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

// divisions is a round robin in two groups, with a game played early.
func divisions(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:5], leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2), Cut: new(4), ThirdPlace: new(true)})
	n.SeedInOrder()
	n.Play(n.Pair().Matches...)
	n.Play(n.PlayEarly(n.Players[0], 3))
	return n
}

// secondChances is a double elimination in its second round, with byes on both sides.
func secondChances(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:5], leagues.SettingsInput{Format: new(league.DoubleElimination)})
	n.SeedInOrder()
	n.Play(n.Pair().Matches...)
	n.Pair()
	return n
}

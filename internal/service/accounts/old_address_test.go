package accounts_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestOnlyAStoredAddressMayLackADomain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const address = "ada@secret"
		shop.Invalid(t, shop.Failure(s.Accounts.OperatorToken(t.Context(), address)), "email")
		player := s.League(1, leagues.SettingsInput{}).Players[0]
		shop.Invalid(t, shop.Failure(s.People.SetEmail(t.Context(), s.Staff, player.Person, view.EmailInput{Email: address})), "email")

		require.NoError(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
			return tx.Exec("UPDATE accounts SET email = ? WHERE id = ?", address, s.Staff.Account).Error
		}))
		require.NoError(t, shop.Failure(s.Accounts.OperatorToken(t.Context(), address)))
		require.NoError(t, shop.Failure(s.Accounts.OperatorRecovery(t.Context(), address)))
	})
}

package accounts

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
)

// Holding is what one of a phone's secrets is good for. The zero value is for a secret that opens nothing.
type Holding struct {
	// Person is whom it speaks for. Owner is whom it was made for, who may have been merged into them.
	Person, Owner string
	// Link is set for a private link itself, and Old for one that an earlier version left in a cookie.
	Link, Old bool
}

// Holdings says what each of a phone's secrets is good for, in the same order.
func (s *Service) Holdings(ctx context.Context, secrets []string) ([]Holding, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) ([]Holding, error) {
		var tokens []struct {
			model.Token
			Whole string
		}
		err := credentials.Live(tx, secrets...).Where("kind IN ?", []model.TokenKind{model.LinkToken, model.DeviceToken}).
			Select("tokens.*, " + model.WholeOf("tokens.person_id") + " AS whole").Scan(&tokens).Error
		byHash := make(map[string]Holding, len(tokens))
		for _, t := range tokens {
			byHash[t.Hash] = Holding{Person: t.Whole, Owner: model.ID(t.PersonID), Link: t.Kind == model.LinkToken, Old: t.Label == model.OldLinkLabel}
		}
		holdings := make([]Holding, len(secrets))
		for i, secret := range secrets {
			holdings[i] = byHash[auth.HashToken(secret)]
		}
		return holdings, err
	})
}

// inOrderShown puts tokens in the order of their secrets, since a shared phone shows first the one that it is being used as.
func inOrderShown(tokens []model.Token, secrets []string) {
	if len(tokens) < 2 {
		return
	}
	place := make(map[string]int, len(secrets))
	for i, secret := range secrets {
		place[auth.HashToken(secret)] = i
	}
	slices.SortFunc(tokens, func(a, b model.Token) int { return place[a.Hash] - place[b.Hash] })
}

package people

import (
	"context"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// mostDuplicates is how many pairs are suggested at once.
const mostDuplicates = 30

// Regulars returns to a store's staff all of its people, with what tells each from a namesake.
func (s *Service) Regulars(ctx context.Context, actor auth.Actor, storeID string) ([]view.Lookalike, error) {
	return withIndex(ctx, s.db, actor, storeID, func(_ *database.Tx, index *regulars.Index) ([]view.Lookalike, error) { return index.All(), nil })
}

// Duplicates returns to a store's staff the pairs of its people who are likeliest to be one.
func (s *Service) Duplicates(ctx context.Context, actor auth.Actor, storeID string) (view.Duplicates, error) {
	return withIndex(ctx, s.db, actor, storeID, func(tx *database.Tx, index *regulars.Index) (view.Duplicates, error) {
		pairs, err := withoutRivals(tx, pairsIn(index))
		return view.Duplicates{Pairs: pairs}, err
	})
}

func withIndex[T any](ctx context.Context, db *database.DB, actor auth.Actor, storeID string, fn func(*database.Tx, *regulars.Index) (T, error)) (T, error) {
	return txn.Read(ctx, db, func(tx *database.Tx) (found T, err error) {
		if _, err := access.OwnStore(tx, actor, storeID); err != nil {
			return found, err
		}
		index, err := regulars.OfStore(tx, storeID)
		if err != nil {
			return found, err
		}
		return fn(tx, index)
	})
}

// pairsIn returns people who look alike: those of one name first, and the newest first among those.
func pairsIn(index *regulars.Index) []view.Duplicate {
	var same, similar []view.Duplicate
	later := map[string]bool{}
	for _, person := range slices.Backward(index.All()) {
		later[person.ID] = true
		for _, like := range index.Like(person.Name, person.Email) {
			switch pair := (view.Duplicate{Earlier: like, Later: person}); {
			case later[like.ID]:
			case like.SameName:
				same = append(same, pair)
			default:
				similar = append(similar, pair)
			}
		}
	}
	return append(same, similar...)
}

// withoutRivals returns the first of the pairs, less those who have both been paired in one league, and so are surely two.
func withoutRivals(tx *database.Tx, pairs []view.Duplicate) ([]view.Duplicate, error) {
	pairs = pairs[:min(len(pairs), model.IDsPerQuery/2)]
	var personIDs []string
	for _, pair := range pairs {
		personIDs = append(personIDs, pair.Earlier.ID, pair.Later.ID)
	}
	var entries []model.Player
	err := tx.Select("person_id", "league_id").Where("person_id IN ?", personIDs).
		Where("EXISTS (SELECT 1 FROM seats WHERE player_id IN (players.id, players.team_id)) OR " +
			"EXISTS (SELECT 1 FROM byes WHERE byes.league_id = players.league_id AND player_id = players.id)").Find(&entries).Error
	played := map[string][]string{}
	for _, entry := range entries {
		played[entry.PersonID] = append(played[entry.PersonID], entry.LeagueID)
	}
	pairs = slices.DeleteFunc(pairs, func(pair view.Duplicate) bool {
		return slices.ContainsFunc(played[pair.Earlier.ID], func(id string) bool { return slices.Contains(played[pair.Later.ID], id) })
	})
	return append([]view.Duplicate{}, pairs[:min(len(pairs), mostDuplicates)]...), err
}

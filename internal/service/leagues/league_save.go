package leagues

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// maxSeed keeps a seed exact in the JSON of programs whose numbers are floats.
const maxSeed = 1 << 53

// Create lets staff make a league. It needs a name, and a ruleset unless it starts from a preset or another league.
func (s *Service) Create(ctx context.Context, actor auth.Actor, storeID string, in SettingsInput) (view.League, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.League, error) {
		store, err := access.OwnStore(tx, actor, storeID)
		if err != nil {
			return view.League{}, err
		}
		origin, err := in.origin(tx, store.ID)
		if err != nil {
			return view.League{}, err
		}
		settings, err := in.withRuleset(origin).over(origin)
		if err != nil {
			return view.League{}, err
		}
		zone, err := in.zone(store.TimeZone)
		if err != nil {
			return view.League{}, err
		}
		created := model.League{
			ID: ids.New(), StoreID: store.ID, TimeZone: zone.String(), Settings: settings, Visibility: settings.Visibility,
			Seed: rand.Int64N(maxSeed), Status: league.Registration, CreatedAt: tx.Now,
		}
		if err := tx.Create(&created).Error; err != nil {
			return view.League{}, err
		}
		return txn.ChangeIn(tx, actor, created.ID, func(e *txn.Edit) (view.League, error) {
			if err := schedule.Plan(e); err != nil {
				return view.League{}, err
			}
			e.Audit(audit.LeagueCreated, created.ID, "")
			if err := in.copyPlayers(e); err != nil {
				return view.League{}, err
			}
			return show(e.Revised())
		})
	})
}

// Update lets staff change the settings that the input names. The format, ruleset and schedule
// are fixed while a round is paired, and the cut and the rounds before it while its bracket is.
func (s *Service) Update(ctx context.Context, actor auth.Actor, leagueID string, in SettingsInput) (view.League, error) {
	return s.change(ctx, actor, leagueID, func(e *txn.Edit) error { return update(e, in) })
}

func update(e *txn.Edit, in SettingsInput) error {
	if err := in.refuseOrigin(); err != nil {
		return err
	}
	// The zone comes first, so that a start given with it is not shifted.
	if err := in.correctZone(e); err != nil {
		return err
	}
	before := e.League.Settings
	if e.League.CurrentRound == 0 {
		in = in.withRuleset(before)
	} else {
		in = in.withTableSize(before)
	}
	settings, err := in.over(before)
	if err != nil {
		return err
	}
	changed, err := changedSettings(before, settings)
	if err != nil || len(changed) == 0 {
		return err
	}
	if fixed := fixedAtStart(changed); e.League.CurrentRound > 0 && len(fixed) > 0 {
		return fault.Conflict("league_started", "Round 1 has been paired, so %s can no longer change. Taking it back frees them.", strings.Join(fixed, " and "))
	}
	if err := refuseMixedScores(e, settings); err != nil {
		return err
	}
	e.League.Settings = settings
	if err := lists.Reconsider(e, before); err != nil {
		return err
	}
	if err := matchstore.Rescore(e, before.Scoring); err != nil {
		return err
	}
	if err := cmp.Or(entrants.Refit(e, before.Teams), matchstore.AddUp(e)); err != nil {
		return err
	}
	e.Audit(audit.LeagueUpdated, e.League.ID, settingsChanges(before, e.League.Settings))
	if err := enlist(e, before); err != nil {
		return err
	}
	if err := replan(e, before, changed); err != nil || !slices.Contains(changed, "deadlines") {
		return err
	}
	return schedule.WatchNow(e)
}

// change runs an act of staff, and returns the league as saving it will leave it.
func (s *Service) change(ctx context.Context, actor auth.Actor, leagueID string, act func(*txn.Edit) error) (view.League, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.League, error) {
		if err := schedule.Explained(e, func() error { return act(e) }); err != nil {
			return view.League{}, err
		}
		if err := e.UpdateStatus(); err != nil {
			return view.League{}, err
		}
		return show(e.Revised())
	})
}

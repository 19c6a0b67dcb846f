package transfer

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/plaintext"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/outbox"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// MayImport refuses anyone but the store's staff. Ask it before reading a large upload.
func (s *Service) MayImport(ctx context.Context, actor auth.Actor, storeID string) error {
	return s.db.Peek(ctx, func(tx *database.Tx) error {
		_, err := access.OwnStore(tx, actor, storeID)
		return err
	})
}

// Import is ImportStream for a file that is in memory.
func (s *Service) Import(ctx context.Context, actor auth.Actor, storeID string, content []byte) (view.ImportedLeague, error) {
	return s.ImportStream(ctx, actor, storeID, bytes.NewReader(content), "")
}

// ImportStream lets staff make a league of their store from a league file, full or plain:
// all of it or nothing. The same file again changes nothing, and returns the same league.
// It takes any idempotency key itself, since a retry is known only once the file has been read.
func (s *Service) ImportStream(ctx context.Context, actor auth.Actor, storeID string, content io.Reader, key string) (none view.ImportedLeague, err error) {
	if err := s.MayImport(ctx, actor, storeID); err != nil {
		return none, err
	}
	upload, err := s.db.Spool(func(w io.Writer) error {
		_, err := io.Copy(w, plaintext.UnicodeReader(content))
		return err
	})
	if err != nil {
		return none, fmt.Errorf("receive the file: %w", err)
	}
	defer func() { _ = upload.Close() }()
	if err := s.importing.Acquire(ctx, 1); err != nil {
		return none, fmt.Errorf("wait for another import: %w", fault.Busy(err))
	}
	defer s.importing.Release(1)
	file, err := s.read(upload, upload.Size)
	if err != nil {
		return none, err
	}
	leagueID := ids.Derive(storeID, string(file.fingerprint.Sum(nil)))
	commit := func(ctx context.Context) (view.ImportedLeague, error) {
		return s.commit(ctx, order{actor: actor, storeID: storeID, leagueID: leagueID, file: file})
	}
	if key == "" {
		return commit(ctx)
	}
	return idempotency.Once(ctx, idempotency.New(s.db), idempotency.Request{Caller: actor, Key: key, Content: []byte("import " + leagueID)}, commit)
}

// commit checks the whole file, then stores it in a draft, and then publishes that.
func (s *Service) commit(ctx context.Context, o order) (none view.ImportedLeague, err error) {
	if repeat, err := s.repeat(ctx, o); repeat.Repeat || err != nil {
		return repeat, err
	}
	if _, err := s.fill(ctx, o, draft{}); err != nil {
		return none, err
	}
	d, err := s.openDraft(ctx, o.storeID)
	if err != nil {
		return none, err
	}
	// If this fails, or never runs, the draft's job does it.
	defer func() { _ = d.discard(ctx) }()
	// Another server may have imported the same file meanwhile.
	if repeat, err := s.repeat(ctx, o); repeat.Repeat || err != nil {
		return repeat, err
	}
	m, err := s.fill(ctx, o, *d)
	if err != nil {
		return none, err
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.ImportedLeague, error) {
		if err := m.publish(tx); err != nil {
			return none, err
		}
		warnings, err := m.publishLibrary(tx)
		if err != nil {
			return none, err
		}
		return txn.ChangeIn(tx, o.actor, o.leagueID, func(e *txn.Edit) (view.ImportedLeague, error) {
			for _, warning := range warnings {
				e.Alert("cards_differ", "%s", warning)
			}
			err := start(e)
			return view.ImportedLeague{LeagueSummary: query.Summary(e.League), Players: len(o.file.Players), Warnings: warnings}, err
		})
	})
}

// repeat returns the league that the store has made of this file before, if it has.
func (s *Service) repeat(ctx context.Context, o order) (none view.ImportedLeague, err error) {
	found, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (bool, error) {
		return model.Exists(tx.Model(&model.League{}).Where("id = ? AND store_id = ?", o.leagueID, o.storeID))
	})
	if err != nil || !found {
		return none, err
	}
	// It changes nothing, but must use up any idempotency key.
	return txn.StaffChange(ctx, s.db, o.actor, o.leagueID, func(e *txn.Edit) (view.ImportedLeague, error) {
		return view.ImportedLeague{LeagueSummary: query.Summary(e.League), Players: len(o.file.Players), Repeat: true}, nil
	})
}

// start sets an imported league's schedule and deadlines going. Its history was
// stored directly, and not audited, so nobody is told of it again.
func start(e *txn.Edit) error {
	e.Audit(audit.LeagueImported, e.League.ID, "")
	if e.League.ClosedAt == nil {
		if err := erased.Drop(e); err != nil {
			return err
		}
	}
	if err := namesake.Number(e.Tx, e.League.ID); err != nil {
		return err
	}
	if err := credentials.LeaveVolunteers(e.Tx, e.League); err != nil {
		return err
	}
	rounds, err := schedule.Rounds(e.Scope)
	if err != nil {
		return err
	}
	if err := schedule.Proceed(e, rounds); err != nil {
		return err
	}
	if err := e.UpdateStatus(); err != nil || e.League.Status != league.Running {
		return err
	}
	if err := schedule.WatchNow(e); err != nil {
		return err
	}
	return outbox.PlanDigest(e.Tx, e.League)
}

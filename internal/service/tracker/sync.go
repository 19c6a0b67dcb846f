package tracker

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

const (
	// mostBatched is several times the taps of a long game.
	mostBatched = 2000
	// mostMerges is how often a batch is merged again when another phone's is stored first.
	mostMerges = 8
)

// SyncInput is what a phone entered while it did not hear of the others.
type SyncInput struct {
	Revision int          `json:"revision" doc:"Of the game that the first tap was made on. One that the server never had is 409 unknown_revision."`
	Mark     string       `json:"mark,omitempty" doc:"That game's mark. One that differs is 409 unknown_revision."`
	Taps     []TapInput   `json:"taps" doc:"In the order that they were made; their own revisions are not read. Until a reply comes, send them all again with any new ones: each is taken once."`
	Report   *ReportAfter `json:"report,omitempty" doc:"Sends the result too, if the game is then just as these taps left it."`
}

// ReportAfter asks for a game to be reported once a batch is in.
type ReportAfter struct {
	Winners []string `json:"winners,omitempty" doc:"Where the scores do not decide it: the player who won, or those who drew."`
}

// Sync replays a batch of taps on the revision that they were made on, and merges them into the game.
func (s *Service) Sync(ctx context.Context, actor auth.Actor, matchID string, in SyncInput) (view.TrackerSync, error) {
	synced, _, err := s.SyncAndOpen(ctx, actor, matchID, in)
	return synced, err
}

// SyncAndOpen is Sync for a caller that will work out more taps.
func (s *Service) SyncAndOpen(ctx context.Context, actor auth.Actor, matchID string, in SyncInput) (synced view.TrackerSync, opened Opened, err error) {
	var (
		t   *table
		out play.Outcome
	)
	// A repeat is known by its taps' ids, and is answered with the game as it then is.
	ctx = idempotency.Unkeyed(ctx)
	for range mostMerges {
		if t, out, err = s.merge(ctx, actor, matchID, in); !errors.Is(err, play.ErrStale) && !errors.Is(err, play.ErrFinal) {
			break
		}
	}
	if err != nil {
		return synced, opened, err
	}
	synced = view.TrackerSync{Merged: !play.Same(out.Mine, t.game), SetAside: out.SetAside, Refused: []view.RefusedTap{}}
	for _, refusal := range out.Refused {
		synced.Refused = append(synced.Refused, view.RefusedTap(refusal))
	}
	if in.Report != nil {
		if synced.Unreported, err = s.reportAfter(ctx, actor, t, synced, in.Report.Winners); err != nil {
			return synced, opened, err
		}
	}
	if in.Report != nil || !t.game.Started() {
		opened, err = s.Open(ctx, actor, matchID)
	} else {
		opened, err = t.opened()
	}
	synced.Tracker = opened.Tracker
	return synced, opened, err
}

// merge is one attempt to store a batch. The rules engine is asked before any lock is taken.
func (s *Service) merge(ctx context.Context, actor auth.Actor, matchID string, in SyncInput) (_ *table, out play.Outcome, _ error) {
	var (
		batch    = play.Batch{Revision: in.Revision, Mark: in.Mark, Taps: in.Taps}
		receipts []model.Tap
	)
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (t *table, err error) {
		starts := slices.ContainsFunc(in.Taps, func(tap TapInput) bool { return tap.Start != nil })
		if t, err = s.read(tx, actor, matchID, starts); err != nil {
			return nil, err
		}
		if receipts, err = receiptsOf(matchID, in.Taps); err != nil {
			return nil, err
		}
		if batch.By = t.viewer.Player; starts {
			batch.Setup = t.playable()
		}
		batch.Taken, err = taken(tx, receipts...)
		return t, err
	})
	if err != nil {
		return nil, out, err
	}
	record, out, err := t.record().Take(batch)
	if err != nil || batch.Taken == len(in.Taps) {
		return t, out, err
	}
	t.become(record)
	text, err := s.encode(t, false)
	if err != nil {
		return nil, out, err
	}
	_, err = txn.Overwrite(ctx, s.db, func(tx *database.Tx) (struct{}, error) {
		return struct{}{}, t.save(tx, text, receipts[batch.Taken:]...)
	})
	return t, out, err
}

func receiptsOf(matchID string, taps []TapInput) ([]model.Tap, error) {
	if len(taps) > mostBatched {
		return nil, fault.Invalid("taps", "Send at most %d taps at once.", mostBatched)
	}
	receipts, seen := make([]model.Tap, len(taps)), map[string]bool{}
	for i, tap := range taps {
		tap.Revision = 0
		id, digest, err := identify(tap)
		if err == nil && seen[id] {
			err = fault.Invalid("id", "Give each tap an id of its own.")
		}
		if bad, ok := errors.AsType[*fault.Error](err); ok && len(bad.Fields) > 0 {
			return nil, fault.Invalid(fmt.Sprintf("taps[%d].%s", i, bad.Fields[0].Name), "%s", bad.Fields[0].Message)
		} else if err != nil {
			return nil, err
		}
		receipts[i], seen[id] = model.Tap{MatchID: matchID, ID: id, Digest: digest}, true
	}
	return receipts, nil
}

// reportAfter sends the result that a phone showed, or says why not. The taps are stored either way.
func (s *Service) reportAfter(ctx context.Context, actor auth.Actor, t *table, synced view.TrackerSync, winners []string) (whyNot string, _ error) {
	switch {
	case synced.Merged || len(synced.Refused) > 0:
		return "The game is no longer as your screen showed it. Look at it, and send the result again.", nil
	case t.game.Final && t.sent.game != nil:
		return "", nil // It is a retry, or the other phone sent the same game first.
	}
	_, err := s.report(ctx, actor, t, winners)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Status < http.StatusTooManyRequests {
		return refusal.Message, nil
	}
	return "", err
}

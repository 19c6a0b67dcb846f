package tracker

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

const (
	// mostLogBytes is many times what a long game takes, and still fits in a report.
	mostLogBytes = 2_000_000
	// mostReceipts is how many taps a game remembers. A retry of one that it has forgotten is refused as stale.
	mostReceipts = 10_000
)

// The inputs are those of the core, which the phones run too.
type (
	// TapInput is one change to a tracked game.
	TapInput = play.TapInput
	// TrackingInput begins a tracked game.
	TrackingInput = play.TrackingInput
	// CardPick puts a card of the store's library into a player's army.
	CardPick = play.CardPick
)

// Tap changes a tracked game, for a player of the match or staff, and returns it.
// The rules engine is asked before any lock is taken, and then only the match is locked.
func (s *Service) Tap(ctx context.Context, actor auth.Actor, matchID string, in TapInput) (view.Tracker, error) {
	var (
		receipt  = model.Tap{MatchID: matchID}
		repeated int
	)
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) {
		t, err := s.open(tx, actor, matchID)
		if err == nil {
			receipt.ID, receipt.Digest, err = identify(in)
		}
		if err == nil {
			repeated, err = taken(tx, receipt)
		}
		return t, err
	})
	if err != nil {
		return view.Tracker{}, err
	}
	if repeated > 0 {
		return t.show()
	}
	shown, err := t.take(in)
	if err != nil {
		return view.Tracker{}, err
	}
	text, err := s.encode(t, in.Undo)
	if err != nil {
		return view.Tracker{}, err
	}
	return txn.Overwrite(ctx, s.db, func(tx *database.Tx) (view.Tracker, error) {
		err := t.save(tx, text, receipt)
		if errors.Is(err, play.ErrStale) {
			// A retry may have overtaken its own first try.
			if twin, err := taken(tx, receipt); twin > 0 || err != nil {
				return shown, err
			}
		}
		if err != nil || t.game.Started() {
			return shown, err
		}
		emptied, err := s.open(tx, actor, matchID)
		if err != nil {
			return shown, err
		}
		return emptied.show()
	})
}

// take applies a tap to the game, and returns the view of its next revision.
func (t *table) take(in TapInput) (view.Tracker, error) {
	game := t.game
	if in.Start != nil && t.setup != nil {
		game.Setup = t.playable()
	}
	next, err := play.Apply(game, in)
	if err != nil {
		return view.Tracker{}, err
	}
	t.become(t.record().Then(next))
	return t.show()
}

// encode returns the text to store. To keep within the limit it forgets the oldest of the game's past, and nothing else.
func (s *Service) encode(t *table, shrinks bool) (string, error) {
	for {
		text, err := s.logs.encode(t.match.ID, t.record().Stored())
		switch {
		case err != nil || len(text) <= mostLogBytes:
			return text, err
		case len(t.past) > 0:
			t.past = t.past[(len(t.past)+1)/2:]
		case shrinks:
			return text, nil
		default:
			return "", fault.Conflict("game_too_long", "A tracked game holds at most %d MB. Send the result, or undo some of it.", mostLogBytes/1_000_000)
		}
	}
}

// identify checks that the input is one tap, and returns what a retry of it is known by.
func identify(in TapInput) (id, digest string, err error) {
	var fields validate.Fields
	id = fields.Name("id", in.ID)
	if err := cmp.Or(fields.Err(), in.Check()); err != nil {
		return "", "", err
	}
	content, err := json.Marshal(in)
	return id, auth.HashToken(string(content)), err
}

// taken counts how many of some taps, from the first, the game has had already.
func taken(tx *database.Tx, taps ...model.Tap) (n int, _ error) {
	if len(taps) == 0 {
		return 0, nil
	}
	ids := make([]string, len(taps))
	for i, tap := range taps {
		ids[i] = tap.ID
	}
	var receipts []model.Tap
	if err := tx.Where("match_id = ? AND id IN ?", taps[0].MatchID, ids).Find(&receipts).Error; err != nil {
		return 0, err
	}
	for _, receipt := range receipts {
		at := slices.Index(ids, receipt.ID)
		if receipt.Digest != taps[at].Digest {
			return 0, fault.Invalid("id", "A different tap has had this id. Give each tap its own.")
		}
		n = max(n, at+1)
	}
	return n, nil
}

// save stores the game's next revision, unless another tap has made that first.
func (t *table) save(tx *database.Tx, log string, receipts ...model.Tap) error {
	match, err := model.Find[model.Match](tx.Clauses(database.ForUpdate), "match", t.match.ID)
	if err != nil {
		return err
	}
	var current int
	if err := tx.Model(&model.TrackedGame{}).Select("revision").Where("match_id = ?", match.ID).Scan(&current).Error; err != nil {
		return err
	}
	if current != t.revision {
		return play.ErrStale
	}
	if match.Status == matches.Final && !t.game.Final {
		return play.ErrFinal
	}
	row := model.TrackedText{MatchID: match.ID, LeagueID: match.LeagueID, Revision: t.game.Revision, Log: log, UpdatedAt: tx.Now}
	if current == 0 {
		err = tx.Create(&row).Error
	} else {
		err = tx.Model(&row).Select("revision", "log", "updated_at").Updates(&row).Error
	}
	if err == nil && t.game.Revision/mostReceipts > current/mostReceipts {
		err = tx.Where("match_id = ?", match.ID).Delete(&model.Tap{}).Error
	}
	if err != nil || len(receipts) == 0 {
		return err
	}
	return tx.Create(&receipts).Error
}

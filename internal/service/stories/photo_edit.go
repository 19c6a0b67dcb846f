package stories

import (
	"context"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// CaptionInput is what a photo shows.
type CaptionInput struct {
	Caption string `json:"caption" doc:"Up to 300 characters. It is also what a screen reader says of the photo."`
	Round   *int   `json:"round,omitempty" doc:"The round of the game, up to 99, or 0 for none. Left out, it stays."`
}

// Caption lets whoever added a photo, or staff, change its caption and its round.
func (s *Service) Caption(ctx context.Context, actor auth.Actor, photoID string, in CaptionInput) (view.Photo, error) {
	return editPhoto(ctx, s, actor, photoID, func(e *txn.Edit, m subject, row *model.Photo) (view.Photo, error) {
		var fields validate.Fields
		row.Caption = fields.Line("caption", in.Caption, maxCaption)
		checkRound(&fields, in.Round)
		if in.Round != nil {
			row.GameRound = *in.Round
		}
		if err := fields.Err(); err != nil {
			return view.Photo{}, err
		}
		m.audit(e, audit.PhotoCaptioned)
		return showPhoto(m.Match, row), e.Model(row).Select("caption", "game_round").Updates(row).Error
	})
}

// RemovePhoto lets whoever added a photo, or staff, delete it.
func (s *Service) RemovePhoto(ctx context.Context, actor auth.Actor, photoID string) (view.Done, error) {
	return editPhoto(ctx, s, actor, photoID, func(e *txn.Edit, m subject, row *model.Photo) (view.Done, error) {
		m.audit(e, audit.PhotoRemoved)
		return view.Done{}, e.Delete(row).Error
	})
}

func editPhoto[Result any](
	ctx context.Context, s *Service, actor auth.Actor, photoID string, edit func(*txn.Edit, subject, *model.Photo) (Result, error),
) (none Result, err error) {
	leagueID, err := leagueToChange[model.Photo](ctx, s.db, actor, "photo", photoID)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (Result, error) {
		row, err := model.Find[model.Photo](e.Omit(string(full), string(thumbnail)), "photo", photoID)
		if err != nil {
			return none, err
		}
		m, err := subjectOf(e.Scope, row.MatchID)
		if err != nil {
			return none, err
		}
		if err := m.admitEditor(byline(m.Match, row.PlayerID).Author); err != nil {
			return none, err
		}
		return edit(e, m, row)
	})
}

package stories

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/ids"
	"github.com/muster/muster/internal/photo"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
)

const (
	// photosEach is how many photos one author may add to a match.
	photosEach = 8
	maxCaption = 300
)

// PhotoInput is a picture as it came from a phone.
type PhotoInput struct {
	File    []byte
	Caption string
}

// MayAdd refuses a caller who may not add to a match's battle report, so that a
// server need not read their upload.
func (s *Service) MayAdd(ctx context.Context, actor auth.Actor, matchID string) error {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return err
	}
	m, err := txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (subject, error) { return subjectOf(scope, matchID) })
	if err != nil {
		return err
	}
	return m.admitAuthor()
}

// AddPhoto lets a player of a reported match, or staff, add a picture of it. Only a
// smaller copy is kept, with none of the file's metadata.
func (s *Service) AddPhoto(ctx context.Context, actor auth.Actor, matchID string, in PhotoInput) (view.Photo, error) {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return view.Photo{}, err
	}
	// Nothing is decoded for someone who would be refused anyway.
	_, err = txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (subject, error) { return admitPhoto(scope, matchID) })
	if err != nil {
		return view.Photo{}, err
	}
	row, err := s.develop(ctx, in)
	if err != nil {
		return view.Photo{}, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Photo, error) {
		m, err := admitPhoto(e.Scope, matchID)
		if err != nil {
			return view.Photo{}, err
		}
		row.LeagueID, row.MatchID, row.PlayerID, row.CreatedAt = leagueID, matchID, playerOf(m.author), e.Now
		m.audit(e, "photo.added")
		return showPhoto(m.Match, row), e.Create(row).Error
	})
}

func admitPhoto(s *txn.Scope, matchID string) (subject, error) {
	m, err := subjectOf(s, matchID)
	if err != nil {
		return m, err
	}
	if err := m.admitAuthor(); err != nil {
		return m, err
	}
	var added int64
	err = m.workOf(s, m.author).Model(&model.Photo{}).Count(&added).Error
	if added >= photosEach {
		return m, fault.Conflict("too_many_photos", "You have added %d photos to this game, which is the limit. Remove one to make room.", photosEach)
	}
	return m, err
}

func (s *Service) develop(ctx context.Context, in PhotoInput) (*model.Photo, error) {
	var fields check.Fields
	caption := fields.Line("caption", in.Caption, maxCaption)
	picture, err := s.darkroom.Develop(ctx, in.File)
	if unfit, ok := errors.AsType[photo.UnfitError](err); ok {
		fields.Fail("photo", "%s", unfit)
	} else if err != nil {
		return nil, err
	}
	return &model.Photo{
		ID: ids.New(), Caption: caption, Width: picture.Width, Height: picture.Height, Thumbnail: picture.Thumbnail, Image: picture.Image,
	}, fields.Err()
}

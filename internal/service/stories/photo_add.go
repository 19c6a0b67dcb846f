package stories

import (
	"context"
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/photo"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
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
	// Round is as for a [NoteInput].
	Round *int
	// Name tells the file from others in a refusal, and is not stored.
	Name string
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

// AddPhoto lets a player of a match, or staff, add a picture, during the game or after it.
// Only a smaller copy is kept, with none of the file's metadata.
func (s *Service) AddPhoto(ctx context.Context, actor auth.Actor, matchID string, in PhotoInput) (view.Photo, error) {
	return addPhotos(ctx, s, actor, matchID, []PhotoInput{in}, func(added []view.Photo) view.Photo { return added[0] })
}

// AddPhotos is [Service.AddPhoto] for several pictures, of which all are added or none.
func (s *Service) AddPhotos(ctx context.Context, actor auth.Actor, matchID string, in []PhotoInput) ([]view.Photo, error) {
	return addPhotos(ctx, s, actor, matchID, in, func(added []view.Photo) []view.Photo { return added })
}

// addPhotos shapes its result inside the transaction, which keeps it for a retry of the request.
func addPhotos[T any](ctx context.Context, s *Service, actor auth.Actor, matchID string, in []PhotoInput, result func([]view.Photo) T) (none T, _ error) {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return none, err
	}
	// Nothing is decoded for someone who would be refused anyway.
	_, err = txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (subject, error) { return admitPhotos(scope, matchID, len(in)) })
	if err != nil {
		return none, err
	}
	rows, err := develop(in)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (T, error) {
		m, err := admitPhotos(e.Scope, matchID, len(rows))
		if err != nil {
			return none, err
		}
		var added []view.Photo
		for i, row := range rows {
			if row.GameRound, err = m.roundFor(e.Scope, in[i].Round); err != nil {
				return none, err
			}
			row.LeagueID, row.MatchID, row.PlayerID, row.CreatedAt = leagueID, matchID, playerOf(m.author), e.Now
			if err := e.Create(row).Error; err != nil {
				return none, err
			}
			m.audit(e, audit.PhotoAdded)
			added = append(added, showPhoto(m.Match, row))
		}
		return result(added), nil
	})
}

func admitPhotos(s *txn.Scope, matchID string, count int) (subject, error) {
	m, err := subjectOf(s, matchID)
	if err != nil {
		return m, err
	}
	if err := m.admitAuthor(); err != nil {
		return m, err
	}
	var added int64
	err = m.workOf(s, m.author).Model(&model.Photo{}).Count(&added).Error
	switch room := photosEach - int(added); {
	case room <= 0:
		return m, fault.Conflict("too_many_photos", "You have added %d photos to this game, which is the limit. Remove one to make room.", photosEach)
	case room < count:
		return m, fault.Conflict("too_many_photos", "You chose %d photos, and this game has room for %d more of yours. None was added.", count, room)
	}
	return m, err
}

func develop(photos []PhotoInput) (rows []*model.Photo, _ error) {
	var fields validate.Fields
	if len(photos) == 0 {
		fields.Fail("photo", "Choose a photo.")
	}
	sent := 0
	for _, in := range photos {
		sent += len(in.File)
	}
	for _, in := range photos {
		caption := fields.Line("caption", in.Caption, maxCaption)
		checkRound(&fields, in.Round)
		picture, err := photo.Develop(in.File, sent)
		switch unfit, refused := errors.AsType[photo.UnfitError](err); {
		case refused && len(photos) > 1:
			fields.Fail("photo", "No photo was added, because of %.80q. %s", in.Name, unfit)
		case refused:
			fields.Fail("photo", "%s", unfit)
		case err != nil:
			return nil, err
		}
		rows = append(rows, &model.Photo{
			ID: ids.New(), Caption: caption, Width: picture.Width, Height: picture.Height, Thumbnail: picture.Thumbnail, Image: picture.Image,
		})
	}
	return rows, fields.Err()
}

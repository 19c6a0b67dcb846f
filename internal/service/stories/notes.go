package stories

import (
	"context"
	"fmt"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// notesEach is how many notes one author may add to a match.
const notesEach = 30

// NoteInput is a few words about a moment of a game.
type NoteInput struct {
	Text  string `json:"text" doc:"Plain text, of up to 1,000 characters."`
	Round *int   `json:"round,omitempty" doc:"The round of the game, up to 99, or 0 for none. Left out, it is the one that the tracker is in, until the game is reported."`
}

// AddNote lets a player of a match, or staff, note something down, during the game or after it.
func (s *Service) AddNote(ctx context.Context, actor auth.Actor, matchID string, in NoteInput) (none view.Note, _ error) {
	leagueID, err := leagueToChange[model.Match](ctx, s.db, actor, "match", matchID)
	if err != nil {
		return none, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Note, error) {
		m, err := subjectOf(e.Scope, matchID)
		if err != nil {
			return none, err
		}
		if err := m.admitAuthor(); err != nil {
			return none, err
		}
		row := &model.Note{ID: ids.New(), LeagueID: leagueID, MatchID: matchID, PlayerID: playerOf(m.author), CreatedAt: e.Now}
		if row.Text, err = in.check(); err != nil {
			return none, err
		}
		if row.GameRound, err = m.roundFor(e.Scope, in.Round); err != nil {
			return none, err
		}
		var added int64
		if err := m.workOf(e.Scope, m.author).Model(&model.Note{}).Count(&added).Error; err != nil {
			return none, err
		}
		if added >= notesEach {
			return none, fault.Conflict("too_many_notes", "You have added %d notes to this game, which is the limit. Remove one to make room.", notesEach)
		}
		m.audit(e, audit.NoteAdded)
		return showNote(m.Match, row), e.Create(row).Error
	})
}

func (in NoteInput) check() (text string, _ error) {
	var fields validate.Fields
	if text = fields.Text("text", in.Text, validate.MaxReason); text == "" && fields.Count() == 0 {
		fields.Fail("text", "Write the note.")
	}
	checkRound(&fields, in.Round)
	return text, fields.Err()
}

// RemoveNote lets whoever added a note, or staff, delete it.
func (s *Service) RemoveNote(ctx context.Context, actor auth.Actor, noteID string) (done view.Done, _ error) {
	leagueID, err := leagueToChange[model.Note](ctx, s.db, actor, "note", noteID)
	if err != nil {
		return done, err
	}
	return txn.Change(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.Done, error) {
		row, err := model.Find[model.Note](e.DB, "note", noteID)
		if err != nil {
			return done, err
		}
		m, err := subjectOf(e.Scope, row.MatchID)
		if err != nil {
			return done, err
		}
		if err := m.admitEditor(byline(m.Match, row.PlayerID).Author); err != nil {
			return done, err
		}
		m.audit(e, audit.NoteRemoved)
		return done, e.Delete(row).Error
	})
}

func checkRound(fields *validate.Fields, round *int) {
	if round != nil {
		fields.Between("round", *round, 0, view.MaxGameRound)
	}
}

// roundFor returns the round that the caller named, or else the one that the tracker is in.
// It is 0 for a game that is not tracked, and for one that has been reported, and so is over.
func (m subject) roundFor(s *txn.Scope, named *int) (round int, _ error) {
	if named != nil {
		return *named, nil
	}
	if m.Status != matches.Open {
		return 0, nil
	}
	var game model.TrackedGame
	if err := s.Select("log").Where("match_id = ?", m.ID).Find(&game).Error; err != nil {
		return 0, fmt.Errorf("read the tracked game: %w", err)
	}
	for i := range game.Log.Events {
		if game.Log.Events[i].Type == battle.EventInitiative {
			round++
		}
	}
	return min(round, view.MaxGameRound), nil
}

func showNote(match view.Match, n *model.Note) view.Note {
	return view.Note{ID: n.ID, Match: n.MatchID, Byline: byline(match, n.PlayerID), Round: n.GameRound, Text: n.Text, At: n.CreatedAt}
}

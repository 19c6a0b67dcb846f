// Package stories holds the use cases of battle reports: the stories, notes and
// photos of a match, its log replayed for reading, and a league's feed of them. Nothing
// here bears on a result.
package stories

import (
	"context"

	lru "github.com/hashicorp/golang-lru/v2"
	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Service runs the use cases of battle reports.
type Service struct {
	db    *database.DB
	links links.Base
	// pictures are by the name of the file, which is a digest of what it shows.
	pictures *lru.Cache[string, []byte]
}

// New returns the use cases of battle reports. The addresses in a post begin with base.
func New(db *database.DB, base links.Base) *Service {
	pictures, _ := lru.New[string, []byte](cachedPictures) // fails only for a size below 1
	return &Service{db: db, links: base, pictures: pictures}
}

var (
	errNotInMatch  = fault.Forbidden("Only the players of this match and the store's staff can add to its story, notes and photos.")
	errNotYours    = fault.Forbidden("Only its author and the store's staff can change this.")
	errNotReported = fault.Conflict("not_reported", "Report the result first. Then you can add a story.")
)

// subject is a match as someone who may read it sees it.
type subject struct {
	view.Match
	// author is the caller's player in the match, or view.StaffAuthor, or empty for a mere reader.
	author        string
	staff         bool
	finalReportID string
}

func subjectOf(s *txn.Scope, matchID string) (subject, error) {
	row, err := model.Find[model.Match](s.InLeague(), "match", matchID)
	if err != nil {
		return subject{}, err
	}
	shown, err := query.Matches(s.Tx, []model.Match{*row})
	if err != nil {
		return subject{}, err
	}
	m := subject{Match: shown[0], staff: s.Role.Staff, finalReportID: row.FinalReportID}
	for _, player := range s.Role.Players {
		for _, seat := range m.Seats {
			if seat.Player == player.ID && m.author == "" {
				m.author = player.ID
			}
		}
	}
	if m.author == "" && m.staff {
		m.author = view.StaffAuthor
	}
	return m, nil
}

// admitAuthor refuses a caller who may not add notes and photos to the match.
func (m subject) admitAuthor() error {
	if m.author == "" {
		return errNotInMatch
	}
	return nil
}

// admitStory is admitAuthor for a story, which waits for the game to be over.
func (m subject) admitStory() error {
	if m.author != "" && m.Status == matches.Open {
		return errNotReported
	}
	return m.admitAuthor()
}

// admitEditor refuses a caller who may not change an author's work.
func (m subject) admitEditor(author string) error {
	if m.staff || (m.author != "" && m.author == author) {
		return nil
	}
	return errNotYours
}

func (m subject) audit(e *txn.Edit, action audit.Action) { e.AuditAs(m.author, action, m.ID, "") }

// workOf selects an author's rows about the match.
func (m subject) workOf(s *txn.Scope, author string) *gorm.DB {
	if author == view.StaffAuthor {
		return s.Where("match_id = ? AND player_id IS NULL", m.ID)
	}
	return s.Where("match_id = ? AND player_id = ?", m.ID, author)
}

// playerOf returns an author as rows store one.
func playerOf(author string) *string {
	if author == view.StaffAuthor {
		return nil
	}
	return &author
}

func byline(match view.Match, playerID *string) view.Byline {
	if playerID == nil {
		return view.Byline{Author: view.StaffAuthor, AuthorName: "Staff"}
	}
	for _, seat := range match.Seats {
		if seat.Player == *playerID {
			return view.Byline{Author: seat.Player, AuthorName: seat.Name}
		}
	}
	return view.Byline{Author: *playerID, AuthorName: "A player since replaced"}
}

// leagueToChange returns the league of a row on which a known caller means to act.
func leagueToChange[Row any](ctx context.Context, db *database.DB, actor auth.Actor, thing, id string) (string, error) {
	if actor.Anonymous() {
		return "", access.ErrSignIn
	}
	return txn.LeagueOf[Row](ctx, db, thing, id)
}

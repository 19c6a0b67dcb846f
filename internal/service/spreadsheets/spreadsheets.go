// Package spreadsheets takes over a league that was begun in a spreadsheet.
package spreadsheets

import (
	"cmp"
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/effect"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Service imports results.
type Service struct {
	db *database.DB
}

// New returns the use cases that import results.
func New(db *database.DB) *Service { return &Service{db: db} }

// ImportInput is a CSV or XLSX file of games.
type ImportInput struct {
	File    []byte
	Choices resultfile.Choices
	// AddPlayers enters each name that the league does not have, which is otherwise refused.
	AddPlayers bool
	// People says whom names mean, each as the name, a colon, and a person's id or [SomebodyNew].
	People []string
	// Suggest takes a name for the one regular who has it in full, and asks about one that is like a player's. It is for a page.
	Suggest bool
}

// ImportedResults is what a file did, and how it was read. Reading and Names are given with an error too.
type ImportedResults struct {
	view.ImportedResults
	Reading     sheet.Reading `json:"reading"`
	Fingerprint string        `json:"fingerprint,omitempty" doc:"Given by a preview. Send it as ?fingerprint= with the same request, to commit exactly this."`
}

// comparedGames is the most games for which a preview also compares the whole league before and after.
const comparedGames = 1000

// Import lets staff store a file's games as final, all of them or none. Those that
// the league has are skipped, and its next round is the one after the file's last.
func (s *Service) Import(ctx context.Context, actor auth.Actor, leagueID string, in ImportInput) (ImportedResults, error) {
	// Permission is checked first, so that nobody but staff can make the server unpack a file.
	figures, err := txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) ([]scoring.Figure, error) {
		return scope.League.Settings.Scoring.Figures, nil
	})
	if err != nil {
		return ImportedResults{}, err
	}
	file, err := resultfile.Read(in.File, in.Choices, figures...)
	known := ImportedResults{Reading: file.Reading}
	if err != nil {
		return known, err
	}
	if len(file.Games) > comparedGames {
		ctx = txn.ShowingItself(ctx)
	}
	prepare := func(scope *txn.Scope) (*plan, error) {
		p := &plan{Edit: &txn.Edit{Scope: scope}, in: in, offering: txn.IsWatched(ctx)}
		err := p.make(file)
		known.Names, known.Reading.Doubts = p.names, p.doubts
		return p, cmp.Or(known.Reading.Err(), err)
	}
	imported, err := txn.PlannedStaffChange(ctx, s.db, actor, leagueID, prepare, func(e *txn.Edit, p *plan) (ImportedResults, error) {
		return ImportedResults{ImportedResults: p.shown, Reading: file.Reading}, p.apply(e)
	})
	if err != nil {
		return known, err
	}
	return imported, nil
}

// Preview returns what Import would do, and stores nothing.
func (s *Service) Preview(ctx context.Context, actor auth.Actor, leagueID string, in ImportInput) (ImportedResults, error) {
	seen, imported, err := effect.Preview(ctx, nil, func(ctx context.Context) (ImportedResults, error) {
		return s.Import(ctx, actor, leagueID, in)
	})
	imported.Fingerprint = seen.Fingerprint
	return imported, err
}

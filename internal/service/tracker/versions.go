package tracker

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// ChoiceInput picks the version of a tracked game to play on with.
type ChoiceInput struct {
	Revision int    `json:"revision" doc:"Of the game as the client last saw it. An old one is 409 stale_tap."`
	Version  string `json:"version,omitempty" doc:"One that is set aside, which changes places with the game. Without it, the game stays."`
}

// Versions returns a tracked game beside the versions of it that were set aside.
func (s *Service) Versions(ctx context.Context, actor auth.Actor, matchID string) (view.TrackerVersions, error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.open(tx, actor, matchID) })
	if err != nil {
		return view.TrackerVersions{}, err
	}
	return t.showVersions()
}

// Choose settles which version of a game is played on. No version is lost by it.
func (s *Service) Choose(ctx context.Context, actor auth.Actor, matchID string, in ChoiceInput) (none view.TrackerVersions, _ error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.open(tx, actor, matchID) })
	if err != nil {
		return none, err
	}
	if in.Revision != t.game.Revision {
		return none, play.ErrStale
	}
	record, err := t.record().Choose(in.Version, ids.New())
	if err != nil {
		return none, err
	}
	t.become(record)
	shown, err := t.showVersions()
	if err != nil {
		return none, err
	}
	text, err := s.encode(t, true)
	if err != nil {
		return none, err
	}
	return txn.Overwrite(ctx, s.db, func(tx *database.Tx) (view.TrackerVersions, error) { return shown, t.save(tx, text) })
}

func (t *table) showVersions() (shown view.TrackerVersions, err error) {
	shown = view.TrackerVersions{Revision: t.game.Revision, Match: t.match, SetAside: make([]view.GameVersion, len(t.versions))}
	for i, version := range t.versions {
		aside := &shown.SetAside[i]
		if *aside, err = t.showVersion(version.Of(t.game)); err != nil {
			return shown, err
		}
		aside.ID, aside.By, aside.Unchosen = version.ID, version.By, version.Open && !t.game.Final
	}
	shown.Game, err = t.showVersion(t.game)
	return shown, err
}

func (t *table) showVersion(game play.Game) (view.GameVersion, error) {
	t.abilities.Apply(&game.Log)
	shown := view.GameVersion{Log: game.Log, Shared: play.Shared(game.Log.Events, t.game.Log.Events)}
	if !game.Started() {
		return shown, nil
	}
	p, err := game.Position()
	if err != nil {
		return shown, err
	}
	verification, err := p.Verify()
	shown.Log, shown.Verification = p.Log, &verification
	return shown, err
}

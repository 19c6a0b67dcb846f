package standings

import (
	"context"
	"encoding/json"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// File returns the league file from which the standings are made, to anyone who
// may read them. Only staff get the avoid lists, and the reasons that could give them away.
func (s *Service) File(ctx context.Context, actor auth.Actor, leagueID string) (view.File, error) {
	ctx = namesake.AsStored(ctx)
	own, err := txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.File, error) {
		if !scope.Role.Staff {
			return view.File{}, nil
		}
		return leagueFile(scope, true)
	})
	if err != nil || own.Content != nil {
		return own, err
	}
	return s.files.Get(ctx, actor, leagueID, "league.json", func(scope *txn.Scope) (view.File, error) { return leagueFile(scope, false) })
}

func leagueFile(scope *txn.Scope, forStaff bool) (view.File, error) {
	file, err := query.File(scope)
	if err != nil {
		return view.File{}, err
	}
	file.Version = file.LeastVersion()
	if file.Games == nil {
		file.Games = []league.Game{}
	}
	if !forStaff {
		for i := range file.Players {
			file.Players[i].Avoid = nil
		}
		for i := range file.Games {
			file.Games[i].Reason = ""
		}
	}
	content, err := json.MarshalIndent(file, "", "  ")
	return view.File{Name: file.Name + ".json", MediaType: "application/json", Content: append(content, '\n')}, err
}

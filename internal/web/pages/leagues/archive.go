package leagues

import (
	"context"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showArchive(v *request.Request) error {
	store, err := v.OwnStore()
	if err != nil {
		return err
	}
	list, err := v.App.Leagues.Archived(v.Context(), v.Actor, store.ID, v.PageRequest())
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Archived leagues", Back: ui.Link{Label: store.Name, URL: paths.Store(store.ID)}}, archivePage(list))
}

func archiveLeague(v *request.Request) error {
	if _, err := request.Act(v, v.App.Leagues.Archive, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "organise"), "The league is archived.")
}

func unarchiveLeague(v *request.Request) error {
	if _, err := request.Act(v, v.App.Leagues.Unarchive, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "organise"), "The league is back.")
}

func deleteLeague(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	return request.AskFirst(v, request.Asked[view.Done]{
		Question: request.Question{Title: "Delete " + l.Name + "?", Lead: "This cannot be undone.", Button: "Delete it", Danger: true, Back: seasonLink(l.ID)},
		Do:       func(ctx context.Context) (view.Done, error) { return v.App.Leagues.Delete(ctx, v.Actor, l.ID) },
		Done:     func(view.Done) error { return v.Done(paths.Store(l.Store), "The league is deleted.") },
	})
}

package people

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// showMerge lets staff choose who else is this person.
func showMerge(v *request.Request) error {
	person, err := v.App.People.Regular(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	all, err := v.App.People.Regulars(v.Context(), v.Actor, person.Store)
	if err != nil {
		return err
	}
	options := []form.Option{{Label: "Choose"}}
	for _, other := range byName(all) {
		if other.ID != person.ID {
			options = append(options, form.Option{Value: other.ID, Label: other.Name + " · " + other.Hint()})
		}
	}
	page := ui.Page{Title: "Merge into " + person.Name, Width: ui.Narrow, Back: ui.Link{Label: person.Name, URL: paths.Person(person.ID)}}
	return v.Render(page, mergePage(v.Form, person, options))
}

func merge(v *request.Request) error {
	in := people.MergeInput{Person: v.Form.Get("person")}
	person, err := v.App.People.Regular(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	all, err := v.App.People.Regulars(v.Context(), v.Actor, person.Store)
	if err != nil {
		return err
	}
	both := slices.DeleteFunc(all, func(l view.Lookalike) bool { return l.ID != person.ID && l.ID != in.Person })
	return request.AskFirst(v, request.Asked[view.Merged]{
		Question: request.Question{
			Title: "Make these two one person?", Lead: "You can undo it on their page.", Button: "Merge them",
			Back: ui.Link{Label: "Regulars", URL: paths.Store(person.Store, "people")},
		},
		Do:     func(ctx context.Context) (view.Merged, error) { return v.App.People.Merge(ctx, v.Actor, v.ID(), in) },
		Detail: func(merged view.Merged) templ.Component { return mergedPeople(both, merged.ID) },
		Done:   func(merged view.Merged) error { return v.Done(paths.Person(merged.ID), "They are one person now.") },
	})
}

func unmerge(v *request.Request) error {
	return request.AskFirst(v, request.Asked[view.Merged]{
		Question: request.Question{Title: "Undo this merge?", Button: "Make them two again", Back: ui.Link{Label: "Back", URL: paths.Person(v.ID())}},
		Do:       func(ctx context.Context) (view.Merged, error) { return v.App.People.Unmerge(ctx, v.Actor, v.ID()) },
		Done:     func(merged view.Merged) error { return v.Done(paths.Person(merged.ID), "They are two people again.") },
	})
}

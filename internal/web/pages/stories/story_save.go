package stories

import (
	"context"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// requireAuthor keeps a form from those who could not send it. A refused form is
// drawn again regardless, so that what was typed is not lost.
func requireAuthor(v *request.Request, r report) error {
	switch {
	case r.Viewer.Author != "" || v.Form.Refused():
		return nil
	case v.Actor.Anonymous():
		return fault.Unauthenticated("Open your private link to add to this report.")
	}
	return fault.Forbidden("This page is for the players of this match and the store's staff.")
}

func showStoryForm(v *request.Request, r report) error {
	if err := requireAuthor(v, r); err != nil {
		return err
	}
	if v.Form.Fresh() {
		if r.Match.Status == matches.Open {
			return fault.Conflict("not_reported", "A story can be written once the result has been reported.")
		}
		v.Form.Set("markdown", r.ownStory())
	}
	return v.Render(r.formPage("Your story"), storyForm(v.Form))
}

func saveStory(v *request.Request) error {
	if !v.Form.Filled("markdown") {
		v.AskBefore("Remove your story?", "You left it empty. What you wrote before cannot be brought back.", "Remove it for good", reportPath(v.ID()))
	}
	if _, err := request.Apply(v, v.App.Stories.Write, v.ID(), stories.StoryInput{Markdown: v.Form.Get("markdown")}); err != nil {
		return err
	}
	if !v.Form.Filled("markdown") {
		return v.Done(reportPath(v.ID()), "Your story is removed.")
	}
	return v.Done(reportPath(v.ID()), "Your story is saved.")
}

func removeStory(v *request.Request) error {
	v.AskBefore("Remove the story?", "It cannot be brought back.", "Remove it for good", reportPath(v.ID()))
	_, err := request.Write(v, func(ctx context.Context) (view.Done, error) {
		return v.App.Stories.Remove(ctx, v.Actor, v.ID(), v.Param("author"))
	})
	if err != nil {
		return err
	}
	return v.Done(reportPath(v.ID()), "The story is removed.")
}

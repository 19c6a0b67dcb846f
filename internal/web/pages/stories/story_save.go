package stories

import (
	"context"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/markdown"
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
	return v.Render(r.formPage("Your story"), storyForm(v.Form, r, view.Story{}))
}

const (
	// previewField names the buttons that show the story without saving it. The value may be
	// addTable or a photo's id, which is first added to the text.
	previewField = "show"
	addTable     = "table"
	emptyTable   = "| Heading | Heading |\n| --- | --- |\n| Text | Text |"
)

func previewStory(v *request.Request, r report) error {
	story, wanted := v.Form.Text("markdown"), v.Form.Get(previewField)
	if wanted == addTable {
		story += "\n\n" + emptyTable
	}
	for _, shot := range r.Photos {
		if shot.ID == wanted {
			story += "\n\n" + markdown.Photo{ID: shot.ID, Alt: shot.Alt()}.Markup()
		}
	}
	preview, err := v.App.Stories.Preview(v.Context(), v.Actor, v.ID(), stories.StoryInput{Markdown: story})
	if err != nil {
		return err
	}
	v.Form.Set("markdown", preview.Markdown)
	return v.Render(r.formPage("Your story"), storyForm(v.Form, r, preview))
}

func saveStory(v *request.Request) error {
	if v.Form.Filled(previewField) {
		return withReport(previewStory)(v)
	}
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

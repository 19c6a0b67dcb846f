package stories

import (
	"slices"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func sharePath(matchID string) string { return paths.Match(matchID, "battle-report", "share") }

func picturePath(matchID string) string { return paths.Match(matchID, "battle-report", "picture.jpg") }

// wording is a report in one of the languages that forums and blogs take.
type wording struct{ key, label, suits, text string }

func showShare(v *request.Request, r report) error {
	post, err := v.App.Stories.Post(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	wordings := []wording{
		{"bbcode", "BBCode", "most forums", post.BBCode},
		{"markdown", "Markdown", "Reddit, Discourse and many blogs", post.Markdown},
		{"html", "HTML", "a blog's HTML editor", post.HTML},
	}
	chosen := max(0, slices.IndexFunc(wordings, func(w wording) bool { return w.key == v.Query("as") }))
	var choices []ui.Link
	for i, w := range wordings {
		choices = append(choices, ui.Link{Label: w.label, URL: sharePath(v.ID()) + "?as=" + w.key + "#copy", Current: i == chosen})
	}
	return v.Render(r.formPage("Share it"), sharePage(r, choices, wordings[chosen], v.App.Links.LocalOnly()))
}

func showPicture(v *request.Request) error {
	file, err := v.App.Stories.Picture(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Picture(file)
}

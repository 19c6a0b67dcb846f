package api

import (
	"context"

	"github.com/danielgtaylor/huma/v2"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/photo"
	"github.com/muster/muster/internal/files/poster"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/league/view"
)

type storyParams struct {
	ByID
	Author string `path:"author" doc:"A player's id, or staff."`
}

type photoParams struct {
	ByID
	Caption string `query:"caption" doc:"What the photo shows, in up to 300 characters."`
	Round   int    `query:"round" doc:"The round of the game, up to 99, or 0 for none. Left out, it is the one that the tracker is in, until the game is reported."`
	// named is nil if the request leaves the round out, which is not the same as 0.
	named *int
}

// Resolve is called by huma once it has read the parameters.
func (p *photoParams) Resolve(ctx huma.Context) []error {
	if ctx.Query("round") != "" {
		p.named = new(p.Round)
	}
	return nil
}

func storiesRoutes(r *router, a *app.App) {
	add(r, at("GET /leagues/{id}/battle-reports", "list-battle-reports", "List a league's games that have a story, a photo or a log").public(),
		takesIDAndPage(a.Stories.Feed))
	add(r, at("GET /matches/{id}/battle-report", "get-battle-report", "Read a game's stories, notes, photos and course").public(),
		takesID(a.Stories.Report))
	fileName := func(file view.File) string { return file.Name }
	add(r, at("GET /matches/{id}/battle-report/picture", "get-battle-report-picture", "Download a picture of a game's result, of 1200 by 630 pixels").public().sends(poster.MediaType),
		takesID(a.Stories.Picture).withETag(fileName))
	add(r, at("GET /matches/{id}/battle-report/post", "get-battle-report-post", "Read a game's report as BBCode, Markdown and HTML").public(),
		takesID(a.Stories.Post))
	add(r, at("POST /matches/{id}/story/preview", "preview-story", "See a story as HTML, without saving it").by(seatedOrStaff),
		takesIDAndBody(a.Stories.Preview))
	add(r, at("PUT /matches/{id}/story", "write-story", "Write or rewrite your story of a game").by(seatedOrStaff),
		takesIDAndBody(a.Stories.Write))
	add(r, at("DELETE /matches/{id}/stories/{author}", "remove-story", "Remove a story").by(playerOrStaff),
		takesParams(func(ctx context.Context, actor auth.Actor, p storyParams) (view.Done, error) {
			return a.Stories.Remove(ctx, actor, p.ID, p.Author)
		}))
	add(r, at("POST /matches/{id}/notes", "add-note", "Add a note of a game, during it or after").creates().by(seatedOrStaff),
		takesIDAndBody(a.Stories.AddNote))
	add(r, at("DELETE /notes/{id}", "remove-note", "Remove a note").by(playerOrStaff),
		takesID(a.Stories.RemoveNote))
	add(r, at("POST /matches/{id}/photos", "add-photo", "Add a photo of a game, during it or after").creates().by(seatedOrStaff).
		accepts("image/jpeg", "image/png", "image/webp").upToFor(photo.MaxBytes, a.Stories.MayAdd),
		takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p photoParams, file upload) (view.Photo, error) {
			return a.Stories.AddPhoto(ctx, actor, p.ID, stories.PhotoInput{File: file, Caption: p.Caption, Round: p.named})
		}))
	add(r, at("GET /photos/{id}", "get-photo", "Download a photo").public().sends(photo.MediaType),
		takesID(a.Stories.Image).withETag(fileName))
	add(r, at("GET /photos/{id}/thumbnail", "get-thumbnail", "Download a photo's small copy").public().sends(photo.MediaType),
		takesID(a.Stories.Thumbnail).withETag(fileName))
	add(r, at("PATCH /photos/{id}", "caption-photo", "Change a photo's caption or round").by(playerOrStaff),
		takesIDAndBody(a.Stories.Caption))
	add(r, at("DELETE /photos/{id}", "remove-photo", "Remove a photo").by(playerOrStaff),
		takesID(a.Stories.RemovePhoto))
}

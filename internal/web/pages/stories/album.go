package stories

import (
	"slices"

	"github.com/muster/muster/internal/files/photo"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
)

func showAlbum(v *request.Request, r report) error {
	if err := requireAuthor(v, r); err != nil {
		return err
	}
	editable := slices.DeleteFunc(slices.Clone(r.Photos), func(shot view.Photo) bool { return !r.mayEdit(shot.Byline) })
	for _, shot := range editable {
		if v.Form.All(captionField(shot.ID)) == nil {
			v.Form.Set(captionField(shot.ID), shot.Caption)
			v.Form.Set(photoRoundField(shot.ID), roundValue(shot.Round))
		}
	}
	return v.Render(r.formPage("Photos"), albumPage(v.Form, r, editable))
}

func captionField(photoID string) string { return "caption-" + photoID }

func photoRoundField(photoID string) string { return "round-" + photoID }

const (
	// photosLimit is the bytes of all the photos that one form takes.
	photosLimit = 2 * photo.MaxBytes
	// photoFormLimit has a megabyte to spare for the rest of the form.
	photoFormLimit = photosLimit + 1<<20
)

func admitPhoto(v *request.Request) error { return v.App.Stories.MayAdd(v.Context(), v.Actor, v.ID()) }

func addPhotos(v *request.Request) error {
	var in []stories.PhotoInput
	for _, file := range v.Uploads("photo") {
		in = append(in, stories.PhotoInput{File: file.Content, Name: file.Name})
	}
	if len(in) > 0 {
		in[0].Caption = v.Form.Get("caption")
	}
	if _, err := request.Apply(v, v.App.Stories.AddPhotos, v.ID(), in); err != nil {
		return err
	}
	if len(in) > 1 {
		return v.Done(paths.Match(v.ID(), "photos"), "The photos are added. Each can have a caption below.")
	}
	return v.Done(paths.Match(v.ID(), "photos"), "The photo is added.")
}

func saveCaption(v *request.Request) error {
	field, round := captionField(v.Param("photo")), photoRoundField(v.Param("photo"))
	v.Form.Alias("caption", field)
	v.Form.Alias("round", round)
	in := stories.CaptionInput{Caption: v.Form.Get(field), Round: roundIn(v, round)}
	if _, err := request.Apply(v, v.App.Stories.Caption, v.Param("photo"), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID(), "photos"), "The photo is saved.")
}

func removePhoto(v *request.Request) error {
	v.AskBefore("Remove the photo?", "It cannot be brought back.", "Remove it for good", paths.Match(v.ID(), "photos"))
	if _, err := request.Act(v, v.App.Stories.RemovePhoto, v.Param("photo")); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID(), "photos"), "The photo is removed.")
}

func showImage(v *request.Request) error {
	file, err := v.App.Stories.Image(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Picture(file)
}

func showThumbnail(v *request.Request) error {
	file, err := v.App.Stories.Thumbnail(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Picture(file)
}

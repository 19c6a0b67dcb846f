// Package stories holds the pages of battle reports: a game told by its players'
// stories, notes and photos and by its log, the forms that add to it, and a league's feed.
package stories

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Page("/leagues/:id/battle-reports", showFeed)
	r.Page("/matches/:id/battle-report", withReport(showReport))
	r.Page("/matches/:id/battle-report/share", withReport(showShare))
	r.Page("/matches/:id/battle-report/picture.jpg", showPicture)
	r.Form("/matches/:id/story", withReport(showStoryForm), saveStory)
	r.Action("/matches/:id/stories/:author/remove", removeStory, withReport(showReport))
	r.LargeForm("/matches/:id/notes", photoFormLimit, admitPhoto, withReport(showNotes), addNote)
	r.Action("/matches/:id/notes/:note/remove", removeNote, withReport(showNotes))
	r.LargeForm("/matches/:id/photos", photoFormLimit, admitPhoto, withReport(showAlbum), addPhotos)
	r.Action("/matches/:id/photos/:photo", saveCaption, withReport(showAlbum))
	r.Action("/matches/:id/photos/:photo/remove", removePhoto, withReport(showAlbum))
	r.Page("/photos/:id", showImage)
	r.Page("/photos/:id/thumbnail", showThumbnail)
}

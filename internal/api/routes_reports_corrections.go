package api

import (
	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/league/view"
)

func ofEffect(effect *view.Effect) *string { return &effect.Fingerprint }

func correctionRoutes(r *router, a *app.App) {
	add(r, at("POST /matches/{id}/rulings/preview", "preview-ruling", "Show who would move after a ruling, and store nothing"),
		takesIDAndBody(a.Reports.PreviewRuling).withFingerprint(ofEffect))
	add(r, at("POST /matches/{id}/unplayed/preview", "preview-unplayed", "Show who would move if a game were ruled unplayed, and store nothing"),
		takesIDAndBody(a.Deadlines.PreviewUnplayed).withFingerprint(ofEffect))
	add(r, at("POST /matches/{id}/void", "void-match", "Strike out a game in any state, so that it earns nothing").previewable(),
		takesIDAndBody(a.Reports.Void))
	add(r, at("GET /matches/{id}/undo/preview", "preview-undo", "Show what an undo would do, and store nothing"),
		takesID(a.Reports.PreviewUndo).withFingerprint(ofEffect))
	add(r, at("POST /matches/{id}/undo", "undo-ruling", "Put a match back as it was before staff decided it").previewable(),
		takesIDAndBody(a.Reports.Undo))
}

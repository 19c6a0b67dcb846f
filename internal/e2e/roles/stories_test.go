package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
)

var snapshot = string(picture.JPEG(8, 6))

// told has the player report a win with a story, and add a photo.
func told(w *world) {
	reported(w)
	photo, err := w.Stories.AddPhoto(w.t.Context(), w.people[player].Actor, w.match.ID, stories.PhotoInput{File: []byte(snapshot), Caption: story})
	require.NoError(w.t, err)
	w.names["photo"] = photo.ID
}

// noted has the player take a note before anything is reported.
func noted(w *world) {
	note, err := w.Stories.AddNote(w.t.Context(), w.people[player].Actor, w.match.ID, stories.NoteInput{Text: story})
	require.NoError(w.t, err)
	w.names["note"] = note.ID
}

func toldAndFinal(w *world) {
	told(w)
	w.Report(w.people[opponent], w.match, shop.Win(w.people[player], w.people[opponent]))
}

var tellersEditors = []role{player, staff}

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/battle-reports", given: toldAndFinal, readers: true, status: http.StatusOK, shows: []string{story, "{photo}"}},
	scenario{
		route: "GET /api/v1/matches/{match}/battle-report", given: told, readers: true, status: http.StatusOK, shows: []string{story, `"strength":[100,60]`},
		only: map[string][]role{`"photos_left":7`: {player}, `"photos_left":8`: {opponent, staff}},
	},
	scenario{route: "GET /api/v1/matches/{match}/battle-report/picture", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
	scenario{route: "GET /api/v1/matches/{match}/battle-report/post", given: told, readers: true, status: http.StatusOK, shows: []string{story}},
	scenario{
		route: "POST /api/v1/matches/{match}/story/preview", given: reported, body: `{"markdown": "A rout"}`,
		may: reporters, status: http.StatusOK, shows: []string{"A rout"},
	},
	scenario{route: "PUT /api/v1/matches/{match}/story", given: reported, body: `{"markdown": "A rout"}`, may: reporters, status: http.StatusNoContent},
	scenario{route: "DELETE /api/v1/matches/{match}/stories/{player}", given: reported, may: tellersEditors, status: http.StatusNoContent},
	scenario{
		route: "POST /api/v1/matches/{match}/photos?caption=Ridge&round=3", body: snapshot,
		may: reporters, status: http.StatusCreated, shows: []string{`"caption":"Ridge"`, `"round":3`},
	},
	scenario{
		route: "POST /api/v1/matches/{match}/notes", body: `{"text": "They ran", "round": 2}`,
		may: reporters, status: http.StatusCreated, shows: []string{`"round":2`, "They ran"},
	},
	scenario{route: "DELETE /api/v1/notes/{note}", given: noted, may: tellersEditors, status: http.StatusNoContent},
	scenario{route: "GET /api/v1/photos/{photo}", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
	scenario{route: "GET /api/v1/photos/{photo}/thumbnail", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
	scenario{route: "PATCH /api/v1/photos/{photo}", given: told, body: `{"caption": "Ridge"}`, may: tellersEditors, status: http.StatusOK, shows: []string{"Ridge"}},
	scenario{route: "DELETE /api/v1/photos/{photo}", given: told, may: tellersEditors, status: http.StatusNoContent},

	scenario{route: "GET /leagues/{league}/battle-reports", given: toldAndFinal, readers: true, status: http.StatusOK, shows: []string{"{match}/battle-report"}},
	scenario{
		route: "GET /matches/{match}/battle-report", given: told, readers: true, status: http.StatusOK, shows: []string{story, "scouts attacked sentries"},
		only: map[string][]role{"{match}/story": reporters, "{player}/remove": ownStaff},
	},
	scenario{route: "GET /matches/{match}/battle-report/share", given: told, readers: true, status: http.StatusOK, shows: []string{story}},
	scenario{route: "GET /matches/{match}/battle-report/picture.jpg", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
	scenario{route: "GET /matches/{match}/story", given: reported, may: reporters, status: http.StatusOK, only: map[string][]role{story: {player}}},
	scenario{route: "POST /matches/{match}/story", given: reported, body: form("markdown", "A rout"), may: reporters, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/stories/{player}/remove", given: reported, may: tellersEditors, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/notes", given: noted, may: reporters, status: http.StatusOK, only: map[string][]role{"{note}/remove": tellersEditors}},
	scenario{route: "POST /matches/{match}/notes", body: form("text", "They ran"), may: reporters, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/notes/{note}/remove", given: noted, may: tellersEditors, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/photos", given: told, may: reporters, status: http.StatusOK, only: map[string][]role{"{photo}/remove": tellersEditors}},
	scenario{route: "POST /matches/{match}/photos", given: reported, body: upload("photo", snapshot), may: reporters, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/photos/{photo}", given: told, body: form("caption-{photo}", "Ridge"), may: tellersEditors, status: http.StatusSeeOther},
	scenario{route: "POST /matches/{match}/photos/{photo}/remove", given: told, may: tellersEditors, status: http.StatusSeeOther},
	scenario{route: "GET /photos/{photo}", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
	scenario{route: "GET /photos/{photo}/thumbnail", given: told, readers: true, status: http.StatusOK, readersSee: []string{picture.JPEGStart}},
)

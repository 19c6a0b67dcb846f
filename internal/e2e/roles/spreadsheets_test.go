package roles

import "net/http"

const playerList = "Name,Faction\nImported Example,Allies\n"

const resultList = "Round,Player 1,Player 2,Result\n1,{player_name},{opponent_name},12-7\n"

func standingsSheet(w *world) { w.names["name"] = "standings.csv" }

var _ = table(
	scenario{route: "POST /api/v1/leagues/{league}/players/import", body: playerList, may: ownStaff, status: http.StatusCreated, shows: []string{"Imported Example"}},
	scenario{route: "GET /api/v1/leagues/{league}/spreadsheets/{name}", given: standingsSheet, readers: true, status: http.StatusOK, shows: []string{"{player_name}"}},
	scenario{route: "POST /api/v1/leagues/{league}/results/import", body: resultList, may: ownStaff, status: http.StatusCreated, shows: []string{`"added":1`}},
	scenario{route: "POST /api/v1/leagues/{league}/results/import/preview", body: resultList, may: ownStaff, status: http.StatusOK, shows: []string{`"added":1`}},

	scenario{route: "GET /leagues/{league}/results/import", may: ownStaff, status: http.StatusOK},
	scenario{route: "POST /leagues/{league}/results/import", body: upload("file", resultList), may: ownStaff, status: http.StatusSeeOther, shows: []string{"/results/import?upload="}},
	scenario{route: "GET /leagues/{league}/spreadsheets", may: ownStaff, status: http.StatusOK, shows: []string{"results.xlsx"}},
	scenario{route: "GET /leagues/{league}/players/import", may: ownStaff, status: http.StatusOK},
	scenario{route: "POST /leagues/{league}/players/import", body: upload("file", playerList), may: ownStaff, status: http.StatusSeeOther, shows: []string{"/players/import?upload="}},
	scenario{route: "GET /leagues/{league}/spreadsheets/{name}", given: standingsSheet, readers: true, status: http.StatusOK, shows: []string{"{player_name}"}},
)

// boundary begins the body of a form that carries a file.
const boundary = "--file"

// upload encodes a form whose one field is a file.
func upload(field, content string) string {
	return boundary + "\r\nContent-Disposition: form-data; name=\"" + field + "\"; filename=\"upload\"\r\n\r\n" + content + "\r\n" + boundary + "--\r\n"
}

package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
)

// double is the player, entered once more.
func double(w *world) {
	playerPerson(w)
	w.names["double"] = w.league.Add(players.PlayerInput{Name: w.people[player].Name}).Person
}

func mergedDouble(w *world) {
	double(w)
	_, err := w.People.Merge(w.t.Context(), w.Staff, w.names["person"], people.MergeInput{Person: w.names["double"]})
	require.NoError(w.t, err)
}

func regularAndApplicant(w *world) {
	regular(w)
	applicant(w)
}

var _ = table(
	scenario{route: "GET /api/v1/stores/{store}/people/duplicates", given: double, may: ownStaff, status: http.StatusOK, shows: []string{"pairs"}},
	scenario{route: "GET /api/v1/leagues/{league}/lookalikes?name=reg", given: regular, may: ownStaff, status: http.StatusOK, shows: []string{"Reg"}},
	scenario{route: "GET /api/v1/sign-ups/{sign_up}/lookalikes", given: applicant, may: ownStaff, status: http.StatusOK, shows: []string{"Wanda"}},
	scenario{
		route: "POST /api/v1/sign-ups/{sign_up}/approve-as", given: regularAndApplicant, body: `{"person": "{regular}"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{"Wanda is called Reg"},
	},
	scenario{
		route: "POST /api/v1/people/{person}/merge", given: double, body: `{"person": "{double}"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{"has no games"},
	},
	scenario{route: "POST /api/v1/people/{double}/unmerge", given: mergedDouble, may: ownStaff, status: http.StatusOK, shows: []string{"back on the list"}},

	scenario{route: "GET /people/{person}/merge", given: double, may: ownStaff, status: http.StatusOK, shows: []string{"{double}"}},
	scenario{route: "POST /people/{person}/merge", given: double, body: form("person", "{double}"), may: ownStaff, status: http.StatusOK, shows: []string{"has no games"}},
	scenario{route: "POST /people/{double}/unmerge", given: mergedDouble, may: ownStaff, status: http.StatusOK, shows: []string{"back on the list"}},
)

package previews

import (
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

// enteredTwice makes {double}, in another league, for the player's {person}.
func enteredTwice(w *world) {
	w.names["person"] = w.league.Player(w.names["player"]).Person
	w.names["double"] = w.League(0, leagues.SettingsInput{Name: new("Thaw Cup")}).Add(players.PlayerInput{Name: "Sam"}).Person
}

func merged(w *world) {
	enteredTwice(w)
	_, err := w.People.Merge(w.t.Context(), w.Staff, w.names["person"], people.MergeInput{Person: w.names["double"]})
	require.NoError(w.t, err)
}

// signedUpAgain has {double} waiting to join the league as a newcomer.
func signedUpAgain(w *world) {
	enteredTwice(w)
	code := shop.OpenSignUp(w.t, w.Shop, w.league, players.TermsInput{Approval: new(true)})
	w.names["sign_up"] = shop.SignUp(w.t, w.Shop, shop.Stranger, code, players.SignUpInput{Name: "Sam", Email: "new@example.com"}).ID
}

func doubleGetsAnAddress(w *world) {
	_, err := w.People.SetEmail(w.t.Context(), w.Staff, w.names["double"], view.EmailInput{Email: "sam@example.com"})
	require.NoError(w.t, err)
}

func linkShown(w *world) {
	_, err := w.People.NewLink(w.t.Context(), w.Staff, w.names["person"])
	require.NoError(w.t, err)
}

var _ = table(
	preview{
		route: "POST /people/{person}/merge", body: `{"person": "{double}"}`,
		handler: "people.merge", page: "/people/{person}/merge", form: []string{"person", "{double}"},
		given: enteredTwice, meanwhile: doubleGetsAnAddress, shows: []string{"Sam is called {player_name}", "Thaw Cup"},
	},
	preview{
		route: "POST /people/{double}/unmerge", handler: "people.unmerge", page: "/people/{double}/unmerge",
		given: merged, meanwhile: linkShown, shows: []string{"Thaw Cup: the entry and its games go back to Sam"},
	},
	preview{
		route: "POST /sign-ups/{sign_up}/approve-as", body: `{"person": "{double}"}`,
		handler: "players.approveWho", page: "/leagues/{league}/sign-ups/{sign_up}/approve", form: []string{"who", "{double}"},
		given: signedUpAgain, meanwhile: doubleGetsAnAddress, shows: []string{"Sam joins Winter league", "new@example.com"},
	},
)

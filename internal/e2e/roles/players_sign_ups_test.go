package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

// signUpLink opens sign-up, with approval.
func signUpLink(w *world) {
	link, err := w.Players.SetTerms(w.t.Context(), w.Staff, w.league.ID, players.TermsInput{Approval: new(true)})
	require.NoError(w.t, err)
	w.names["code"] = link.Code
}

// applicant is waiting for approval.
func applicant(w *world) {
	signUpLink(w)
	done, err := w.Players.SignUp(w.t.Context(), shop.Stranger, w.names["code"], players.SignUpInput{Name: "Wanda"})
	require.NoError(w.t, err)
	w.names["sign_up"] = done.ID
}

// otherSignUpLink is that of a league that nobody is in.
func otherSignUpLink(w *world) {
	other := w.League(0, leagues.SettingsInput{Name: new("Thaw Cup"), Visibility: new(league.Private)})
	link, err := w.Players.SetTerms(w.t.Context(), w.Staff, other.ID, players.TermsInput{Approval: new(true)})
	require.NoError(w.t, err)
	w.names["code"] = link.Code
}

// playerApplies has the player waiting for that other league.
func playerApplies(w *world) {
	otherSignUpLink(w)
	done, err := w.Players.SignUp(w.t.Context(), w.people[player].Actor, w.names["code"], players.SignUpInput{})
	require.NoError(w.t, err)
	w.names["sign_up"] = done.ID
}

var onlyPlayer = []role{player}

var _ = table(
	scenario{route: "GET /api/v1/leagues/{league}/sign-up-link", given: signUpLink, may: ownStaff, status: http.StatusOK, only: map[string][]role{"{code}": ownStaff}},
	scenario{route: "PATCH /api/v1/leagues/{league}/sign-up-link", body: `{"capacity": 8}`, may: ownStaff, status: http.StatusOK, shows: []string{"/join/"}},
	scenario{route: "POST /api/v1/leagues/{league}/sign-up-link/replace", given: signUpLink, may: ownStaff, status: http.StatusCreated, only: map[string][]role{"{code}": nil}},
	scenario{route: "GET /api/v1/join/{code}", given: otherSignUpLink, leagueless: true, may: everyone, status: http.StatusOK, shows: []string{"Thaw Cup"}},
	scenario{
		route: "POST /api/v1/join/{code}", given: otherSignUpLink, body: `{"name": "{player_name}"}`, leagueless: true,
		may: []role{stranger, rival, player, staff}, mistaken: []role{bystander, opponent}, status: http.StatusCreated, shows: []string{"waiting"},
		only: map[string][]role{`"token":`: {stranger, rival, staff}},
	},
	scenario{route: "GET /api/v1/leagues/{league}/sign-ups", given: applicant, may: ownStaff, status: http.StatusOK, only: map[string][]role{"Wanda": ownStaff}},
	scenario{route: "GET /api/v1/me/sign-ups", given: playerApplies, may: tokenHolders, status: http.StatusOK, only: map[string][]role{"Thaw Cup": onlyPlayer}},
	scenario{route: "POST /api/v1/sign-ups/{sign_up}/approve", given: applicant, may: ownStaff, status: http.StatusOK, shows: []string{"entered"}},
	scenario{route: "POST /api/v1/sign-ups/{sign_up}/decline", given: applicant, may: ownStaff, status: http.StatusOK, shows: []string{"declined"}},
	scenario{route: "POST /api/v1/sign-ups/{sign_up}/withdraw", given: playerApplies, may: onlyPlayer, status: http.StatusOK, shows: []string{"withdrawn"}},

	scenario{route: "GET /leagues/{league}/sign-up", given: applicant, may: ownStaff, status: http.StatusOK, only: map[string][]role{"{code}": ownStaff, "Wanda": ownStaff}},
	scenario{route: "POST /leagues/{league}/sign-up", body: form("open", "on", "capacity", "8"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/sign-up/replace", may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/sign-ups/{sign_up}/approve", given: applicant, body: form("who", "new"), may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "POST /leagues/{league}/sign-ups/{sign_up}/decline", given: applicant, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /join/{code}", given: otherSignUpLink, may: everyone, status: http.StatusOK, shows: []string{"Thaw Cup"}, only: map[string][]role{"Welcome back": entered}},
	scenario{
		route: "POST /join/{code}", given: otherSignUpLink, body: form("name", "{player_name}"), leagueless: true,
		may: []role{stranger, rival, player, staff}, mistaken: []role{bystander, opponent}, status: http.StatusSeeOther, shows: []string{"/me"},
	},
	scenario{route: "POST /join/{code}/forget", given: otherSignUpLink, leagueless: true, may: everyone, status: http.StatusSeeOther},
	scenario{route: "POST /sign-ups/{sign_up}/withdraw", given: playerApplies, may: onlyPlayer, status: http.StatusSeeOther},
)

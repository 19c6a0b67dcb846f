package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/rules/card"
)

const (
	cardName  = "Secret Tin Rifles"
	cardJSON  = `{"id": "tins", "name": "` + cardName + `", "class": "I2", "models": 5}`
	cardInput = `{"ruleset": "dust-warfare", "unit": ` + cardJSON + `}`
)

var cardForm = form("unit.name", cardName, "unit.class", "I2")

func (w *world) addCard(by role) { w.addNamedCard(cardName, by) }

func (w *world) addNamedCard(name string, by role) {
	actor := w.Staff
	if by != staff {
		actor = w.people[by].Actor
	}
	added, err := w.Cards.Create(w.t.Context(), actor, w.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Unit: card.Unit{Name: name, Class: "I2"}})
	require.NoError(w.t, err)
	w.names["card"] = added.ID
}

func approvedCard(w *world) { w.addCard(staff) }

func submittedCard(w *world) { w.addCard(player) }

// aboutCards is a scenario in which only the store's own people may learn a card's name.
func aboutCards(route, body string, given func(*world), may []role, status int) scenario {
	return scenario{route: route, body: body, given: given, may: may, status: status, leagueless: true}
}

func showsCard(route string, given func(*world), may []role) scenario {
	s := aboutCards(route, "", given, may, http.StatusOK)
	s.only = map[string][]role{cardName: may}
	return s
}

// offersCard is the list of cards for a casual game, which anyone may ask for. Its card has a
// name of its own, since the scenarios share a store.
func offersCard(name string, by role, to []role) scenario {
	given := func(w *world) {
		w.addNamedCard(name, by)
		w.names["ruleset"] = "dust-warfare"
	}
	s := aboutCards("GET /api/v1/rulesets/{ruleset}/cards", "", given, everyone, http.StatusOK)
	s.only = map[string][]role{name: to}
	return s
}

var submitterAndStaff = []role{player, staff}

var _ = table(
	showsCard("GET /api/v1/stores/{store}/cards", approvedCard, members),
	showsCard("GET /api/v1/cards/{card}", approvedCard, members),
	showsCard("GET /api/v1/cards/{card}", submittedCard, submitterAndStaff),
	aboutCards("POST /api/v1/stores/{store}/cards", cardInput, nil, members, http.StatusCreated),
	aboutCards("POST /api/v1/stores/{store}/cards/import?ruleset=dust-warfare", "Unit,Class\n"+cardName+",V2\n", nil, members, http.StatusCreated),
	aboutCards("POST /api/v1/stores/{store}/cards/review", `{"cards": [{"id": "{card}"}]}`, submittedCard, ownStaff, http.StatusNoContent),
	aboutCards("POST /api/v1/stores/{store}/cards/samples", `{"ruleset": "dust-tactics"}`, nil, ownStaff, http.StatusCreated),
	aboutCards("POST /api/v1/stores/{store}/cards/answers", `{"cards": [{"id": "{card}"}]}`, submittedCard, submitterAndStaff, http.StatusNoContent),
	aboutCards("POST /api/v1/stores/{store}/cards/import?replace=true", `{"pack": 1, "cards": [`+cardInput+`]}`, nil, ownStaff, http.StatusCreated),
	showsCard("GET /api/v1/stores/{store}/cards/export", approvedCard, ownStaff),
	offersCard(cardName, staff, members),
	offersCard("Private Pram", player, []role{player}),
	aboutCards("PUT /api/v1/cards/{card}", cardInput, approvedCard, ownStaff, http.StatusOK),
	aboutCards("DELETE /api/v1/cards/{card}", "", submittedCard, submitterAndStaff, http.StatusNoContent),

	showsCard("GET /stores/{store}/cards", approvedCard, members),
	showsCard("GET /stores/{store}/cards/review", submittedCard, ownStaff),
	showsCard("GET /cards/{card}", approvedCard, members),
	showsCard("GET /cards/{card}/edit", submittedCard, submitterAndStaff),
	showsCard("GET /cards/{card}/copy", approvedCard, members),
	showsCard("GET /stores/{store}/cards/export", approvedCard, ownStaff),
	aboutCards("GET /stores/{store}/cards/own", "", submittedCard, members, http.StatusOK),
	aboutCards("POST /stores/{store}/cards/own", form("cards", "{card}"), submittedCard, submitterAndStaff, http.StatusSeeOther),
	aboutCards("POST /cards/{card}/copy", cardForm, approvedCard, members, http.StatusSeeOther),
	aboutCards("GET /stores/{store}/cards/new", "", nil, members, http.StatusOK),
	aboutCards("GET /stores/{store}/cards/import", "", nil, members, http.StatusOK),
	aboutCards("POST /stores/{store}/cards/new", cardForm, nil, members, http.StatusSeeOther),
	aboutCards("POST /stores/{store}/cards/import", upload("file", `{"units": [`+cardJSON+`]}`), nil, members, http.StatusSeeOther),
	aboutCards("POST /stores/{store}/cards/review", form("cards", "{card}"), submittedCard, ownStaff, http.StatusSeeOther),
	aboutCards("POST /stores/{store}/cards/samples", "", nil, ownStaff, http.StatusSeeOther),
	aboutCards("POST /cards/{card}/edit", cardForm, approvedCard, ownStaff, http.StatusSeeOther),
	aboutCards("POST /cards/{card}/remove", "", approvedCard, ownStaff, http.StatusSeeOther),
)

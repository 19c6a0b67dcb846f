package roles

import "net/http"

const (
	storeName = "Dice Tower"
	storeJSON = `{"name": "` + storeName + `", "time_zone": "Europe/London"}`
)

var storeForm = form("name", storeName, "time_zone", "Europe/London")

var _ = table(
	scenario{route: "GET /api/v1/stores", leagueless: true, may: tokenHolders, status: http.StatusOK, only: map[string][]role{"{store}": ownStaff}},
	scenario{route: "POST /api/v1/stores", body: storeJSON, leagueless: true, may: anyStaff, status: http.StatusCreated, shows: []string{storeName}},
	scenario{
		route: "GET /api/v1/stores/{store}",
		may:   everyone, status: http.StatusOK, shows: []string{storeName}, only: map[string][]role{`"staff":true`: ownStaff},
	},
	scenario{route: "PUT /api/v1/stores/{store}", body: storeJSON, may: ownStaff, status: http.StatusOK, shows: []string{storeName}},
	scenario{route: "GET /api/v1/stores/{store}/staff", may: ownStaff, status: http.StatusOK, shows: []string{staffEmail}},
	scenario{route: "GET /api/v1/stores/{store}/audit", may: ownStaff, status: http.StatusOK, shows: []string{"league.created", "{league}"}},

	scenario{route: "GET /stores", leagueless: true, may: anyStaff, status: http.StatusOK, only: map[string][]role{"{store}": ownStaff}},
	scenario{route: "GET /stores/new", leagueless: true, may: anyStaff, status: http.StatusOK, shows: []string{"time_zone"}},
	scenario{route: "POST /stores/new", body: storeForm, leagueless: true, may: anyStaff, status: http.StatusSeeOther},
	scenario{route: "GET /stores/{store}", may: ownStaff, status: http.StatusOK, shows: []string{leagueName}},
	scenario{route: "GET /stores/{store}/history", may: ownStaff, status: http.StatusOK, shows: []string{"League created"}},
	scenario{route: "GET /stores/{store}/settings", may: ownStaff, status: http.StatusOK, shows: []string{"Time zone"}},
	scenario{route: "POST /stores/{store}/settings", body: storeForm, may: ownStaff, status: http.StatusSeeOther},
)

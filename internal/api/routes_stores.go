package api

import "github.com/muster/muster/internal/app"

func storeRoutes(r *router, a *app.App) {
	add(r, at("POST /stores", "create-store", "Create a store").creates().by(accountHolder).like(`{"name": "Corner Games", "time_zone": "Europe/London"}`),
		takesBody(a.Stores.Create))
	add(r, at("GET /stores", "list-stores", "List the stores on whose staff the caller is").by(tokenHolders),
		takesPage(a.Stores.List))
	add(r, at("GET /stores/{id}", "get-store", "Show a store").public().by(anyone),
		takesID(a.Stores.Get))
	add(r, at("PUT /stores/{id}", "update-store", "Set a store's name and time zone"),
		takesIDAndBody(a.Stores.Update))
	add(r, at("GET /stores/{id}/staff", "list-staff", "List a store's staff"),
		takesID(a.Stores.Staff))
	add(r, at("GET /stores/{id}/audit", "list-store-audit", "List every change to a store and its leagues"),
		takesIDAndPage(a.Stores.Audit))
}

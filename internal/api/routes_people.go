package api

import "github.com/muster/muster/internal/app"

func peopleRoutes(r *router, a *app.App) {
	add(r, at("POST /players/{id}/links", "add-player-link", "Make one more private link for a player").creates(),
		takesID(a.People.ShowLink))
	add(r, at("POST /players/{id}/links/replace", "replace-player-links", "End a player's private links, and make a new one").creates(),
		takesID(a.People.ReplaceLink))
	add(r, at("GET /stores/{id}/people", "list-people", "List everyone who has played at a store"),
		takesIDAndPage(a.People.List))
	add(r, at("GET /me", "get-me", "Show the caller's own leagues and games").by(tokenHolders),
		takesNothing(a.People.Home))
}

func regularRoutes(r *router, a *app.App) {
	add(r, at("GET /people/{id}", "get-person", "Show a person and their record at the store").by(playerOrStaff),
		takesID(a.People.Regular))
	add(r, at("GET /people/{id}/history", "list-person-history", "List a person's leagues, each with their games").by(playerOrStaff),
		takesIDAndPage(a.People.History))
	add(r, at("PUT /people/{id}/email", "set-person-email", "Set or remove a person's email address").by(playerOrStaff),
		takesIDAndBody(a.People.SetEmail))
	add(r, at("POST /people/{id}/links", "add-person-link", "Make one more private link for a person").creates().by(playerOrStaff),
		takesID(a.People.NewLink))
	add(r, at("POST /people/{id}/erase", "erase-person", "Erase a person's details for good, keeping their games"),
		takesID(a.People.Erase))
	add(r, at("GET /stores/{id}/people/duplicates", "list-duplicates", "Suggest pairs of people who may be one"),
		takesID(a.People.Duplicates))
	add(r, at("POST /people/{id}/merge", "merge-people", "Make another person part of this one").previewable(),
		takesIDAndBody(a.People.Merge))
	add(r, at("POST /people/{id}/unmerge", "unmerge-person", "Undo the merge that made this person part of another").previewable(),
		takesID(a.People.Unmerge))
	add(r, at("GET /mentions/{id}", "get-mention", "Show texts that may mention someone who was erased"),
		takesID(a.People.Mention))
	add(r, at("POST /mentions/{id}/pass", "pass-mention", "Edit those texts, or pass them as they are").like(`{}`),
		takesIDAndBody(a.People.PassMention))
}

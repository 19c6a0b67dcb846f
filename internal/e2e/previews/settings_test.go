package previews

import "github.com/muster/muster/internal/testkit/site"

var _ = table(preview{
	handler: "settings.updateLeague", page: "/leagues/{league}/settings", form: site.With(site.LeagueFields, "rounds", "6", "points.win", "5"),
	given: played, meanwhile: otherPlayed, shows: []string{"3 → 5"},
})

package api

import "github.com/muster/muster/internal/app"

// routeGroups are functions that each add some routes. Each lies in a file
// routes_X.go or routes_X_*.go, where X is the service that it calls.
type routeGroups []func(*router, *app.App)

// sections are those of the OpenAPI document, in order.
var sections = []struct {
	name, about string
	groups      routeGroups
}{
	{"Accounts", "Staff's passwords, sessions and API tokens.", routeGroups{accountRoutes}},
	{"Stores", "The shops and clubs that run leagues.", routeGroups{storeRoutes}},
	{"Leagues", "A league's settings, schedule and history.", routeGroups{leagueRoutes}},
	{"Players", "A person belongs to a store, and is a player in each league that they enter.", routeGroups{playerRoutes, peopleRoutes}},
	{"Teams", "In doubles and squads a team is the entrant: routes that pair, rank, check in or drop a player take its id. Deleting it as a player breaks it up.", routeGroups{teamRoutes, lineupRoutes}},
	{"Rounds", "Pairing the next round, and reading one.", routeGroups{roundRoutes}},
	{"Matches", "Reporting a game, and agreeing on its result. A report that uses an army list hidden from its sender is refused as list_hidden.", routeGroups{matchRoutes}},
	{"Battle reports", "A game's stories, notes and photos. A story before any result is 409 not_reported, and a photo or note past the limit 409 too_many_photos or too_many_notes. A photo is sent with an ETag and must be revalidated, so removing it takes effect at once.", routeGroups{storiesRoutes}},
	{"Tracker", "A game, entered as it is played. A player cannot replace a held report that staff sent (sent_by_staff).", routeGroups{trackerRoutes}},
	{"Casual games", "A player's private record of games outside any league. A full one is 409 record_full.", routeGroups{casualRoutes}},
	{"Attendance", "Who is there to be paired.", routeGroups{attendanceRoutes}},
	{"Pairings", "Previewing a round, and changing a paired one.", routeGroups{pairingsRoutes}},
	{"One-day events", "The clock, and results that staff enter from slips.", routeGroups{clockRoutes, slipRoutes}},
	{"Open play and brackets", "Games that players start themselves, and single elimination.", routeGroups{formatsRoutes}},
	{"Rules", "Questions about a battle log. Nothing is stored.", routeGroups{rulesRoutes}},
	{"Odds", "One card's attack on another. Nothing is stored.", routeGroups{oddsRoutes}},
	{"Deadlines", "Getting games played in time, and ruling on those that are not.", routeGroups{deadlinesRoutes}},
	{"Queue and corrections", "What needs an organiser, and the effect of a ruling. A preview runs the real change and rolls it back, so it is refused for the same reasons.", routeGroups{queueRoutes, correctionRoutes}},
	{"Store scoring", "Bonuses, friendlies, fees and prizes.", routeGroups{prizesRoutes, friendlyRoutes}},
	{"Joining", "Sign-ups, regulars, invitations and recovery. A newcomer signs up with no token, and a regular with their own. A mention's id comes from the queue.", routeGroups{signUpRoutes, lookalikeRoutes, regularRoutes, staffRoutes, recoveryRoutes}},
	{"Notices", "Webhooks, mail and calendars.", routeGroups{noticesRoutes}},
	{"Cards", "A store's library of units. To import a BattleScribe catalogue, zip it together with its .gst.", routeGroups{cardsRoutes}},
	{"Army lists", "What each player fields in a round.", routeGroups{armiesRoutes}},
	{"Spreadsheets", "Players, results and standings as CSV or XLSX.", routeGroups{spreadsheetRoutes}},
	{"Standings", "Ranks, the working behind them, and statistics. The cross-table is in the order of the standings. Only staff get the avoid lists in a league's file.", routeGroups{standingsRoutes}},
	{"Export and import", "Moving a whole league. An export is 409 list_hidden while an army list is hidden from the caller.", routeGroups{transferRoutes}},
	{"Backups", "Copies of the whole database. On PostgreSQL a download is 409 not_sqlite.", routeGroups{backupRoutes}},
}

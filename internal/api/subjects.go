package api

import "github.com/muster/muster/internal/app"

// subjects are the sections of the OpenAPI document, in order. Each has a file
// named routes_*.go.
var subjects = []struct {
	name   string
	routes func(*router, *app.App)
}{
	{"Accounts", accountRoutes},
	{"Stores", storeRoutes},
	{"Leagues", leagueRoutes},
	{"Players", playerRoutes},
	{"Rounds", roundRoutes},
	{"Matches", matchRoutes},
	{"Battle reports", storiesRoutes},
	{"Tracker", trackerRoutes},
	{"Attendance", attendanceRoutes},
	{"Pairings", pairingsRoutes},
	{"One-day events", floorRoutes},
	{"Open play and brackets", formatsRoutes},
	{"Rules", rulesRoutes},
	{"Odds", oddsRoutes},
	{"Deadlines", deadlinesRoutes},
	{"Queue and corrections", deskRoutes},
	{"Store scoring", prizesRoutes},
	{"Joining", joiningRoutes},
	{"Notices", noticesRoutes},
	{"Cards", cardsRoutes},
	{"Army lists", armiesRoutes},
	{"Spreadsheets", spreadsheetRoutes},
	{"Standings", standingsRoutes},
	{"Export and import", transferRoutes},
	{"Backups", backupRoutes},
}

package api

import "github.com/muster/muster/internal/app"

// subjects are the sections of the OpenAPI document, in order. Each has a file
// named routes_*.go.
var subjects = []struct {
	name, about string
	routes      func(*router, *app.App)
}{
	{"Accounts", "Staff's passwords, sessions and API tokens.", accountRoutes},
	{"Stores", "The shops and clubs that run leagues.", storeRoutes},
	{"Leagues", "A league's settings, schedule and history.", leagueRoutes},
	{"Players", "A person belongs to a store, and is a player in each league that they enter.", playerRoutes},
	{"Rounds", "Pairing the next round, and reading one.", roundRoutes},
	{"Matches", "Reporting a game, and agreeing on its result.", matchRoutes},
	{"Battle reports", "A game's stories and photos.", storiesRoutes},
	{"Tracker", "A game, entered as it is played.", trackerRoutes},
	{"Attendance", "Who is there to be paired.", attendanceRoutes},
	{"Pairings", "Previewing a round, and changing a paired one.", pairingsRoutes},
	{"One-day events", "The clock, and results entered at a desk.", floorRoutes},
	{"Open play and brackets", "Games that players start themselves, and single elimination.", formatsRoutes},
	{"Rules", "Questions about a battle log. Nothing is stored.", rulesRoutes},
	{"Odds", "One card's attack on another. Nothing is stored.", oddsRoutes},
	{"Deadlines", "Getting games played in time, and ruling on those that are not.", deadlinesRoutes},
	{"Queue and corrections", "What needs an organiser, and the effect of a ruling.", deskRoutes},
	{"Store scoring", "Bonuses, friendlies, fees and prizes.", prizesRoutes},
	{"Joining", "Sign-ups, regulars, invitations and recovery.", joiningRoutes},
	{"Notices", "Webhooks, mail and calendars.", noticesRoutes},
	{"Cards", "A store's library of units.", cardsRoutes},
	{"Army lists", "What each player fields in a round.", armiesRoutes},
	{"Spreadsheets", "Players, results and standings as CSV or XLSX.", spreadsheetRoutes},
	{"Standings", "Ranks, the working behind them, and statistics.", standingsRoutes},
	{"Export and import", "Moving a whole league.", transferRoutes},
	{"Backups", "Copies of the whole database.", backupRoutes},
}

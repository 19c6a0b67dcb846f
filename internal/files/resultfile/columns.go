package resultfile

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/scoring"
)

// The roles of the columns. Where a row has two players, the second's begin with "other".
const (
	round, date, stage, table = "round", "date", "stage", "table"
	player, otherPlayer       = "player", "other_player"
	lastName, otherLastName   = "last_name", "other_last_name"
	thirdPlayer, fourthPlayer = "third_player", "fourth_player"
	bothPlayers               = "both_players"
	score, otherScore         = "score", "other_score"
	result, otherResult       = "result", "other_result"
	winner, loser             = "winner", "loser"
	winnerScore, loserScore   = "winner_score", "loser_score"
	armyLost, playerID, log   = "army_points_lost", "player_id", "log"
	forfeit, bye, status      = "forfeit", "bye", "status"
	drawn                     = "drawn"
)

var (
	scoreWords  = []string{"score", "vp", "vps", "victory points", "points", "pts", "punkte"}
	resultWords = []string{"result", "outcome", "w/l/d", "w/d/l", "w/l", "win/loss", "ergebnis"}
	nameWords   = []string{"player", "name", "player name", "spieler"}
	// A heading says whose a column is by one of these, before or after its own word.
	firstMarks  = []string{"1", "a", "one", "p1", "player 1", "player a", "home", "attacker", "player", "your", "my", "for", ""}
	secondMarks = []string{"2", "b", "two", "p2", "player 2", "player b", "away", "defender", "opponent", "opponent's", "opp", "their", "against"}
)

// roles has the headings that leave no doubt. A column with any other is known by its values.
var roles = sheet.Roles{
	{Name: round, Label: "Round", Headings: append(marked([]string{"round", "week"}, "", "no", "number", "game", "league"), "rd", "rnd", "wk", "matchday", "runde", "woche")},
	{Name: date, Label: "Date", Headings: []string{"date", "date played", "game date", "played on", "week of", "week commencing", "datum", "timestamp"}},
	{Name: stage, Label: "Stage: Swiss or cut", Headings: []string{"stage", "phase", "round type"}},
	{Name: table, Label: "Table", Headings: append(marked([]string{"table", "game", "match", "board", "tisch", "pod"}, "", "no", "number", "id"), "tbl")},
	{Name: player, Label: "Player 1", Headings: append(marked(nameWords, "1", "a", "one", "first", "home", "your", ""), "player 1 name", "p1", "home", "attacker")},
	{Name: otherPlayer, Label: "Player 2", Headings: append(marked(nameWords, "2", "b", "two", "second", "away", "opponent", "opponent's"), "player 2 name", "p2", "away", "defender", "opponent", "gegner")},
	{Name: result, Label: "Result", Headings: marked(resultWords, firstMarks...)},
	{Name: score, Label: "Player 1's score", Headings: append(marked(scoreWords, firstMarks...), "final score")},
	{Name: otherScore, Label: "Player 2's score", Headings: marked(scoreWords, secondMarks...)},
	{Name: otherResult, Label: "Player 2's result", Headings: marked(resultWords, secondMarks...)},
	{Name: winner, Label: "Winner", Headings: []string{"winner", "won by", "who won", "victor", "winner name", "sieger"}},
	{Name: loser, Label: "Loser", Headings: []string{"loser", "loser name", "defeated", "verlierer"}},
	{Name: winnerScore, Label: "Winner's score", Headings: marked(scoreWords, "winner", "winner's", "winning")},
	{Name: loserScore, Label: "Loser's score", Headings: marked(scoreWords, "loser", "loser's", "losing")},
	{Name: bothPlayers, Label: "Both players: Ann v Bo"},
	{Name: lastName, Label: "Player 1's last name"},
	{Name: otherLastName, Label: "Player 2's last name"},
	{Name: thirdPlayer, Label: "Player 3", Headings: []string{"player 3", "player c", "p3", "player 3 name"}},
	{Name: fourthPlayer, Label: "Player 4", Headings: []string{"player 4", "player d", "p4", "player 4 name"}},
	{Name: forfeit, Label: "Forfeit", Headings: []string{"forfeit", "forfeited", "walkover", "is forfeit"}},
	{Name: drawn, Label: "Drawn: yes or no"},
	{Name: bye, Label: "Bye", Headings: []string{"is bye", "has bye"}},
	{Name: status, Label: "Played or not", Headings: []string{"status", "state", "played", "has result"}},
	{Name: armyLost, Label: "Army points lost", Headings: []string{"army points lost"}},
	{Name: playerID, Label: "Muster's player id", Headings: []string{"player id"}},
	{Name: log, Label: "Muster's verdict on the log", Headings: []string{"log"}},
}

// marked returns each word with each mark after it, and before it.
func marked(words []string, marks ...string) (spellings []string) {
	for _, word := range words {
		for _, mark := range marks {
			if spellings = append(spellings, word+mark); mark != "" {
				spellings = append(spellings, mark+word)
			}
		}
	}
	return spellings
}

// source is a table that is being read, with what is known of it as a whole.
type source struct {
	*sheet.Table
	figures []scoring.Figure
	// tab begins the name of a place, in a workbook that has several.
	tab string
	// oneSided means that a row gives a game as its first player saw it, which the other's row may repeat.
	oneSided bool
	// chessPoints means that a lone 1 is a win and a lone 0 a loss.
	chessPoints bool
	// decisive means that Win as a result only says that the game had a winner, whom another column names.
	decisive bool
	// noted means that every name has a number after it, such as a seed or the points so far.
	noted bool
	// records are the columns of wins and losses so far, which are never guessed to be anything else.
	records []int
	// totals is the heading of the points so far, once a warning has said that they are not read.
	totals string
	// doubted counts the rows that have been asked about.
	doubted int
	// usage caches, by column, how its cells say who won.
	usage map[int]usage
}

// row is a line of a table of results.
type row struct {
	sheet.Row
	*source
	// columns, if set, stands in for the table's roles, where one line holds several games.
	columns map[string]int
}

func (s *source) line(cells sheet.Row) row { return row{Row: cells, source: s} }

func (r row) column(role string) int {
	if r.columns == nil {
		return r.Column(role)
	}
	if at, found := r.columns[role]; found {
		return at
	}
	return -1
}

func (r row) has(role string) bool { return r.column(role) >= 0 }

func (r row) cell(role string) sheet.Cell { return clipped(r.Cell(r.column(role))) }

// clipped shortens a cell that is far too long for any name or result, so that judging it stays quick.
func clipped(cell sheet.Cell) sheet.Cell {
	const longest = 1000
	if len(cell.Text) > longest {
		cell.Text = fmt.Sprintf("%.*s", longest/4, cell.Text)
	}
	return cell
}

// text returns the row's text in a column, or "" if the cell holds only dashes.
func (r row) text(role string) string {
	if text := r.cell(role).Text; strings.Trim(text, "-–— ") != "" {
		return text
	}
	return ""
}

// place names a cell, or the row where the table has no such column.
func (r row) place(role string) string {
	if r.has(role) {
		return r.tab + r.Place(r.column(role))
	}
	return fmt.Sprint(r.tab, "row ", r.Number)
}

// ask reports whether a person has said to keep the row, and otherwise asks them.
func (r row) ask(format string, args ...any) bool {
	const most = 50
	if r.Kept(r.Row) {
		return true
	}
	if r.doubted++; r.doubted <= most {
		r.DoubtRow(r.Row, "Row %d %s", r.Number, fmt.Sprintf(format, args...))
	}
	return false
}

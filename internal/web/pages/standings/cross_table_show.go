package standings

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// largestGrid is the most players who get a column each.
const largestGrid = 32

// cross is a cross-table, with a column for each round or for each opponent.
type cross struct {
	rows []view.CrossRow
	part request.Part
	grid bool
}

func showCrossTable(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	all, err := v.App.Standings.CrossTable(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	var c cross
	if c.rows, c.part, err = request.Of(v, all, wideRows, func(row view.CrossRow) bool { return l.Viewer.Is(row.Player) }); err != nil {
		return err
	}
	by, allMeet := v.Query("by"), l.Format.Stage().Meetings > 0
	c.grid = c.fitsGrid() && (by == "opponent" || by == "" && allMeet)
	return v.Render(ui.LeaguePage(l, ranksPath), crossTablePage(l, c))
}

func (c cross) fitsGrid() bool { return c.part.Total <= largestGrid }

// cells sorts a row's games into its columns.
func (c cross) cells(row view.CrossRow, rounds int) [][]view.CrossGame {
	if !c.grid {
		cells := make([][]view.CrossGame, rounds)
		for _, game := range row.Games {
			// A round may have been paired since the league was read.
			if game.Round <= rounds {
				cells[game.Round-1] = append(cells[game.Round-1], game)
			}
		}
		return cells
	}
	cells := make([][]view.CrossGame, len(c.rows))
	for _, game := range row.Games {
		for _, opponent := range game.Opponents {
			if opponent.Place > 0 {
				cells[opponent.Place-1] = append(cells[opponent.Place-1], game)
			}
		}
	}
	return cells
}

// under is the small print of a cell: whom the game was against or, where the column says that, its score.
func (c cross) under(game view.CrossGame) string {
	if c.grid {
		return scoreOf(game)
	}
	places := make([]string, len(game.Opponents))
	for i, opponent := range game.Opponents {
		if places[i] = strconv.Itoa(opponent.Place); opponent.Place == 0 {
			places[i] = "–"
		}
	}
	return "v " + strings.Join(places, ", ")
}

func scoreOf(game view.CrossGame) string {
	if game.Void {
		return "void"
	}
	if game.Outcome == "" {
		return ""
	}
	if game.Forfeit {
		return "forfeit"
	}
	scores := []string{strconv.Itoa(game.Score)}
	for _, opponent := range game.Opponents {
		scores = append(scores, strconv.Itoa(opponent.Score))
	}
	return ui.Scoreline(scores)
}

// look is how a game's outcome is drawn and worded.
type look struct {
	letter, verb string
	tone         ui.Tone
}

func lookOf(game view.CrossGame) look {
	if game.Void {
		return look{"–", "No result against", ui.Plain}
	}
	return outcomes[game.Outcome]
}

// outcomes has the look of each outcome, and of none.
var outcomes = map[scoring.Outcome]look{
	scoring.Win: {"W", "Beat", ui.Good}, scoring.Draw: {"D", "Drew with", ui.Info}, scoring.Loss: {"L", "Lost to", ui.Bad},
	"": {"…", "No result yet against", ui.Plain},
}

func gameInWords(game view.CrossGame) string {
	names := make([]string, len(game.Opponents))
	for i, opponent := range game.Opponents {
		names[i] = opponent.Name
	}
	return strings.TrimSuffix(fmt.Sprintf("%s %s, %s", lookOf(game).verb, view.InWords(names), scoreOf(game)), ", ")
}

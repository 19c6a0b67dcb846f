package resultfile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/muster/muster/internal/files/resultfile"
)

// told gives a file's games in a line, such as "1: Ann win 12, Bo loss 7 | 1: Cy". A final is round -1.
func told(t *testing.T, content string) string {
	t.Helper()
	return toldWith(t, content, resultfile.Choices{})
}

func toldWith(t *testing.T, content string, choices resultfile.Choices) string {
	t.Helper()
	file, err := resultfile.Read([]byte(content), choices)
	if err != nil {
		return err.Error()
	}
	var games []string
	for _, game := range file.Games {
		var seats []string
		for _, seat := range game.Seats {
			text := strings.TrimSpace(seat.Name + " " + string(seat.Outcome))
			if seat.Score != nil {
				text += fmt.Sprint(" ", *seat.Score)
			}
			seats = append(seats, text)
		}
		if game.Forfeit {
			seats = append(seats, "forfeit")
		}
		games = append(games, fmt.Sprint(game.Round-game.ToGo, ": ", strings.Join(seats, ", ")))
	}
	return strings.Join(games, " | ")
}

func TestTheLayoutsThatShopsKeepReadAlike(t *testing.T) {
	for _, content := range []string{
		"Round,Player 1,Player 2,Score 1,Score 2\n1,Ann,Bo,12,7\n1,Cy,BYE\n2,Cy,Ann,5,5",
		"Winter league\n\nWEEK;Player A;VP;Player B;VP\nWeek 1;Ann;12,0;Bo;7\n;bye;;Cy\nwk 2;Cy;5;Ann;5\n3;;;;",
		"Round,Player 1,,Player 2,\n,Name,Score,Name,Score\n1,Ann,12,Bo,7\n1,Cy,,BYE\n2,Cy,5,Ann,5",
		"Rd,Player,Score,Player,Score\n1st,Ann,12,Bo,7\n1st,Cy,bye,-\n2nd,Cy,5,Ann,5",
		"Week 1\nHome,Away,Result\nAnn,Bo,12 – 7\nCy,,Bye\n\nWeek 2 (14 January)\nHome,Away,Result\nCy,Ann,5-May",
		"Date,Player 1,Player 2,Score\n07/01/2030,Ann,Bo,12/07/2030\n13/01/2030,Cy,(bye)\n21/01/2030,Cy,Ann,5:05",
		"Date,P1,P2,Result\n1/7/30,Ann,Bo,Ann won 12-7\n,Cy,BYE\n1/14/30 19:00,Cy,Ann,Draw (5-5)",
		"Week,Player 1,Player 2,Score\n\"Mon, 31st Dec 2029\",Ann,Bo,12:7\n2030-01-06,Cy,BYE\nJan 7 2030,Cy,Ann,5 to 5",
		"Week,Winner,Loser,Winner VP,Loser VP,Result\n1,Ann,Bo,12,7\n1,Cy,BYE\n2,Cy,Ann,5,5,tie",
		"Round,Player,Opponent,W/L/D,Score\n1,Ann,Bo,W,12\n1,Bo,Ann,L,7\n1,Cy,BYE,W\n2,Cy,Ann,D,5\n2,Ann,Cy,D,5",
		"Round,Table,Player,Outcome,Score\n1,1,Ann,win,12\n1,,Cy,bye\n1,1,Bo,loss,7\n2,1,Cy,,5\n2,1,Ann,,5",
		"Round,Player 1,Player 2,Result,P1 VP,P2 VP\n1,Ann,Bo,1-0,12,7\n1,Cy,BYE\n2,Cy,Ann,½-½,5,5",
	} {
		assert.Equal(t, "1: Ann win 12, Bo loss 7 | 1: Cy | 2: Cy draw 5, Ann draw 5", told(t, content), content)
	}
}

func TestAWinnerIsKnownByNameOrSeatWhateverTheScores(t *testing.T) {
	for cells, want := range map[string]string{
		"bo  SAMPLE": "loss, Bo Sample win", "Bo": "loss, Bo Sample win", "2": "loss, Bo Sample win", "Player 1": "win, Bo Sample loss",
		"Draw": "draw, Bo Sample draw", "Ann,3-9": "win 3, Bo Sample loss 9", "Bo,9-3": "loss 3, Bo Sample win 9",
	} {
		assert.Equal(t, "1: Ann Sample "+want, told(t, "Round,Player 1,Player 2,Winner,Score\n1,Ann Sample,Bo Sample,"+cells), cells)
	}
	assert.Equal(t, "1: Ann, Bo", told(t, "Round,Player 1,Player 2,Winner\n1,Ann,Bo,-"))
}

func TestAForfeitIsKnownByANoteOrAColumn(t *testing.T) {
	const head = "Round,Player 1,Player 2,Result,Forfeit\n1,Ann,Bo,"
	for cells, want := range map[string]string{
		"Bo won by forfeit": "loss, Bo win", "W (ff)": "win, Bo loss", "Bo by walkover": "loss, Bo win", "draw,yes": "draw, Bo draw", "Double forfeit": "loss, Bo loss",
	} {
		assert.Equal(t, "1: Ann "+want+", forfeit", told(t, head+cells), cells)
		file, err := resultfile.Read([]byte(head+cells+"\n2,Ann,Bo,W,no"), resultfile.Choices{})
		require.NoError(t, err)
		assert.Equal(t, []bool{true, false}, []bool{file.Games[0].Forfeit, file.Games[1].Forfeit}, cells)
	}
	for cells, want := range map[string]string{"Ann (forfeit)": "does not say who won", ",yes": "Say who won this forfeit"} {
		_, err := resultfile.Read([]byte(head+cells), resultfile.Choices{})
		assert.ErrorContains(t, err, want)
	}
}

func TestAWorkbookMayHaveATabForEachWeek(t *testing.T) {
	book := excelize.NewFile()
	require.NoError(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Player", "Points"}))
	for _, tab := range []string{"Week 1", "Week 2"} {
		_, err := book.NewSheet(tab)
		require.NoError(t, err)
		require.NoError(t, book.SetSheetRow(tab, "A1", &[]string{"Player 1", "Player 2", "Result"}))
		require.NoError(t, book.SetSheetRow(tab, "A2", &[]string{"Ann", "Bo", "3-1"}))
	}
	content, err := book.WriteToBuffer()
	require.NoError(t, err)
	assert.Equal(t, "1: Ann win 3, Bo loss 1 | 2: Ann win 3, Bo loss 1", told(t, content.String()))

	require.NoError(t, book.SetCellValue("Week 2", "C2", time.Date(2030, time.March, 1, 0, 0, 0, 0, time.UTC)))
	content, err = book.WriteToBuffer()
	require.NoError(t, err)
	_, err = resultfile.Read(content.Bytes(), resultfile.Choices{})
	assert.ErrorContains(t, err, `sheet "Week 2", row 2, column C: The spreadsheet turned this score into the date`)
}

func TestWhatCouldBeMisreadIsRefusedByCell(t *testing.T) {
	const head = "Round,Player 1,Player 2,Winner,Result\n"
	for content, want := range map[string]string{
		head + "1,Ann,Bo,Cy":              `row 2, column D: "Cy" does not say who won`,
		head + "1,Ann Lee,Bo Lee,Lee":     `row 2, column D: "Lee" does not say`,
		head + "1,Ann,Bo,Ann,loss":        "row 2, column E: This differs",
		head + "1,Ann,Bo,,3-Jan":          "Was it 1-3 or 3-1?",
		head + "1,Ann,,Ann":               `Row 2 has only Ann, with no name in column C`,
		head + "first,Ann,Bo,Ann":         `row 2, column A: "first" is not a round`,
		head + ",Ann,Bo,Ann":              "row 2, column A: Say when",
		head + "1,A,B\n7.1.2030,A,B":      "row 3, column A: This is a date",
		head + "1/2/30,A,B\n2/2/30,C,D":   "row 2, column A: The dates do not show",
		head + "1/13/30,A,B\n13/1/30,C,D": "The dates do not show",
		head:                              "no games were found",
		"Name,Email\nAnn,a@example.com":   "can find no games",

		"Round,P1,P2,Score 1,Score 2\n1,A,B,3":                  "row 2: Give every player",
		"Round;P1;P2;Score 1;Score 2\n1;A;B;1,200;3":            `row 2, column D: "1,200" is not a score`,
		"Round,Player,Opponent,Result\n1,A,B,W\n1,B,A,W":        "row 3, column D: This is the game of row 2",
		"Round,Table,Player,Outcome\n1,1,A,win\n1,2,B,loss":     "row 2, column C: Nobody else",
		head + strings.Repeat("1,A,B\n", resultfile.MaxBytes/6): "larger than 2 MB",
	} {
		_, err := resultfile.Read([]byte(content), resultfile.Choices{})
		assert.ErrorContains(t, err, want)
	}
}

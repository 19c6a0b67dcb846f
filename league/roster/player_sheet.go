package roster

import (
	"errors"
	"fmt"
	"strings"

	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/sheet"
)

var playerColumns = sheet.Spellings{
	"name": {
		"player name", "full name", "name", "player", "names", "players", "participant", "participant name", "entrant",
		"display name", "your name", "nickname", "spieler", "joueur", "nom", "jugador", "nombre", "naam", "nome",
	},
	"first":   {"first name", "first", "given name", "forename", "vorname", "prénom"},
	"last":    {"last name", "last", "surname", "family name", "nachname"},
	"email":   {"email", "email address", "mail", "your email"},
	"faction": {"faction", "army", "bloc"},
}

// listed is one player of an uploaded list.
type listed struct {
	name, email, faction string
}

// readPlayers returns the players of the first sheet that lists any, in order.
func readPlayers(file []byte) ([]listed, error) {
	sheets, err := sheet.Read(file)
	if err != nil {
		return nil, fileFault(err)
	}
	for _, s := range sheets {
		if table, found := s.FindHeader(playerColumns); found && (table.Has("name") || table.Has("first") || table.Has("last")) {
			return readTable(table)
		}
	}
	return nil, fileFault(errors.New("no column is headed Name or Player, or First name and Last name: put that heading above the names"))
}

func readTable(table sheet.Table) ([]listed, error) {
	if err := table.Check(); err != nil {
		return nil, fileFault(err)
	}
	if len(table.Rows) == 0 {
		return nil, fileFault(fmt.Errorf("there are no players below the headings in row %d", table.Header.Number))
	}
	var fields check.Fields
	players := make([]listed, len(table.Rows))
	for i, row := range table.Rows {
		name, column := nameIn(table, row)
		if row.Cell(column).Date != nil {
			fields.Fail(row.Place(column), "The spreadsheet has turned this name into a date. Format the column as text and type it again.")
		}
		players[i].name = fields.Name(row.Place(column), name)
		if table.Has("faction") {
			players[i].faction = fields.Line(row.Place(table.Column("faction")), table.Text(row, "faction"), check.MaxName)
		}
		if email := table.Text(row, "email"); email != "" {
			players[i].email = fields.Email(row.Place(table.Column("email")), email)
		}
	}
	return players, fields.FirstFew()
}

// nameIn returns a row's name and the column in which it begins. Beside a column
// for just one part of a name, one that is headed Name holds the other.
func nameIn(table sheet.Table, row sheet.Row) (name string, column int) {
	parts := []string{"first", "last"}
	switch whole := sheet.Fold(table.Header.Cell(table.Column("name")).Text); {
	case (whole == "name" || whole == "nom") && table.Has("first") && !table.Has("last"):
		parts[1] = "name"
	case whole == "name" && table.Has("last") && !table.Has("first"):
		parts[0] = "name"
	case table.Has("name") && (table.Text(row, "name") != "" || !table.Has("first")):
		return table.Text(row, "name"), table.Column("name")
	}
	if column = table.Column(parts[0]); column < 0 {
		column = table.Column(parts[1])
	}
	return strings.TrimSpace(table.Text(row, parts[0]) + " " + table.Text(row, parts[1])), column
}

func fileFault(err error) error { return fault.Invalid("file", "Nobody was added, because %v.", err) }

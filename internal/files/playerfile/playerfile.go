// Package playerfile reads a list of players from whatever a shop has one in: a
// typed list, the answers to a form, or the orders of a till or a ticket seller.
package playerfile

import (
	"fmt"
	"net/mail"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/sheet"
)

// File is the players of a list, in its order.
type File struct {
	Players []Player
	Reading sheet.Reading
}

// Player is one player of a list.
type Player struct {
	Name, Email, Faction, Side string
	// Team is the name of their team, if the list has a column for it.
	Team string
	// Sheet and Row are where they stand, and Place names the cell of their name.
	Sheet, Row int
	Place      string
}

// list is a table of players.
type list struct {
	*sheet.Table
	// pasted marks lines that were typed as names, and so need no heading to say that they are.
	pasted bool
	// nearness is that of the headings over the names.
	nearness nearness
	// signedIn is a second column of addresses, or -1.
	signedIn int
	// changed has the later row that gives an answer, where a person answered again.
	changed map[answer]sheet.Row
}

// answer is a person's faction or side, by their first row.
type answer struct {
	row  int
	role string
}

// latest returns the row that gives a person's answer.
func (l *list) latest(first sheet.Row, role string) sheet.Row {
	if later, changed := l.changed[answer{first.Number, role}]; changed {
		return later
	}
	return first
}

// Read reads a CSV or XLSX file. An error is a refusal whose fields are the
// choices or the cells at fault. The Reading is given even then.
func Read(data []byte, choices sheet.Choices) (File, error) {
	file, err := sheet.Open(data, choices, roles)
	if err != nil {
		return File{}, err
	}
	return read(file, false)
}

func read(file *sheet.File, pasted bool) (File, error) {
	lists := listsOf(file, pasted)
	for _, l := range lists {
		l.guessOthers()
		l.siftRows()
	}
	result := File{Reading: file.Reading()}
	if err := result.Reading.Err(); err != nil {
		return result, err
	}
	var fields validate.Fields
	for _, l := range lists {
		result.Players = slices.Grow(result.Players, len(l.Rows))
		for _, row := range l.Rows {
			result.Players = append(result.Players, l.player(row, &fields, len(lists) > 1))
		}
	}
	if len(result.Players) == 0 {
		return result, sheet.Refuse(fmt.Errorf("there are no players below the headings in row %d, or all are left out", lists[0].Header.Number))
	}
	return result, fields.FirstFew()
}

// listsOf returns the sheets that were chosen, or else the first that lists players.
func listsOf(file *sheet.File, pasted bool) []*list {
	lists := make([]*list, len(file.Tables))
	for i, table := range file.Tables {
		lists[i] = &list{Table: table, pasted: pasted, signedIn: -1, changed: map[answer]sheet.Row{}}
		lists[i].guessNames()
	}
	if file.SheetsChosen() {
		return lists
	}
	first := lists[max(0, slices.IndexFunc(lists, (*list).headsNames))]
	known := map[string]bool{"": true}
	for _, row := range first.Rows {
		known[first.key(row)] = true
	}
	for _, l := range lists {
		if l == first {
			continue
		}
		l.Ignore()
		// A tab of standings repeats the names. One with others may be more of the list, or a waiting list.
		if i := slices.IndexFunc(l.Rows, func(row sheet.Row) bool { return !known[l.key(row)] }); i >= 0 && l.headsNames() {
			l.DoubtSheet("It is not clear whether to read every tab: the tab %.40q lists %.40q, who is not on the tab %.40q.", l.Sheet.Name, l.name(l.Rows[i]), first.Sheet.Name)
		}
	}
	return []*list{first}
}

func (l *list) headsNames() bool { return l.nearness >= buyer }

func (l *list) player(row sheet.Row, fields *validate.Fields, severalTabs bool) Player {
	place := func(row sheet.Row, column int) string {
		if severalTabs {
			return fmt.Sprintf("sheet %q, %s", l.Sheet.Name, row.Place(column))
		}
		return row.Place(column)
	}
	column := l.nameColumn(row)
	p := Player{Sheet: l.Number, Row: row.Number, Place: place(row, column)}
	for _, cell := range []int{column, l.Column(lastName)} {
		if garbled := row.Cell(cell).Garbled(); garbled != "" {
			fields.Fail(place(row, cell), "%s", garbled)
			break
		}
	}
	p.Name = fields.PersonName(p.Place, l.name(row))
	if text := l.Text(row, team); !meansNone(text) {
		p.Team = text
	}
	if address, column := l.address(row); address != "" {
		p.Email = fields.Email(place(row, column), address)
	}
	chosen := func(role string) string {
		row := l.latest(row, role)
		if text := l.Text(row, role); !meansNone(text) {
			return fields.Line(place(row, l.Column(role)), text, validate.MaxName)
		}
		return ""
	}
	if p.Faction, p.Side = chosen(faction), chosen(side); slices.Contains(anySide, sheet.Fold(p.Side)) {
		p.Side = ""
	}
	return p
}

// nameColumn returns the column in which a row's name begins.
func (l *list) nameColumn(row sheet.Row) int {
	if l.Text(row, wholeName) != "" {
		return l.Column(wholeName)
	}
	for _, role := range []string{firstName, lastName} {
		if l.Has(role) {
			return l.Column(role)
		}
	}
	return l.Column(wholeName)
}

func (l *list) name(row sheet.Row) string {
	if whole := l.Text(row, wholeName); whole != "" {
		return whole
	}
	return strings.TrimSpace(l.Text(row, firstName) + " " + l.Text(row, lastName))
}

func (l *list) key(row sheet.Row) string { return sheet.NameKey(l.name(row)) }

// address returns a row's email address, without what a mail program copies with it, and its column.
func (l *list) address(row sheet.Row) (address string, column int) {
	column = l.Column(email)
	text := row.Cell(column).Text
	if meansNone(text) {
		// A form may ask for an address, and also record that of whoever is signed in.
		if l.signedIn >= 0 {
			return validate.AddressIn(row.Cell(l.signedIn).Text), l.signedIn
		}
		return "", column
	}
	if strings.HasSuffix(text, ">") {
		if parsed, err := mail.ParseAddress(text); err == nil {
			return parsed.Address, column
		}
	}
	return strings.TrimPrefix(text, "mailto:"), column
}

// anySide has the answers, folded, of someone who will play for whichever side is short.
var anySide = []string{"any", "anyside", "either", "eitherside", "both", "nopreference", "dontmind", "idontmind"}

var noneWords = []string{"na", "none", "no", "noemail", "unknown", "tbc", "tbd", "tba", "anonymous", "anonym", "anonyme", "anónimo", "anoniem"}

// meansNone reports whether a cell is empty, or has a mark that there is nothing to put in it.
func meansNone(text string) bool {
	return strings.Trim(text, "-–—?./ ") == "" || !strings.Contains(text, "@") && slices.Contains(noneWords, sheet.Fold(text))
}

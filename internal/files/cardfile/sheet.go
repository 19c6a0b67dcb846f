package cardfile

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// unitColumns are given once for a unit, or alike on each of its rows.
var unitColumns = []string{"id", "class", "type", "models", "health", "points", "move", "march", "hero", "faction"}

// row is a line of a card table: a unit, one of its weapons, or both.
type row struct {
	sheet.Row
	table *sheet.Table
	// tab is named only in a workbook that has several.
	tab string
}

// cell is empty where a ditto mark repeats what the row above says of the unit.
func (r row) cell(column string) sheet.Cell {
	cell := r.Cell(r.table.Column(column))
	if slices.Contains(dittoMarks, cell.Text) && (column == "unit" || column == "skills" || slices.Contains(unitColumns, column)) {
		return sheet.Cell{}
	}
	return cell
}

var dittoMarks = []string{`"`, "”", "〃", "ditto"}

func (r row) value(column string) value {
	place := fmt.Sprint("row ", r.Number)
	if r.table.Has(column) {
		place = r.Place(r.table.Column(column))
	}
	return value{text: r.cell(column).Text, place: r.tab + place}
}

func (b *builder) readSheets(data []byte, choices sheet.Choices) error {
	file, err := sheet.Open(data, choices, roles)
	if err != nil {
		return err
	}
	tables := b.cardTables(file)
	b.Reading = file.Reading()
	if err := b.Reading.Err(); err != nil {
		return err
	}
	for _, table := range tables {
		tab := ""
		if len(b.Reading.Sheets) > 1 {
			tab = fmt.Sprintf("sheet %q, ", table.Sheet.Name)
		}
		if err := b.readTable(table, tab); err != nil {
			return fmt.Errorf("%s%w", tab, err)
		}
	}
	if len(b.Units) == 0 {
		return errors.New("no cards were found: there are no rows below the headings, or all are left out")
	}
	return nil
}

// cardTables returns the sheets that have cards, and warns of the others.
func (b *builder) cardTables(file *sheet.File) (tables []*sheet.Table) {
	hasCards := func(table *sheet.Table) bool { return table.Has("unit") && table.Has("class") }
	for _, table := range file.Tables {
		guessColumns(table)
	}
	none := !slices.ContainsFunc(file.Tables, hasCards)
	for i, table := range file.Tables {
		switch {
		case hasCards(table):
			tables = append(tables, table)
		case none && i == 0, file.SheetsChosen():
			lacking := "unit"
			if table.Has("unit") {
				lacking = "class"
			}
			table.Missing(lacking, "A spreadsheet of cards needs the headings Unit and Class, with a row under them for each weapon. No column seems to have the %s.", lacking)
		default:
			table.Ignore()
			b.warn("The sheet %q has no Unit and Class columns, and is not read.", table.Sheet.Name)
		}
	}
	return tables
}

func (b *builder) readTable(table *sheet.Table, tab string) error {
	for _, column := range table.Unknown() {
		b.warn("The column %.40q (%s%s) is not read.", column.Text, tab, column.Place)
	}
	units, err := groupRows(table, tab)
	for _, rows := range units[:min(len(units), maxUnits+1)] {
		b.addRows(rows)
	}
	return err
}

// groupRows gathers each unit's rows. A row without a name goes on from the one
// above, and a row with a name from the last unit of that name, if it agrees with it.
func groupRows(table *sheet.Table, tab string) (units []unitRows, err error) {
	latest, at := map[string]int{}, -1
	for _, cells := range table.Rows {
		r := row{Row: cells, table: table, tab: tab}
		name := unitKey(r.cell("unit").Text)
		switch known, seen := latest[name]; {
		case name == "" && (at < 0 || !units[at].accepts(r)):
			return nil, fmt.Errorf("%s: the unit has no name", r.Place(table.Column("unit")))
		case name == "":
		case seen && units[known].accepts(r):
			at = known
		default:
			at, latest[name] = len(units), len(units)
			units = append(units, nil)
		}
		if len(units[at]) < maxUnitRows {
			units[at] = append(units[at], r)
		}
	}
	return units, nil
}

// unitKey is the same for names that differ only in case, spacing, hyphens or a full stop. A sign such as + may mark a variant.
func unitKey(name string) string { return sheet.NameKey(idleMarks.Replace(cleanName(name))) }

var idleMarks = strings.NewReplacer("-", " ", "–", " ", ".", " ", ",", " ")

// maxUnitRows is far beyond the weapons that a unit may have, of which the user is told.
const maxUnitRows = 200

// unitRows are the rows of one unit.
type unitRows []row

// giving returns the first of the rows that has a value in a column, or else the first.
func (rows unitRows) giving(column string) row {
	return rows[max(0, slices.IndexFunc(rows, func(r row) bool { return !value{text: r.cell(column).Text}.blank() }))]
}

// accepts reports whether a row says nothing of its unit that these rows contradict.
// Skills tell no units apart: one may be mistyped, or stand beside the weapon that it goes with.
func (rows unitRows) accepts(r row) bool {
	return !slices.ContainsFunc(unitColumns, func(column string) bool {
		if (value{text: r.cell(column).Text}).blank() {
			return false
		}
		given := value{text: rows.giving(column).cell(column).Text}
		return !given.blank() && !alike(r.cell(column).Text, given.text)
	})
}

// alike reports whether two values differ only in how they are written, as 17 and 17.0 do, or I2 and S2.
func alike(a, b string) bool {
	if strings.EqualFold(a, b) {
		return true
	}
	if m, ok := parseNumber(a); ok {
		n, alsoOK := parseNumber(b)
		return alsoOK && m == n
	}
	return sheet.Fold(a) == sheet.Fold(b) || parseClass(a).Valid() && parseClass(a) == parseClass(b)
}

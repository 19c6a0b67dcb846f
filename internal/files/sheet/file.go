package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/fault"
)

// File is a spreadsheet that is being imported.
type File struct {
	// Tables has one for each sheet that was chosen, or else for every sheet.
	Tables []*Table

	sheets  []Sheet
	roles   Roles
	choices Choices
	items   []*item
	// legacy is the content of a CSV file that is not Unicode.
	legacy []byte
	doubts []Doubt
}

// Open reads a CSV or XLSX file, and guesses at all that the choices leave open. It refuses
// only a file that cannot be read at all. The reader then works on the Tables, and ends with [File.Reading].
func Open(data []byte, choices Choices, roles Roles) (*File, error) {
	f := &File{roles: roles, choices: choices, items: choices.items()}
	if len(f.items) > maxChoices {
		return nil, fault.Invalid(SkipChoice, "Give at most %d rows and columns. A range such as 7-90 counts as one.", maxChoices)
	}
	text, err := f.decode(data)
	if err == nil {
		f.sheets, err = read(text)
	}
	if err != nil {
		return nil, Refuse(err)
	}
	index := roles.spellings().index()
	for _, number := range f.chosenSheets() {
		f.Tables = append(f.Tables, f.newTable(number, index))
	}
	for _, it := range f.items {
		if !it.used {
			f.refuseChoice(it.choice, it.whole, "%.40q names %s.", it.whole, f.lacking(it.choice))
		}
	}
	return f, nil
}

// Refuse makes a refusal of the whole file from a cause that can follow "because". It prints as the cause alone.
func Refuse(cause error) error { return refusal{cause} }

type refusal struct{ error }

func (r refusal) Unwrap() error {
	return fault.Invalid("file", "Nothing was imported, because %v.", r.error)
}

// SheetsChosen reports whether a person has said which sheets to read.
func (f *File) SheetsChosen() bool { return len(f.choices.Sheets) > 0 }

// refuseChoice records a choice that cannot be followed. The file is still read without it, so that a page can show it.
func (f *File) refuseChoice(choice, item, format string, args ...any) {
	f.doubts = append(f.doubts, Doubt{Choice: choice, Item: item, Message: fmt.Sprintf(format, args...)})
}

func (f *File) lacking(choice string) string {
	if choice != ColumnsChoice {
		return "no row that has anything in it"
	}
	names := make([]string, len(f.roles))
	for i, role := range f.roles {
		names[i] = role.Name
	}
	return fmt.Sprintf("no column of the file, or no role. Give a letter, a colon and one of: %s, %s", strings.Join(names, ", "), Ignore)
}

func (f *File) chosenSheets() (numbers []int) {
	for _, name := range f.choices.Sheets {
		number := 1 + slices.IndexFunc(f.sheets, func(s Sheet) bool { return strings.EqualFold(s.Name, name) })
		if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(f.sheets) {
			number = n
		}
		if number == 0 {
			f.refuseChoice(SheetsChoice, name, "The file has no tab %.40q. It has %d with anything in them.", name, len(f.sheets))
			break
		}
		numbers = append(numbers, number)
	}
	if len(numbers) == 0 {
		for i := range f.sheets {
			numbers = append(numbers, i+1)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// itemsFor returns the items of one choice that hold for the table.
func (t *Table) itemsFor(choice string) []*item {
	return slices.DeleteFunc(slices.Clone(t.file.items), func(it *item) bool { return it.choice != choice || it.sheet != 0 && it.sheet != t.Number })
}

func (f *File) newTable(number int, index spellingIndex) *Table {
	t := &Table{Sheet: f.sheets[number-1], Number: number, file: f, chosen: map[int]string{}, leftOut: map[int]string{}, doubted: map[int]bool{}}
	t.findHeader(index)
	t.Rows, t.kept = t.body, t.chosenRows(KeepChoice)
	skipped := t.chosenRows(SkipChoice)
	t.LeaveOut(func(row Row) string {
		switch {
		case skipped[row.Number]:
			return "Left out by choice"
		case slices.EqualFunc(row.Cells, t.Header.Cells, func(a, b Cell) bool { return a.Text == b.Text }):
			return "Repeats the headings"
		}
		return ""
	})
	t.values = valuesOf(t.Rows)
	t.chooseColumns()
	t.guessColumns()
	before := len(t.Rows)
	if t.leaveOutFoot(); len(t.Rows) < before {
		t.values = valuesOf(t.Rows)
	}
	return t
}

func (t *Table) chosenRows(choice string) map[int]bool {
	numbers := map[int]bool{}
	for _, it := range t.itemsFor(choice) {
		for _, row := range it.rows(t.Sheet) {
			numbers[row.Number] = true
		}
	}
	return numbers
}

func (t *Table) chooseColumns() {
	width, taken := 0, map[string]int{}
	for _, row := range t.Sheet.Rows {
		width = max(width, len(row.Cells))
	}
	for _, it := range t.itemsFor(ColumnsChoice) {
		column, role, ok := it.column(t.file.roles)
		if !ok || column >= width {
			continue
		}
		it.used = true
		if other, twice := taken[role]; twice && other != column && role != Ignore {
			t.file.refuseChoice(ColumnsChoice, it.whole, "Columns %s and %s are both given as the same thing. Only one can be.", Letter(other), Letter(column))
			role = Ignore
		} else {
			taken[role] = column
		}
		t.chosen[column] = role
	}
}

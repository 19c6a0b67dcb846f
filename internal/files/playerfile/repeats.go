package playerfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// mergeRepeats makes one player, with the latest answer, of the rows that share a name and an address.
func (l *list) mergeRepeats(withdrawn []sheet.Row) {
	times, firsts := l.timeline(), map[[2]string]sheet.Row{}
	l.LeaveOut(func(row sheet.Row) string {
		who := l.identity(row)
		first, seen := firsts[who]
		if !seen || who[1] == "" || l.Kept(row) {
			firsts[who] = row
			return ""
		}
		for _, role := range []string{faction, side} {
			if latest := l.latest(first, role); l.Text(row, role) != "" && (l.Text(latest, role) == "" || !times.before(row, latest)) {
				l.changed[answer{first.Number, role}] = row
			}
		}
		return fmt.Sprintf("The same person as row %d, whose latest answer counts", first.Number)
	})
	l.doubtWithdrawn(withdrawn, times)
	if times.column >= 0 || l.nearness == buyer && l.Has(product) {
		l.doubtRepeats()
	}
}

// doubtWithdrawn is for someone who also has a row that was left out. They may have cancelled and then
// signed up again, or the other way about. A till keeps the payment, and adds a row for its refund.
func (l *list) doubtWithdrawn(withdrawn []sheet.Row, times timeline) {
	if len(withdrawn) == 0 {
		return
	}
	byIdentity, byName := map[[2]string]sheet.Row{}, map[string]sheet.Row{}
	for _, row := range l.Rows {
		byIdentity[l.identity(row)], byName[l.key(row)] = row, row
	}
	for _, off := range withdrawn {
		row, also := byIdentity[l.identity(off)]
		also = also && !times.before(off, row)
		if slices.ContainsFunc(off.Cells, func(cell sheet.Cell) bool { return strings.HasSuffix(sheet.Fold(cell.Text), "refund") }) {
			row, also = byName[l.key(off)]
		}
		if also {
			l.DoubtRow(row, "%.40q in row %d may not be playing: row %d is a refund or a cancellation of theirs.", l.name(row), row.Number, off.Number)
		}
	}
}

func (l *list) identity(row sheet.Row) [2]string {
	address, _ := l.address(row)
	return [2]string{l.key(row), strings.ToLower(address)}
}

// doubtRepeats is for forms and orders, where one person often has two rows that are not quite alike.
func (l *list) doubtRepeats() {
	byName, byAddress := map[string]sheet.Row{}, map[string]sheet.Row{}
	for _, row := range l.Rows {
		who := l.identity(row)
		earlier, twice := byName[who[0]]
		twice = twice && who[0] != "" && (who[1] == "" || l.identity(earlier)[1] == "")
		// A family may share an address, but hardly a first name too.
		if other, shared := byAddress[who[1]]; shared && who[1] != "" && nearlySame(firstWord(l.key(other)), firstWord(who[0])) {
			earlier, twice = other, true
		}
		if twice {
			l.DoubtRow(row, "%.40q in row %d may be the same person as %.40q in row %d.", l.name(row), row.Number, l.name(earlier), earlier.Number)
		}
		byName[who[0]], byAddress[who[1]] = row, row
	}
}

// nearlySame reports whether one word begins the other, or they differ by a slip of the fingers.
func nearlySame(a, b string) bool {
	surplus, differing := map[rune]int{}, 0
	for _, letter := range a {
		surplus[letter]++
	}
	for _, letter := range b {
		surplus[letter]--
	}
	for _, n := range surplus {
		differing += max(n, -n)
	}
	return differing <= 2 || strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

func firstWord(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return sheet.Fold(first)
}

// timeline tells which of two rows was written first.
type timeline struct {
	// column has the times, or is -1.
	column int
	// orders has each way to read them that suits the whole column, as the places of the year, month and day.
	orders [][3]int
}

func (l *list) timeline() timeline {
	columns := l.Free(sheet.Moment)
	// A date with no time may be a birthday.
	i := slices.IndexFunc(columns, func(column int) bool {
		return strings.Contains(l.Values(column).First[0].Text, ":") || sheet.HasWord(l.Heading(column), "timestamp", "submitted", "created", "order")
	})
	if i < 0 {
		return timeline{column: -1}
	}
	t := timeline{column: columns[i], orders: [][3]int{{0, 1, 2}, {2, 0, 1}, {2, 1, 0}}}
	for _, cell := range l.Values(t.column).First {
		figures := figuresOf(cell)
		t.orders = slices.DeleteFunc(t.orders, func(order [3]int) bool {
			return figures == nil || figures[order[1]] > 12 || figures[order[2]] > 31 || order[0] == 0 && figures[0] < 100
		})
	}
	return t
}

var stamp = regexp.MustCompile(`(?i)^(\d+)[/.-](\d+)[/.-](\d+)(?:[ T,]+(\d+):(\d+)(?::(\d+))?\s*([ap]m)?)?`)

// figuresOf returns a time's date as it is written, and then its hour, minute and second.
func figuresOf(cell sheet.Cell) []int {
	if d := cell.Date; d != nil {
		return []int{d.Year(), int(d.Month()), d.Day(), d.Hour(), d.Minute(), d.Second()}
	}
	parts := stamp.FindStringSubmatch(cell.Text)
	if parts == nil {
		return nil
	}
	figures := make([]int, 6)
	for i := range figures {
		figures[i], _ = strconv.Atoi(parts[i+1]) // What is absent is 0.
	}
	switch strings.ToLower(parts[7]) {
	case "am":
		figures[3] %= 12
	case "pm":
		figures[3] = figures[3]%12 + 12
	}
	return figures
}

// before goes by the rows' times where every way of reading them agrees, and otherwise by their places.
func (t timeline) before(a, b sheet.Row) bool {
	first, second := figuresOf(a.Cell(t.column)), figuresOf(b.Cell(t.column))
	sum := 0
	for _, o := range t.orders {
		if first != nil && second != nil {
			key := func(f []int) []int { return append([]int{f[o[0]], f[o[1]], f[o[2]]}, f[3:]...) }
			sum += slices.Compare(key(first), key(second))
		}
	}
	if sum != 0 && max(sum, -sum) == len(t.orders) {
		return sum < 0
	}
	return a.Number < b.Number
}

package playerfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// siftRows leaves out the rows that are not players, and doubts those that may not be.
func (l *list) siftRows() {
	l.leaveOutLabels()
	l.siftOrders()
	withdrawn, unsure := l.siftStatuses()
	l.mergeRepeats(withdrawn)
	for _, row := range l.Rows {
		if why := cmp.Or(l.oddName(row), unsure[row.Number]); why != "" {
			l.DoubtRow(row, "%.40q in row %d may not be playing: %s.", l.name(row), row.Number, why)
		}
	}
}

// oddName says why a row's name may not be a player's, if it may not.
func (l *list) oddName(row sheet.Row) string {
	name, column := l.name(row), l.nameColumn(row)
	switch address, _ := l.address(row); {
	case remark.MatchString(name), sheet.HasWord(name, goneWords...):
		return "it reads like a remark"
	case address == "" && sheet.MayBeNobody(name):
		return "it may stand for a bye"
	case orderNumber.MatchString(name) && l.Values(column).Mostly(sheet.Words):
		return "it is a number among names"
	}
	return ""
}

var (
	orderNumber = regexp.MustCompile(`^[#+]?\d[\d ()-]{3,}$`)
	// placeholder stands in a list to even out the numbers, or to hold a place.
	placeholder = regexp.MustCompile(`^(?:tb[acd]|vacant|empty|(?:empty|open|free)(?:slot|spot|place))\d*$`)
	// subheading is what survey programs put in a further row of headings.
	subheading = regexp.MustCompile(`^(?:Open-Ended Response$|\{"ImportId")`)
	summary    = regexp.MustCompile(`(?i)^(?:(?:sub|grand )?totals?(?: players| entries| paid| signed up)?\W*(?:\d+(?: \pL+)?)?|\d+ (?:players|entries|people)(?: in (?:all|total))?)$`)
	// remark is a line such as "Exported on 2031-01-02", or what a ticket seller writes for a name that it was not given.
	remark   = regexp.MustCompile(`\pL.* \d{1,4}[/.-]\d\d?[/.-]\d{2,4}\b|^(?i:info requested)`)
	reserves = regexp.MustCompile(`^(?:wait(?:ing)?list|reserves|reservelist|standby|cancelled|canceled|cancellations|refunded|withdrawn|droppedout)$`)
)

// leaveOutLabels leaves out byes and totals, and doubts everyone under a label such as Waiting list.
func (l *list) leaveOutLabels() {
	var label sheet.Row
	l.LeaveOut(func(row sheet.Row) string {
		first := row.Cells[slices.IndexFunc(row.Cells, func(cell sheet.Cell) bool { return cell.Text != "" })].Text
		name := l.name(row)
		switch address, _ := l.address(row); {
		case strings.Contains(address, "@"):
		case sheet.IsNobody(name), placeholder.MatchString(sheet.Fold(name)), name != "" && strings.Trim(name, "-–—_= ") == "":
			return "Not a player"
		case subheading.MatchString(name), l.pasted && strings.HasSuffix(name, ":") && !reserves.MatchString(sheet.Fold(name)):
			return "A heading"
		case summary.MatchString(name), summary.MatchString(first):
			return "A total"
		case reserves.MatchString(sheet.Fold(first)) && first == row.Cells[len(row.Cells)-1].Text && (name == "" || name == first):
			if label.Number == 0 {
				label = row
			}
			return "A heading"
		}
		return ""
	})
	for _, row := range l.Rows {
		if label.Number > 0 && row.Number > label.Number {
			l.DoubtRow(row, "%.40q in row %d may not be playing: it is below %.40q.", l.name(row), row.Number, label.Cells[len(label.Cells)-1].Text)
		}
	}
}

// siftOrders leaves one row of each order, and leaves out whoever bought only other things than the entry.
func (l *list) siftOrders() {
	bought, further := map[string][]string{}, map[int]int{}
	var order sheet.Row
	numbers := l.orderColumn()
	for _, row := range l.Rows {
		number := row.Cell(numbers)
		if l.name(row) == "" && number.Text == order.Cell(numbers).Text && number.Kind()&(sheet.Code|sheet.Figure) != 0 {
			further[row.Number] = order.Number
		} else {
			order = row
		}
		if l.Has(product) {
			bought[l.buyer(order)] = append(bought[l.buyer(order)], l.Text(row, product))
		}
	}
	isEntry, entry := l.entry()
	l.LeaveOut(func(row sheet.Row) string {
		if first := further[row.Number]; first > 0 {
			return fmt.Sprintf("More of the order in row %d", first)
		}
		return ""
	})
	if entry == "" {
		return
	}
	before := len(l.Rows)
	entered := map[string]bool{}
	for who, items := range bought {
		entered[who] = slices.ContainsFunc(items, isEntry)
	}
	l.LeaveOut(func(row sheet.Row) string {
		if entered[l.buyer(row)] {
			return ""
		}
		return fmt.Sprintf("Bought %.40q", l.Text(row, product))
	})
	if len(l.Rows) < before {
		l.DoubtColumn(l.Column(product), "Not everyone bought %.40q, going by %s. Those who did not are left out, unless that column is ignored.", entry, l.Describe(l.Column(product)))
	}
}

// orderColumn returns the column that numbers the orders, which is the first unless a heading says otherwise.
func (l *list) orderColumn() int {
	for _, column := range l.Free(sheet.Code | sheet.Figure) {
		if slices.Contains([]string{"name", "order", "orderid", "ordernumber", "orderno", "receiptnumber", "transactionid"}, sheet.Fold(l.Heading(column))) {
			return column
		}
	}
	return 0
}

// buyer is alike for the rows of one person.
func (l *list) buyer(row sheet.Row) string {
	if key := l.key(row); key != "" {
		return key
	}
	return fmt.Sprint("\n", row.Number)
}

// entry tells which products are a place in the league, and returns one of them. With none, everyone is a player.
func (l *list) entry() (is func(string) bool, example string) {
	if !l.Has(product) {
		return nil, ""
	}
	counts := map[string]int{"": 0}
	for _, row := range l.Rows {
		if item := l.Text(row, product); item != "" {
			counts[item]++
		}
	}
	commonest := func(among func(string) bool) (best string) {
		for _, row := range l.Rows {
			if item := l.Text(row, product); counts[item] > counts[best] && among(item) {
				best = item
			}
		}
		return best
	}
	example = commonest(func(item string) bool {
		return sheet.HasWord(item, "league", "entry", "ticket", "tournament", "registration", "admission", "season")
	})
	if example == "" && (l.nearness == buyer || l.Chosen(l.Column(product))) {
		example = commonest(func(string) bool { return true })
	}
	// A till may list a whole basket in one cell, and a shop adds a variant after a dash.
	stem, _, _ := strings.Cut(example, " - ")
	return func(item string) bool { return strings.Contains(item, stem) }, example
}

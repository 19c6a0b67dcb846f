package playerfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

var (
	// goneStatuses are whole values which say that someone is not coming, folded.
	goneStatuses = strings.Fields("refunded refund paymentrefund fullyrefunded orderrefunded cancelled canceled ordercancelled ordercanceled wccancelled wcrefunded void voided " +
		"notattending notgoing notcoming notplaying cantgo declined withdrawn withdrew deleted transferred abandoned " +
		"storniert erstattet abgesagt annulé annulée remboursé cancelado reembolsado geannuleerd annullato")
	// goneWords make that likely wherever they stand in a short value.
	goneWords = []string{
		"refunded", "cancelled", "canceled", "withdrawn", "withdrew", "dropped out", "pulled out", "not attending", "not playing", "not coming",
		"waitlist", "waitlisted", "wait list", "waiting list", "chargeback", "spectator", "spectators",
	}
	// unsureStatuses are whole values which leave it open, folded.
	unsureStatuses = strings.Fields("expired failed rejected denied reversed dropped reserve standby maybe interested invited tentative")
)

// attending is a folded heading that asks whether someone takes part in the league itself, and not in its party or its doubles.
var attending = regexp.MustCompile(`^(?:are|will|can|you|be|still|i|am)*(?:attend(?:ing)?|going|coming|rsvp|play(?:ing)?|participate|participating|tak(?:e|ing)part|join(?:ing)?)(?:in|the|this|us|season|league|event|year)*$`)

// verdict is what a cell says of whether its row's player is coming.
type verdict int

const (
	silent verdict = iota
	unsure
	gone
)

// statusColumn judges the cells of one column.
type statusColumn struct {
	// cancels marks a heading such as Cancelled at, asks one such as Attending?, and states one such as Order status.
	cancels, asks, states bool
	// seen has the first values that were judged. A column of statuses has few.
	seen map[string]verdict
}

func (l *list) statusColumn(column int) statusColumn {
	const shortHeading = 3
	heading := l.Heading(column)
	return statusColumn{
		seen: map[string]verdict{},
		cancels: len(strings.Fields(heading)) <= shortHeading && !sheet.HasWord(heading, "policy", "terms") &&
			sheet.HasWord(heading, "refunded", "refund", "refunds", "cancelled", "canceled", "withdrawn", "dropped"),
		asks:   l.Chosen(column) || attending.MatchString(sheet.Fold(heading)),
		states: l.Chosen(column) || sheet.HasWord(heading, "status", "state", "rsvp", "response"),
	}
}

func (c statusColumn) recall(cell sheet.Cell) verdict {
	const most = 100
	found, known := c.seen[cell.Text]
	if !known {
		if found = c.judge(cell); len(c.seen) < most {
			c.seen[cell.Text] = found
		}
	}
	return found
}

func (c statusColumn) judge(cell sheet.Cell) verdict {
	const longest = 60
	if cell.Text == "" || len(cell.Text) > longest {
		return silent
	}
	folded := sheet.Fold(cell.Text)
	switch {
	case slices.Contains(goneStatuses, folded) && (c.states || folded != "declined" && folded != "void" && folded != "transferred"):
		return gone
	case c.cancels && (cell.Kind() == sheet.Moment || slices.Contains([]string{"yes", "y", "true", "x"}, folded)):
		return gone
	case c.cancels && strings.ContainsAny(folded, "123456789"), c.states && slices.Contains(unsureStatuses, folded):
		return unsure
	case c.asks && slices.Contains([]string{"no", "n", "false"}, folded), sheet.HasWord(cell.Text, goneWords...):
		return unsure
	case strings.Count(cell.Text, " ") == 1 && sheet.HasWord(cell.Text, "refund") && !sheet.HasWord(cell.Text, "no"):
		return unsure
	}
	return silent
}

// siftStatuses leaves out refunds and cancellations, in whichever column they are marked.
// It returns those rows, and by number why others may be such.
func (l *list) siftStatuses() (withdrawn []sheet.Row, doubts map[int]string) {
	reasons, doubts := map[int]string{}, map[int]string{}
	columns := l.Free(0)
	if l.Has(status) {
		columns = []int{l.Column(status)}
	}
	for _, column := range columns {
		c := l.statusColumn(column)
		for _, row := range l.Rows {
			cell := row.Cell(column)
			found := c.recall(cell)
			if found != silent && !l.Has(status) {
				l.Assign(status, column)
			}
			switch {
			case found == gone && reasons[row.Number] == "" && c.cancels:
				reasons[row.Number] = l.Heading(column)
			case found == gone && reasons[row.Number] == "":
				reasons[row.Number] = cell.Text
			case found == unsure:
				doubts[row.Number] = fmt.Sprintf("%s has %q", l.Describe(column), cell.Text)
			}
		}
	}
	l.LeaveOut(func(row sheet.Row) string {
		if reasons[row.Number] != "" && !l.Kept(row) {
			withdrawn = append(withdrawn, row)
		}
		return reasons[row.Number]
	})
	return withdrawn, doubts
}

package playerfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// guessOthers finds the columns besides the names.
func (l *list) guessOthers() {
	l.guessEmail()
	if !l.Has(faction) {
		l.guessFaction()
	}
	for _, column := range l.Free(sheet.Words) {
		heading := l.Heading(column)
		bought := sheet.HasWord(heading, "item", "items", "lineitem", "product", "products") || l.nearness == buyer && sheet.HasWord(heading, "description")
		if bought && !l.Has(product) && !sheet.HasWord(heading, "status", "sku", "type", "id", "variation", "options", "modifiers") {
			l.Assign(product, column)
		}
	}
}

// guessEmail goes by the values, since forms put addresses under Username, and "anonymous" under Email.
func (l *list) guessEmail() {
	if l.Chosen(l.Column(email)) {
		return
	}
	known := l.Candidates(email)
	rank := func(column int) nearness {
		if slices.Contains(known, column) {
			return own
		}
		return whose(l.Heading(column))
	}
	found := slices.DeleteFunc(slices.Concat(known, l.Free(sheet.Address)), func(column int) bool {
		return l.Values(column).Count(sheet.Address) == 0 || rank(column) == unrelated
	})
	// One address in every row is the shop's, if another column has one for each.
	shops := func(column int) bool {
		return len(l.Rows) > 1 && len(l.Values(column).Distinct()) == 1 && l.Values(column).Filled == len(l.Rows)
	}
	if slices.ContainsFunc(found, func(column int) bool { return len(l.Values(column).Distinct()) > 1 }) {
		found = slices.DeleteFunc(found, func(column int) bool { return shops(column) && !slices.Contains(known, column) })
	}
	if len(found) == 0 {
		return
	}
	slices.SortStableFunc(found, func(a, b int) int { return cmp.Compare(rank(b), rank(a)) })
	best := found[0]
	if len(known) == 0 || best != known[0] {
		l.Assign(email, best)
	}
	for _, other := range found[1:] {
		differs := func(row sheet.Row) bool {
			return row.Cell(other).Kind() == sheet.Address && !strings.EqualFold(row.Cell(other).Text, row.Cell(best).Text)
		}
		switch {
		case sheet.Fold(l.Heading(other)) == "username":
			l.signedIn = other
		case rank(other) == rank(best) && !slices.Contains(known, best) && slices.ContainsFunc(l.Rows, differs):
			l.DoubtBetween(best, other, email, "Either %s or %s could have the players' own addresses.", l.Describe(best), l.Describe(other))
		}
	}
}

func (l *list) guessFaction() {
	const longest = 60
	for _, column := range l.Free(sheet.Words) {
		values, heading := l.Values(column), l.Heading(column)
		if slices.ContainsFunc(values.First, func(cell sheet.Cell) bool { return len(cell.Text) > longest || strings.Contains(cell.Text, "\n") }) {
			continue
		}
		if l.Header.Number == 0 {
			l.takeUnheaded(column)
			return
		}
		if sheet.HasWord(heading, "faction", "factions", "army", "bloc", "fraktion", "armee", "armée", "facción", "ejército", "frakcja", "armia") &&
			!sheet.HasWord(heading, "list", "size", "points", "painted", "name", "borrow", "second", "backup", "previous", "last", "against") {
			l.Assign(faction, column)
			return
		}
	}
}

// takeUnheaded takes the words beside a name for its faction, and asks where they could as well be the rest of the name.
func (l *list) takeUnheaded(column int) {
	l.Assign(faction, column)
	values := l.Values(column)
	oneWord := l.mostly(l.Column(wholeName), func(_ sheet.Row, text string) bool { return !strings.Contains(text, " ") })
	if !l.pasted || oneWord && values.Filled == len(l.Rows) && len(values.Distinct()) == len(values.First) {
		l.DoubtColumn(column, "The values in %s, such as %.40q, could be factions, or part of the names.", l.Describe(column), values.First[0].Text)
	}
}

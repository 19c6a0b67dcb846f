package playerfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/muster/muster/internal/files/sheet"
)

var nameRoles = []string{wholeName, firstName, lastName}

// candidate is a column that could hold the names, or a part of them.
type candidate struct {
	column   int
	role     string
	nearness nearness
	// known marks a heading that is one of the role's own.
	known bool
}

// guessNames finds the names: by the headings whose values could be names, and failing those by the values alone.
func (l *list) guessNames() {
	headed := l.Column(wholeName)
	all := l.candidates()
	for _, role := range nameRoles {
		l.Unassign(role)
	}
	if slices.ContainsFunc(nameRoles, l.Has) {
		l.completeChosenNames(all)
		return
	}
	if len(all) == 0 {
		l.askForNames(headed)
		return
	}
	best := all[0]
	l.nearness = best.nearness
	for _, c := range all {
		if c.nearness == best.nearness && !l.Has(c.role) {
			l.Assign(c.role, c.column)
		}
	}
	l.pairParts()
	l.doubtNames(best, all)
}

// candidates returns the columns that could hold names, the likeliest first.
func (l *list) candidates() (all []candidate) {
	seen := map[int]bool{}
	add := func(c candidate) {
		// With nothing below the headings there is nothing to contradict them.
		if !seen[c.column] && !l.Chosen(c.column) && c.nearness != unrelated && (len(l.Rows) == 0 || l.Values(c.column).Mostly(sheet.Words)) {
			all = append(all, c)
		}
		seen[c.column] = true
	}
	for _, role := range nameRoles {
		for _, column := range l.Candidates(role) {
			add(candidate{column, role, knownNearness(l.Heading(column)), true})
		}
	}
	for _, column := range l.Free(sheet.Words) {
		if role := namePart(l.Heading(column)); role != "" {
			add(candidate{column: column, role: role, nearness: whose(l.Heading(column))})
		} else if whose(l.Heading(column)) != unrelated {
			add(candidate{column: column, role: wholeName, nearness: unsaid})
		}
	}
	// One value in row after row is a product or an event, if another column has a name for each.
	if slices.ContainsFunc(all, func(c candidate) bool { return c.role == wholeName && c.nearness >= buyer && !l.repetitive(c.column) }) {
		all = slices.DeleteFunc(all, func(c candidate) bool { return c.role == wholeName && l.repetitive(c.column) })
	}
	if handles, found := l.handles(all); found {
		return []candidate{handles}
	}
	scores := map[int]int{}
	for _, c := range all {
		if c.nearness < buyer && l.Header.Number > 0 {
			scores[c.column] = l.likeness(c.column)
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int {
		return cmp.Or(int(b.nearness-a.nearness), scores[b.column]-scores[a.column])
	})
	return all
}

// handles takes values such as R2D2 or P001 under a heading for names, where nothing suggests that they number orders.
func (l *list) handles(others []candidate) (candidate, bool) {
	column := l.Column(wholeName)
	found := column >= 0 && !l.Chosen(column) &&
		l.mostly(column, func(_ sheet.Row, text string) bool { return handle.MatchString(text) && !sale.MatchString(text) }) &&
		!slices.ContainsFunc(others, func(c candidate) bool { return c.nearness >= buyer || l.likeness(c.column) == convincing }) &&
		!slices.ContainsFunc(l.Header.Cells, func(cell sheet.Cell) bool {
			return sheet.HasWord(cell.Text, "order", "lineitem", "item", "financial", "subtotal")
		})
	return candidate{column, wholeName, own, true}, found
}

var (
	handle = regexp.MustCompile(`^\pL[\pL\pN_ -]*$`)
	sale   = regexp.MustCompile(`^(?i:order|inv|receipt|ticket|booking|sale|ref)`)
)

// knownNearness puts a heading such as Username or Name (billing) behind a plain one.
func knownNearness(heading string) nearness {
	if sheet.Fold(heading) == "username" || sheet.HasWord(heading, buyerWords...) {
		return buyer
	}
	return own
}

func (l *list) repetitive(column int) bool {
	values := l.Values(column)
	return 2*len(values.Distinct()) <= len(values.First)
}

// likeness scores how much a column's values are like people's names, from 0 to convincing.
func (l *list) likeness(column int) (score int) {
	if !l.repetitive(column) {
		score++
	}
	if l.mostly(column, func(_ sheet.Row, text string) bool { return fullName.MatchString(text) }) {
		score++
	}
	if l.mostly(column, inAnAddress) {
		score++
	}
	return score
}

const convincing, judgedRows = 3, 50

var fullName = regexp.MustCompile(`^\p{Lu}[\pL\pM'’.-]*,?(?: [\pL\pM'’.-]+){0,3} \p{Lu}[\pL\pM'’.-]*$`)

// mostly reports whether something holds for more than half of a column's first values.
func (l *list) mostly(column int, holds func(row sheet.Row, text string) bool) bool {
	balance := 0
	for _, row := range l.Rows[:min(len(l.Rows), judgedRows)] {
		switch text := row.Cell(column).Text; {
		case text == "":
		case holds(row, text):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// inAnAddress reports whether one of a row's email addresses is made from a word of a name, as most are.
func inAnAddress(row sheet.Row, name string) bool {
	const longest, mostAddresses = 100, 3
	words, tried := strings.Fields(name[:min(len(name), longest)]), 0
	for _, cell := range row.Cells {
		local, _, found := strings.Cut(cell.Text[:min(len(cell.Text), longest)], "@")
		if !found {
			continue
		}
		if slices.ContainsFunc(words, func(word string) bool {
			word = sheet.Fold(norm.NFD.String(word))
			return len(word) > 1 && strings.Contains(sheet.Fold(local), word)
		}) {
			return true
		}
		if tried++; tried == mostAddresses {
			break
		}
	}
	return false
}

// completeChosenNames guesses only the other part of a name of which one part was chosen.
func (l *list) completeChosenNames(all []candidate) {
	l.nearness = own
	if whose(l.Heading(l.Column(wholeName))) == buyer {
		l.nearness = buyer
	}
	if l.Has(wholeName) || l.Has(firstName) && l.Has(lastName) {
		return
	}
	missing, chosen := firstName, l.Column(lastName)
	if l.Has(firstName) {
		missing, chosen = lastName, l.Column(firstName)
	}
	for _, role := range []string{missing, wholeName} {
		fitting := slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return c.role != role || c.nearness < buyer && l.Header.Number > 0 })
		if len(fitting) > 0 {
			// Where a sheet has two names in parts, those of one stand together, the first name first.
			distance := func(c candidate) int {
				if (c.column > chosen) == (missing == lastName) {
					return max(c.column-chosen, chosen-c.column)
				}
				return 1 + max(c.column-chosen, chosen-c.column)
			}
			l.Assign(role, slices.MinFunc(fitting, func(a, b candidate) int { return distance(a) - distance(b) }).column)
			l.pairParts()
			return
		}
	}
}

// pairParts takes a column headed Name, beside one for just one part of a name, to hold the other.
func (l *list) pairParts() {
	whole := l.Column(wholeName)
	if whole < 0 || l.Has(firstName) == l.Has(lastName) {
		return
	}
	part, other := lastName, firstName
	if l.Has(firstName) {
		part, other = firstName, lastName
	}
	includesPart := l.mostly(whole, func(row sheet.Row, text string) bool {
		return l.Text(row, part) != "" && strings.Contains(" "+sheet.NameKey(text)+" ", " "+sheet.NameKey(l.Text(row, part))+" ")
	})
	if !includesPart && (l.Chosen(l.Column(part)) || sheet.HasWord(l.Heading(whole), nameWords...) && whose(l.Heading(whole)) >= buyer) {
		l.Assign(other, whole)
	}
}

// askForNames is for a sheet in which no column has anything like names.
func (l *list) askForNames(headed int) {
	if headed < 0 && l.pasted {
		headed = 0
	}
	switch {
	case headed < 0 || !l.Assign(wholeName, headed):
		l.Missing(wholeName, "No column has the players' names, as far as Muster can tell.")
	case l.Values(headed).Filled > 0 && !l.Values(headed).Mostly(sheet.Address|sheet.Moment) && !l.pasted:
		// Addresses and dates are refused cell by cell, and no answer could make them names.
		values := l.Values(headed).First
		odd := values[max(0, slices.IndexFunc(values, func(cell sheet.Cell) bool { return cell.Kind() != sheet.Words }))]
		l.DoubtAgainst(headed, "The values in %s, such as %.40q, do not look like names.", l.Describe(headed), odd.Text)
	}
}

func (l *list) doubtNames(best candidate, all []candidate) {
	if l.pasted && l.Header.Number == 0 {
		return
	}
	if best.nearness < buyer && (best.role != wholeName || l.likeness(best.column) < convincing) {
		l.DoubtColumn(best.column, "No heading says which column has the players' names. The likeliest is %s, with %.40q.", l.Describe(best.column), l.Values(best.column).First[0].Text)
		return
	}
	for _, rival := range all {
		if l.Role(rival.column) != "" || !l.isRival(best, rival) {
			continue
		}
		differs := func(row sheet.Row) bool {
			text := row.Cell(rival.column).Text
			return text != "" && !strings.Contains(l.key(row), sheet.NameKey(text))
		}
		if i := slices.IndexFunc(l.Rows, differs); i >= 0 {
			l.DoubtBetween(best.column, rival.column, rival.role, "Either %s or %s could have the players' names. In row %d they give %.40q and %.40q.",
				l.Describe(best.column), l.Describe(rival.column), l.Rows[i].Number, l.name(l.Rows[i]), l.Rows[i].Cell(rival.column).Text)
			return
		}
	}
}

// isRival reports whether a column that is not read has as good a claim to the names as the one that is.
func (l *list) isRival(best, rival candidate) bool {
	switch {
	case rival.known && best.known:
		return sheet.Fold(l.Heading(rival.column)) == sheet.Fold(l.Heading(best.column)) ||
			rival.role == wholeName && rival.nearness == own && l.likeness(rival.column) == convincing && !l.mostly(best.column, inAnAddress) && l.likeness(best.column) > 1
	case rival.nearness == buyer && best.nearness == own:
		return !sheet.HasWord(l.Heading(best.column), playerWords...) && l.Has(wholeName) && l.likeness(rival.column) == convincing && l.likeness(best.column) <= 1
	case best.known && best.nearness == own:
		return rival.nearness == own && (sheet.HasWord(l.Heading(rival.column), playerWords...) || sheet.HasWord(l.Heading(rival.column), "your"))
	case rival.nearness == unclear && best.nearness == buyer:
		return sheet.HasWord(l.Heading(rival.column), playerWords...)
	}
	return rival.nearness == best.nearness && (rival.nearness >= buyer || l.likeness(rival.column) == convincing)
}

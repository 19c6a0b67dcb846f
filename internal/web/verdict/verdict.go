// Package verdict draws what the rules engine made of a whole battle log.
package verdict

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// mostCauses is how many a headline names.
const mostCauses = 2

// headline says in a sentence why a log is only partly checked.
func headline(v *battle.Verification) string {
	var causes []string
	seen := map[string]bool{}
	add := func(cause string) {
		if !seen[cause] {
			seen[cause], causes = true, append(causes, cause)
		}
	}
	for _, gap := range v.Unchecked {
		// A verdict that was stored before causes were given has only its sentences.
		if gap.Cause == "" {
			add(strings.TrimSuffix(gap.Message, "."))
		} else {
			add(gap.Cause)
		}
	}
	for _, warning := range v.Findings {
		add("a warning on the rule " + warning.Rule)
	}
	if more := len(causes) - mostCauses; more > 0 {
		causes = append(causes[:mostCauses], "and "+strconv.Itoa(more)+" more")
	}
	sentence := strings.Join(causes, "; ") + "."
	first, size := utf8.DecodeRuneInString(sentence)
	return string(unicode.ToUpper(first)) + sentence[size:]
}

// A reporter's own cards can have any number of names, so both the search and the links are bounded.
const (
	mostToSearch  = 200
	mostToExplain = 6
)

// toExplain leads a store's staff to explain each unknown skill or trait that a verdict names.
func toExplain(log *battle.Log, v *battle.Verification, l view.League) (links []ui.Link) {
	if log == nil || !l.Viewer.Staff || l.Viewer.Volunteer {
		return nil
	}
	var said strings.Builder
	for _, gap := range v.Unchecked {
		said.WriteString(gap.Cause + gap.Message)
	}
	var names []string
	for _, side := range log.Sides {
		unknown, _ := rules.UnknownAbilities(log.Ruleset, side.Units) // a stored log's ruleset is known
		names = append(names, unknown...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, name := range names[:min(len(names), mostToSearch)] {
		if len(links) < mostToExplain && strings.Contains(said.String(), strconv.Quote(name)) {
			links = append(links, ui.Link{Label: "Explain “" + form.Spoken([]string{name}) + "”", URL: paths.Explain(l.Store, log.Ruleset, name)})
		}
	}
	return links
}

// Package logtext puts a battle log into words, with each finding beside its event.
// The tracker's WebAssembly module holds it, so it imports only the rules and templ.
package logtext

import (
	"strings"

	"github.com/muster/muster/rules/battle"
)

// Moment is one event of a log in words, with what the rules engine said of it.
type Moment struct {
	Event *battle.Event
	// Clauses are what happened, and then the details.
	Clauses []string
	// Parties is how an attack's first clause begins: who attacked whom.
	Parties   string
	findings  []battle.Finding
	unchecked []battle.Unchecked
}

// Text returns the moment as a sentence, followed by the players' own words.
func (m Moment) Text() string {
	if len(m.Clauses) == 0 {
		return m.Event.Text
	}
	return strings.TrimSpace(strings.Join(m.Clauses, ", ") + ". " + m.Event.Text)
}

// Remarked reports whether the rules engine had anything to say.
func (m Moment) Remarked() bool { return len(m.findings)+len(m.unchecked) > 0 }

// Found reports whether the rules engine found a rule broken, or warned of one.
func (m Moment) Found() bool { return len(m.findings) > 0 }

// Log returns a log's events, and apart from them what was said of the game as a whole.
// names has each side's player, by id.
func Log(log *battle.Log, verification *battle.Verification, names map[string]string) (events []Moment, whole Moment) {
	teller := newTeller(log, names)
	events = make([]Moment, len(log.Events))
	for i := range log.Events {
		events[i] = Moment{Event: &log.Events[i], Clauses: teller.tell(&log.Events[i])}
		if log.Events[i].Type == battle.EventAttack {
			events[i].Parties = teller.parties(&log.Events[i])
		}
		teller.follow(&log.Events[i])
	}
	about := func(event *int) *Moment {
		if event == nil || *event >= len(events) {
			return &whole
		}
		return &events[*event]
	}
	for _, finding := range verification.Findings {
		at := about(finding.Event)
		at.findings = append(at.findings, finding)
	}
	for _, gap := range verification.Unchecked {
		at := about(gap.Event)
		at.unchecked = append(at.unchecked, gap)
	}
	return events, whole
}

// mostFindings is how many are shown of a log that is too long to retell.
const mostFindings = 20

// Gravest returns the first findings of a verification, with errors before warnings.
func Gravest(verification *battle.Verification) (about Moment) {
	for _, severity := range []battle.Severity{battle.SeverityError, battle.SeverityWarning} {
		for _, finding := range verification.Findings {
			if finding.Severity == severity && len(about.findings) < mostFindings {
				about.findings = append(about.findings, finding)
			}
		}
	}
	return about
}

// Package notation reads and writes a battle log as plain text, one line to a
// card, a weapon or an event.
//
// A line is a head, such as "rifles attacks guards", and then clauses. A clause
// is a field's JSON name and its value, or a short form of that, such as "x4".
// Clauses are found by reflection, so a new field of the log can be written as
// soon as it exists, and the two formats cannot drift apart.
package notation

import (
	"reflect"
	"strings"
)

// Place is a position in the text. Both figures count from 1.
type Place struct{ Line, Column int }

// Fault is something wrong with the text.
type Fault struct {
	Place
	Message string
}

// Places is where each value stands, by paths such as "events[2].unit".
type Places map[string]Place

// Find gives the place of the value at path, or of its nearest ancestor.
func (p Places) Find(path string) (Place, bool) {
	for path != "" {
		if place, ok := p[path]; ok {
			return place, true
		}
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	return Place{}, false
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// Read fills log from text, leaving names as they were typed. If places is not
// nil, it is filled too. Required fields with the waived names may be absent.
func Read[Log any](text string, log *Log, places Places, waived ...string) *Fault {
	r := &reader{places: places, waived: waived, phrases: map[string]bool{}, parts: map[string]*record{}}
	r.log = r.open(reflect.ValueOf(log).Elem(), "", nil)
	for line := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		r.line++
		if r.statement(line); r.fault != nil {
			break
		}
	}
	return r.fault
}

// Write gives text from which [Read] makes the same log.
func Write[Log any](log *Log) string {
	var w writer
	w.log(reflect.ValueOf(log).Elem())
	return w.String()
}

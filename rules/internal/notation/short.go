package notation

import (
	"reflect"
	"regexp"
	"strings"
)

// shortForm is a clause that needs no field name.
type shortForm struct {
	field  string
	starts func(*reader, *record) bool
	read   func(*reader, *record, *field)
}

func shortForms() [14]shortForm {
	return [...]shortForm{
		{"roll", func(r *reader, _ *record) bool { return r.atRoll(0) }, (*reader).fill},
		{"distance", func(r *reader, _ *record) bool { return r.peek(0).measured }, (*reader).fill},
		{"count", (*reader).atTimes, (*reader).times},
		{"models", (*reader).atTimes, (*reader).times},
		{"class", func(r *reader, _ *record) bool { return len(r.classes()) == 1 }, (*reader).class},
		{"vs", func(r *reader, _ *record) bool { return r.classes() != nil }, (*reader).cells},
		{"cover", (*reader).atCover, (*reader).cover},
		{"kind", func(r *reader, rec *record) bool { return r.is(0, "regroup") && isType(rec, "order") }, (*reader).fill},
		{"kind", (*reader).atTerrain, (*reader).fill},
		{"positions", (*reader).atPoints, (*reader).points},
		{"outline", (*reader).atPoints, (*reader).points},
		{"shots", func(r *reader, rec *record) bool { return r.is(0, ":") && isType(rec, "attack") }, (*reader).markThenValue},
		{"damage", func(r *reader, rec *record) bool { return r.is(0, "=") && rec.byName["type"] != nil }, (*reader).markThenValue},
		{"text", func(r *reader, _ *record) bool { return r.peek(0).kind == quoted }, (*reader).fill},
	}
}

func isType(rec *record, eventType string) bool {
	return rec.byName["type"] != nil && get(rec.value, "type").String() == eventType
}

func (r *reader) markThenValue(rec *record, f *field) {
	r.at++
	r.fill(rec, f)
	if f.name == "damage" {
		r.take(aliases[f.name]...)
	}
}

var terrainKinds = []string{"area", "ruin", "obstacle", "low"}

func (r *reader) atTerrain(rec *record) bool {
	return rec.byName["outline"] != nil && r.is(0, terrainKinds...)
}

func (r *reader) atPoints(*record) bool { return r.is(0, "(") || r.is(0, "at", "to") && r.is(1, "(") }

func (r *reader) points(rec *record, f *field) {
	r.take("at", "to")
	r.fill(rec, f)
}

var timesPattern = regexp.MustCompile(`^(?i:x\d+|\d+x)$`)

func (r *reader) atTimes(*record) bool {
	t := r.peek(0)
	return r.is(0, "x") && r.atNumber(1) || t.kind == word && strings.Contains(t.key, "x") && timesPattern.MatchString(t.text)
}

// times reads "x4", "x 4" or "4x".
func (r *reader) times(rec *record, f *field) {
	if !r.take("x") {
		r.tokens[r.at].text = strings.Trim(r.peek(0).text, "xX")
	}
	r.fill(rec, f)
}

func (r *reader) atCover(*record) bool {
	ahead := 0
	if r.is(0, "in") {
		ahead++
	}
	return r.is(ahead, "soft", "hard") || r.is(ahead, "no") && r.is(ahead+1, "cover")
}

// cover reads "soft", "in hard cover" or "no cover".
func (r *reader) cover(rec *record, f *field) {
	r.take("in")
	v := r.claim(rec, f.name)
	v.SetString(strings.Replace(r.next().key, "no", "none", 1))
	r.take("cover")
}

// shots reads weapon lines until something that belongs to the attack itself.
func (r *reader) shots(attack *record) {
	for !r.done() && (r.peek(0).kind == quoted || r.phrase() > 0 || !r.atClause(attack) || r.atRoll(0)) {
		shot := r.add(attack, "shots")
		shot.outer = attack
		if r.atRoll(0) {
			r.expected("the weapon's name before its roll")
		}
		if r.atTimes(shot) {
			r.times(shot, shot.byName["count"])
		}
		r.nameInto(shot, "weapon", "a weapon")
		if !r.restOfShot(shot) {
			return
		}
	}
}

// restOfShot reads a shot's clauses, and reports whether another shot may follow.
func (r *reader) restOfShot(shot *record) (parted bool) {
	for {
		f, read := r.match(shot)
		switch {
		case f != nil && (!parted || r.phrase() == 0 && !r.atTimes(shot)):
			read(r, shot, f)
			parted = false
		case r.take(",", ";", "and"):
			parted = true
		default:
			return parted
		}
	}
}

// isSet reports a value that says something. An empty list does not.
func isSet(v reflect.Value) bool {
	if kind := v.Kind(); kind == reflect.Slice || kind == reflect.Map {
		return v.Len() > 0
	}
	return !v.IsZero()
}

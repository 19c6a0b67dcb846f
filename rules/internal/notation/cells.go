package notation

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/rules/card"
)

var (
	classes     = card.Classes()
	spanPattern = regexp.MustCompile(`^([IVA])(\d)(?:-([IVA])?(\d))?$`)
	cellPattern = regexp.MustCompile(`^(-|(\d+|\*\*?)/(\d+|#|☠))$`)
)

// span is the classes that "I2", "I1-I4" or "V1-3" stands for, or nil.
func span(text string) []card.Class {
	if len(text) < 2 || text[1] < '0' || text[1] > '9' {
		return nil
	}
	m := spanPattern.FindStringSubmatch(strings.ToUpper(text))
	if m == nil {
		return nil
	}
	first := slices.Index(classes, card.Class(m[1]+m[2]))
	last := first
	if m[4] != "" {
		last = slices.Index(classes, card.Class((m[3] + m[1])[:1]+m[4]))
	}
	if first < 0 || last < first {
		return nil
	}
	return classes[first : last+1]
}

func (r *reader) classes() []card.Class {
	if r.peek(0).kind != word {
		return nil
	}
	return span(r.peek(0).text)
}

func (r *reader) class(rec *record, f *field) {
	class := r.classes()[0]
	r.claim(rec, f.name).SetString(string(class))
	r.at++
}

// cells reads classes and their cell. More cells go to the classes that follow,
// so that a card's row can be copied as it stands.
func (r *reader) cells(weapon *record, f *field) {
	vs, targets := r.claim(weapon, f.name), r.classes()
	r.at++
	r.take(":", "=")
	if !r.atCell() {
		r.expected(`a cell, such as 4/1, */1, 1/# or -`)
	}
	for r.atCell() {
		if targets == nil {
			r.fail("there is no class left for this cell")
			return
		}
		at := r.place()
		for _, class := range targets {
			r.note(weapon.pathTo("vs." + string(class)))
		}
		cell := r.next().text
		if r.take("/") {
			cell += "/" + r.next().text
		}
		for _, class := range targets {
			r.put(vs, string(class), reflect.ValueOf(card.Cell(cell)), at)
		}
		following := classes[slices.Index(classes, targets[len(targets)-1])+1:]
		if targets = nil; len(following) > 0 {
			targets = following[:1]
		}
	}
}

func (r *reader) atCell() bool {
	t := r.peek(0)
	return t.kind == word && (t.text == "-" || r.is(1, "/"))
}

// cellsText writes a weapon's cells, running equal neighbours together. It
// reports false if one needs the long form.
func cellsText(v reflect.Value) (string, bool) {
	vs, _ := reflect.TypeAssert[map[card.Class]card.Cell](v)
	for class, cell := range vs {
		if !class.Valid() || !cellPattern.MatchString(string(cell)) {
			return "", false
		}
	}
	var words []string
	for i := 0; i < len(classes); i++ {
		first, cell := classes[i], vs[classes[i]]
		for i+1 < len(classes) && classes[i+1].Kind() == first.Kind() && vs[classes[i+1]] == cell {
			i++
		}
		switch {
		case cell == "":
		case classes[i] == first:
			words = append(words, string(first), string(cell))
		default:
			words = append(words, string(first+"-"+classes[i]), string(cell))
		}
	}
	return strings.Join(words, " "), true
}

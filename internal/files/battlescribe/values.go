package battlescribe

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// unlimited is the maximum that is used where the catalogue states none.
const unlimited = -1

// number reads a value that arithmetic is safe with.
func number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return n, err == nil && math.Abs(n) <= 1e6
}

// names maps the id of a profile type, characteristic type or cost type to its name.
type names map[string]string

// pointsName is what game systems call their points: "pts", "Pts.", "Point(s)" or "Punkte".
var pointsName = regexp.MustCompile(`(?i)^\W*(?:p(?:oin|k|n)?t\(?s?|punkte?|punt(?:os|i|en))\W*$`)

// cost is what an element costs in points, apart from its parts, or nil.
func (n names) cost(e *element) *float64 {
	text := e.attr("points")
	for _, cost := range e.in("costs") {
		if pointsName.MatchString(n[cost.attr("costTypeId", "typeId")]) || pointsName.MatchString(cost.attr("name")) {
			text = cost.attr("value")
			break
		}
	}
	if points, ok := number(text); ok {
		return &points
	}
	return nil
}

func (n names) profile(e *element) Profile {
	profile := Profile{Name: e.attr("name"), Type: cmp.Or(e.attr("profileTypeName", "typeName"), n[e.attr("profileTypeId", "typeId")])}
	for _, c := range e.in("characteristics") {
		profile.Characteristics = append(profile.Characteristics, Characteristic{
			Name:  cmp.Or(c.attr("name"), n[c.attr("characteristicTypeId", "characteristicId", "typeId")]),
			Value: cmp.Or(c.attr("value"), c.text),
		})
	}
	return profile
}

// bound is the "min" or "max" that an element sets on its number within its parent.
func bound(e *element, kind string) (int, bool) {
	text := e.attr(kind + "Selections")
	for _, c := range e.in("constraints") {
		if c.attr("type") == kind && c.attr("field") == "selections" && cmp.Or(c.attr("scope"), "parent") == "parent" {
			text = c.attr("value")
			break
		}
	}
	n, ok := number(text)
	return int(n), ok && n >= 0
}

func (e *Entry) add(part Entry) {
	e.Parts = append(e.Parts, part)
	if part.Points != nil {
		e.Points = new(*part.Points + *cmp.Or(e.Points, new(0.0)))
	}
}

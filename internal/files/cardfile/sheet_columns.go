package cardfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/rules/card"
)

var roles = func() sheet.Roles {
	all := sheet.Roles{
		{Name: "unit", Label: "Unit", Headings: []string{"unit", "unit name", "card", "card name", "name"}, Cues: []string{"unit", "squad", "name", "weapon"}},
		{Name: "id", Label: "Unit's id", Headings: []string{"id", "unit id"}},
		{Name: "class", Label: "Armour class", Headings: []string{"class", "armour class", "armor class", "armour", "armor"}},
		{Name: "type", Label: "Type, such as vehicle", Headings: []string{"type", "unit type"}},
		{Name: "models", Label: "Models", Headings: []string{"models", "squad size", "size", "figures", "minis", "soldiers", "miniatures"}, Words: []string{"models", "figures", "miniatures"}},
		{Name: "health", Label: "Health", Headings: []string{"health", "damage track", "damage capacity", "wounds", "hp"}},
		{Name: "points", Label: "Points", Headings: []string{"points", "army points", "pts", "cost", "points cost", "ap"}},
		{Name: "move", Label: "Move", Headings: []string{"move", "movement", "mv"}},
		{Name: "march", Label: "March", Headings: []string{"march", "march move", "march movement", "marching"}},
		{Name: "hero", Label: "Hero or not", Headings: []string{"hero"}},
		{Name: "skills", Label: "Skills", Headings: []string{"skills", "skill", "abilities", "special abilities", "special rules"}},
		{Name: "faction", Label: "Faction", Headings: []string{"faction", "bloc", "army"}},
		{Name: "weapon", Label: "Weapon", Headings: []string{"weapon", "weapon name", "weapons"}},
		{Name: "count", Label: "How many of the weapon", Headings: []string{"count", "weapon count", "qty", "quantity", "number"}},
		{Name: "range", Label: "Range", Headings: []string{"range", "rng"}, Words: []string{"range"}},
		{Name: "ammo", Label: "Ammunition", Headings: []string{"ammo", "ammunition"}},
		{Name: "traits", Label: "Weapon's traits", Headings: []string{"traits", "trait", "weapon traits"}},
	}
	words := map[card.Kind][]string{card.Infantry: {"I", "S", "infantry", "inf", "soldier", "soldiers"}, card.Vehicle: {"V", "vehicle", "vehicles"}, card.Aircraft: {"A", "aircraft", "air"}}
	for _, class := range card.Classes() {
		role := sheet.Role{Name: string(class), Label: "Against " + string(class)}
		for _, word := range words[class.Kind()] {
			heading := fmt.Sprint(word, class.Level())
			role.Headings = append(role.Headings, heading, "vs "+heading)
		}
		all = append(all, role)
	}
	return all
}()

// guessColumns goes by the values where the headings have not found what every card needs.
func guessColumns(t *sheet.Table) {
	guessClass(t)
	if !t.Has("class") {
		return
	}
	if free := t.Free(sheet.Words); !t.Has("unit") && len(free) > 0 && t.Assign("unit", free[0]) && !sheet.HasWord(t.Heading(free[0]), "unit", "squad", "card") {
		t.DoubtColumn(free[0], "No heading says which column has the units' names. The likeliest is %s.", t.Describe(free[0]))
	}
	for _, column := range t.Free(0) {
		switch heading := t.Heading(column); {
		case !t.Has("points") && sheet.HasWord(heading, "points", "pts") && !sheet.HasWord(heading, "hit", "health", "victory", "total") && t.Values(column).Mostly(sheet.Figure):
			t.Assign("points", column)
		case !t.Has("weapon") && sheet.HasWord(heading, "weapon", "weapons") && t.Values(column).Mostly(sheet.Words):
			t.Assign("weapon", column)
		case mostly(t.Values(column), func(text string) bool { cell, _ := parseCell(text); return cell != "" }) && !hasAnyCells(t):
			t.DoubtColumn(column, "The values in %s look like dice and damage, but against which armour class?", t.Describe(column))
		}
	}
}

// guessClass finds values such as I2 and V4 under any heading. One headed Class may have Troops and Elite.
func guessClass(t *sheet.Table) {
	hasClasses := func(column int) bool {
		return mostly(t.Values(column), func(text string) bool { return parseClass(text).Valid() })
	}
	if t.Has("class") && (hasClasses(t.Column("class")) || t.Values(t.Column("class")).Mostly(sheet.Figure)) {
		return
	}
	columns := append(t.Free(0), t.Column("type"))
	if i := slices.IndexFunc(columns, hasClasses); i >= 0 {
		t.Assign("class", columns[i])
	}
}

func hasAnyCells(t *sheet.Table) bool {
	return slices.ContainsFunc(card.Classes(), func(class card.Class) bool { return t.Has(string(class)) })
}

// mostly reports whether more than half of a column's values, leaving out dashes, are of a sort.
func mostly(values sheet.Values, is func(string) bool) bool {
	balance := 0
	for _, cell := range values.First {
		switch {
		case strings.Trim(cell.Text, "-–—") == "":
		case is(cell.Text):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

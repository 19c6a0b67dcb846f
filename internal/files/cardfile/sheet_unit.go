package cardfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/rules/card"
)

func (b *builder) addRows(rows unitRows) {
	given := func(column string) value { return rows.giving(column).value(column) }
	name := given("unit").text
	d := b.begin(cmp.Or(given("id").text, name))
	d.Name = cleanName(name)
	d.setClass(rows.giving("class").class(), "I1")
	d.setMoves(given("move"), given("march"))
	d.setHero(given("hero"))
	d.Hero = d.Hero || strings.EqualFold(given("type").text, "hero")
	size := given("models")
	d.Models, d.Health = d.figure(size, Models, nil), d.figure(given("health"), Health, nil)
	d.Points = d.whole(given("points"), Points, nil, 0, maxAmount)
	d.setSkills(rows)
	if size.blank() && d.Class.Kind() == card.Infantry && !d.Hero {
		d.guess(size.question(Models, nil), oneUntilSaid, "no squad size is given. How many models has it?")
	}
	if health := given("health"); health.blank() && rows[0].table.Has("health") && (d.Hero || d.Class.Kind() != card.Infantry) {
		d.guess(health.question(Health, nil), oneUntilSaid, "no health is given. How much has it?")
	}
	if faction := cleanName(given("faction").text); faction != "" {
		if b.Factions == nil {
			b.Factions = map[string]string{}
		}
		b.Factions[d.ID] = faction
	}
	for _, r := range rows {
		if r.hasWeapon() && !d.full(len(d.Weapons)) {
			d.addWeaponRow(r)
		}
	}
	b.Units = append(b.Units, d.Unit)
}

// setSkills takes the skills of all of a unit's rows, and asks if they list different ones.
func (d *draft) setSkills(rows unitRows) {
	asked := false
	for _, r := range rows {
		before := len(d.Skills)
		if d.Skills = d.abilities(d.Skills, listed(r.cell("skills").Text)); before > 0 && len(d.Skills) > before && !asked {
			d.ask(r.value("skills").question(Card, nil), "its rows list different skills. It is read as one unit, which has them all.")
			asked = true
		}
	}
}

// class joins a type and an armour level that are in two columns, such as Vehicle and 3.
func (r row) class() value {
	class := r.value("class")
	kind := strings.Replace(strings.ToLower(r.cell("type").Text), "hero", "infantry", 1)
	if joined := parseClass(kind + class.text); joined.Valid() {
		class.text = string(joined)
	}
	return class
}

// setMoves also takes both figures from one cell, as 2/4.
func (d *draft) setMoves(move, march value) {
	if near, far, both := strings.Cut(move.text, "/"); both && march.blank() {
		short, ok := parseNumber(near)
		if long, alsoOK := parseNumber(far); ok && alsoOK && short <= long {
			move.text, march.text = near, far
		}
	}
	d.Move, d.March = d.length(move, Move), d.length(march, March)
}

func listed(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;|\n", r) })
}

func (d *draft) setHero(v value) {
	word := strings.ToLower(v.text)
	d.Hero = slices.Contains([]string{"yes", "y", "true", "1", "x", "hero", "✓", "✔"}, word)
	if !d.Hero && !v.blank() && !slices.Contains([]string{"no", "n", "false", "0"}, word) {
		d.ask(v.question(Hero, nil), "%.40q is neither yes nor no. It is not a hero unless you say.", v.text)
	}
}

func (r row) hasWeapon() bool {
	filled := func(column string) bool { return !value{text: r.cell(column).Text}.blank() }
	return filled("weapon") || filled("range") || slices.ContainsFunc(card.Classes(), func(class card.Class) bool { return filled(string(class)) })
}

func (d *draft) addWeaponRow(r row) {
	name := r.value("weapon")
	w := d.newWeapon(name.text)
	switch {
	case name.text == "":
		d.ask(name.question(Card, &w), "a weapon has no name.")
	case slices.ContainsFunc(d.Weapons, func(other card.Weapon) bool { return other.Name == w.Name }):
		d.ask(name.question(Card, &w), "the %s is on more than one row. Each is kept as a weapon.", w.Label())
	}
	w.Count, w.Ammo = d.figure(r.value("count"), Count, &w), d.whole(r.value("ammo"), Ammo, &w, 0, maxAmount)
	w.Traits = d.abilities(nil, listed(r.cell("traits").Text))

	d.setSheetRange(&w, r.cell("range"), r.value("range"))
	for _, class := range card.Classes() {
		if cell := r.cell(string(class)); cell.Text != "" {
			d.setSheetCell(&w, class, cell, r.value(string(class)))
		}
	}
	d.Weapons = append(d.Weapons, w)
}

package cards

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

const (
	// rowsField holds how many weapons the form has.
	rowsField  = "weapon_rows"
	maxWeapons = 32
)

func weaponRows(f *form.Form) int {
	rows, _ := strconv.Atoi(f.Get(rowsField))
	return min(max(rows, 0), maxWeapons)
}

func weaponField(row int, name string) string { return fmt.Sprintf("weapons[%d].%s", row, name) }

func cellField(row int, class card.Class) string { return weaponField(row, "vs."+string(class)) }

func typedCell(f *form.Form, row int, class card.Class) string {
	return cardfile.KeypadCell(f.Text(cellField(row, class)))
}

func fill(f *form.Form, c view.Card) {
	u := c.Unit
	f.Set("faction", c.Faction)
	f.Set("unit.id", u.ID)
	f.Set("unit.name", u.Name)
	f.Set("unit.class", string(u.Class))
	setCount(f, "unit.models", u.Models)
	setCount(f, "unit.health", u.Health)
	f.SetInt("unit.points", u.Points)
	setLength(f, "unit.move", u.Move)
	setLength(f, "unit.march", u.March)
	f.SetChecked("unit.hero", u.Hero)
	f.SetWords("unit.skills", u.Skills)
	f.SetInt(rowsField, new(len(u.Weapons)))
	for i, weapon := range u.Weapons {
		fillWeapon(f, i, withDashes(weapon))
	}
	for _, q := range c.Questions {
		if q.Required {
			f.Set(q.Field)
		}
	}
}

func fillWeapon(f *form.Form, row int, w card.Weapon) {
	f.Set(weaponField(row, "id"), w.ID)
	f.Set(weaponField(row, "name"), w.Label())
	setCount(f, weaponField(row, "count"), w.Count)
	f.Set(weaponField(row, "range"), string(w.Range))
	f.SetInt(weaponField(row, "ammo"), w.Ammo)
	f.SetWords(weaponField(row, "traits"), w.Traits)
	for _, class := range card.Classes() {
		f.Set(cellField(row, class), string(w.Vs[class]))
	}
}

// withDashes gives a finished weapon a cell for every class, so that filling along leaves it alone.
func withDashes(w card.Weapon) card.Weapon {
	w.Vs = maps.Collect(maps.All(w.Vs))
	for _, class := range card.Classes() {
		w.Vs[class] = cmp.Or(w.Vs[class], "-")
	}
	return w
}

func setLength(f *form.Form, name string, length *float64) {
	if length != nil {
		f.Set(name, strconv.FormatFloat(*length, 'f', -1, 64))
	}
}

func setCount(f *form.Form, name string, n int) {
	if n > 0 {
		f.SetInt(name, &n)
	}
}

// count reads a number that a card leaves out, as zero, where it is one.
func count(f *form.Form, name string) int {
	n := f.OptionalInt(name)
	if n == nil {
		return 0
	}
	if *n < 1 {
		f.Fail(name, "Enter 1 or more.")
	}
	return *n
}

func read(f *form.Form, ruleset string) cards.CardInput {
	unit := card.Unit{
		ID: f.Text("unit.id"), Name: f.Get("unit.name"), Class: card.Class(f.Required("unit.class")),
		Models: count(f, "unit.models"), Health: count(f, "unit.health"),
		Points: f.OptionalInt("unit.points"), Move: f.OptionalFloat("unit.move"), March: f.OptionalFloat("unit.march"),
		Hero: f.Checked("unit.hero"), Skills: f.Words("unit.skills"),
	}
	for row := range weaponRows(f) {
		if f.Checked(weaponField(row, "off")) {
			continue
		}
		if weapon := readWeapon(f, row); weapon.Name != "" {
			path := fmt.Sprintf("unit.weapons[%d]", len(unit.Weapons))
			f.Alias(path, weaponField(row, "name"))
			for _, name := range []string{"count", "range", "ammo", "traits"} {
				f.Alias(path+"."+name, weaponField(row, name))
			}
			for class := range weapon.Vs {
				f.Alias(path+".vs."+string(class), cellField(row, class))
			}
			unit.Weapons = append(unit.Weapons, weapon)
		} else if len(weapon.Vs) > 0 || weapon.ID != "" || weapon.Range != "" {
			f.Fail(weaponField(row, "name"), "Name this weapon, or take it off the card.")
		}
	}
	return cards.CardInput{Ruleset: ruleset, Faction: f.Get("faction"), Unit: unit}
}

func readWeapon(f *form.Form, row int) card.Weapon {
	weapon := card.Weapon{
		ID: f.Text(weaponField(row, "id")), Name: f.Text(weaponField(row, "name")), Count: count(f, weaponField(row, "count")),
		Range: card.Range(f.Text(weaponField(row, "range"))), Ammo: f.OptionalInt(weaponField(row, "ammo")),
		Traits: f.Words(weaponField(row, "traits")), Vs: map[card.Class]card.Cell{},
	}
	for _, class := range card.Classes() {
		if cell := typedCell(f, row, class); cell != "" {
			weapon.Vs[class] = card.Cell(cell)
		}
	}
	return weapon
}

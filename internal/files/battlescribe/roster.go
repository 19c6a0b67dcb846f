package battlescribe

import (
	"cmp"
	"slices"
)

func readRoster(root *element) *Document {
	roster, n := &Document{Roster: true, Name: root.attr("name"), System: root.attr("gameSystemName")}, names{}
	// A game that has no points by name counts them in what it has most of, such as ducats.
	if costs := root.in("costs"); len(costs) > 0 && n.cost(root) == nil {
		largest := slices.MaxFunc(costs, func(a, b *element) int { return cmp.Compare(amount(a), amount(b)) })
		if id := largest.attr("costTypeId", "typeId"); id != "" {
			n[id] = "points"
		}
		if slices.ContainsFunc(costs, func(cost *element) bool { return cost != largest && amount(cost) != 0 }) {
			roster.TakenForPoints = largest.attr("name")
		}
	}
	roster.Points = n.cost(root)
	roster.gather(root, n)
	return roster
}

func amount(cost *element) float64 {
	n, _ := number(cost.attr("value"))
	return n
}

// gather finds the selections of forces, which nest. Format 1.15 files them under categories.
func (d *Document) gather(e *element, n names) {
	d.Catalogue = cmp.Or(d.Catalogue, e.attr("catalogueName"))
	for _, selection := range e.in("selections") {
		d.Entries = append(d.Entries, readSelection(selection, n))
	}
	for _, inner := range e.in("forces", "categories") {
		d.gather(inner, n)
	}
}

// readSelection needs no links, as a roster has everything written out. Its
// costs and numbers are already multiplied.
func readSelection(e *element, n names) Entry {
	entry := Entry{Name: e.attr("name"), Type: e.attr("type"), Count: 1, Points: n.cost(e)}
	if count, ok := number(e.attr("number")); ok {
		entry.Count = max(int(count), 1)
	}
	// A roster does not say what its catalogue insisted on. What is one of a group, or costs extra, was the player's choice.
	entry.Chosen = e.attr("entryGroupId", "group") != "" || entry.Points != nil && *entry.Points != 0
	for _, profile := range e.in("profiles") {
		entry.Profiles = append(entry.Profiles, names{}.profile(profile))
	}
	for _, rule := range e.in("rules") {
		entry.Rules = append(entry.Rules, rule.attr("name"))
	}
	for _, part := range e.in("selections") {
		entry.add(readSelection(part, n))
	}
	return entry
}

// One returns one of the Count that an entry stands for, with its share of each part.
// It leaves the costs alone, since they need not divide evenly.
func (e *Entry) One() Entry { return e.share(e.Count) }

func (e *Entry) share(among int) Entry {
	one := *e
	// A part whose number does not divide is taken to be given for each already.
	if one.Count%among != 0 {
		return one
	}
	one.Count, one.Parts = e.Count/among, make([]Entry, len(e.Parts))
	for i := range e.Parts {
		one.Parts[i] = e.Parts[i].share(among)
	}
	return one
}

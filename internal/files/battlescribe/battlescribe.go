// Package battlescribe reads the catalogues, game systems and rosters of
// BattleScribe and New Recruit, in formats 1.15 and 2.0x, and New Recruit's JSON
// rosters. It follows their links and knows nothing of any one game. Its errors are fit to show.
package battlescribe

import (
	"fmt"
	"iter"
)

// Document is a catalogue, a game system or a roster.
type Document struct {
	Roster bool
	Name   string
	// Catalogue is the catalogue's name, or that of a roster's first force.
	Catalogue string
	// System names the game. It is "" for a catalogue whose game system was not found.
	System string
	// Points is the total that a roster states, if it does.
	Points *float64
	// TakenForPoints names the cost that was, where a roster has several and calls none of them points.
	TakenForPoints string
	Entries        []Entry
}

// Entry is something that can be fielded, with all that comes with it. In a
// catalogue that is what it must have, what is free, and the default of each choice.
type Entry struct {
	Name string
	// Type is "unit", "model" or "upgrade".
	Type  string
	Count int
	// Points is the cost of all Count of them and of their parts, if any is given.
	Points   *float64
	Profiles []Profile
	Rules    []string
	Parts    []Entry
	// Chosen marks a part that is one of a choice.
	Chosen  bool
	Choices []Choice
	// Broken counts the links that lead nowhere, or back to where they came from.
	Broken int
	// Modified marks an entry whose values the catalogue changes by rules, which are not applied.
	Modified bool
}

// Choice is a decision that a catalogue leaves to the player.
type Choice struct {
	// Taken is the option that was read, or "" for none.
	Taken   string
	Options []string
}

// Profile is one line of values, such as a weapon's.
type Profile struct {
	Name, Type      string
	Characteristics []Characteristic
}

// Characteristic is one value of a profile, without the space around it.
type Characteristic struct{ Name, Value string }

// Read reads a file, zipped or not. For a catalogue it looks through systems,
// which may be nil, for the game system that it belongs to.
func Read(data []byte, systems iter.Seq[[]byte]) (*Document, error) {
	root, packed, err := open(data)
	if err != nil {
		return nil, err
	}
	switch root.tag {
	case "roster":
		return readRoster(root), nil
	case "gameSystem":
		return readCatalogue(root, root)
	case "catalogue":
		return readCatalogue(root, findSystem(root.attr("gameSystemId"), packed, systems))
	}
	return nil, fmt.Errorf("this XML file holds <%.40s>, not a BattleScribe catalogue, game system or roster", root.tag)
}

// findSystem passes over whatever cannot be read, since it may be another game's.
func findSystem(id string, packed []byte, systems iter.Seq[[]byte]) *element {
	matching := func(data []byte) *element {
		if root, _, err := open(data); err == nil && root.tag == "gameSystem" && root.attr("id") == id {
			return root
		}
		return nil
	}
	if root := matching(packed); root != nil || systems == nil {
		return root
	}
	for data := range systems {
		if root := matching(data); root != nil {
			return root
		}
	}
	return nil
}

package attacks

import "github.com/muster/muster/rules/battle"

// lineSave is a roll that the target makes against one weapon line.
type lineSave struct {
	name, label string
	of          func(*battle.Shot) **battle.Roll
}

var (
	armorSave  = lineSave{"armor_save", "Armour", func(s *battle.Shot) **battle.Roll { return &s.ArmorSave }}
	coverSave  = lineSave{"cover_save", "Cover", func(s *battle.Shot) **battle.Roll { return &s.CoverSave }}
	resilience = lineSave{"resilience_roll", "Resilience", func(s *battle.Shot) **battle.Roll { return &s.ResilienceRoll }}
	lineSaves  = []lineSave{armorSave, coverSave, resilience}
)

// saves are the target's rolls that the form asks for.
type saves struct {
	onceForAll bool
	eachLine   []lineSave
	coverHint  string
}

func savesOf(ruleset string) saves {
	switch ruleset {
	case "dust-warfare":
		return saves{onceForAll: true, coverHint: "Soft if suppressed."}
	case "dust-tactics-unleashed":
		return saves{eachLine: lineSaves}
	case "dust-1947":
		// Infantry rolls it even in the open.
		return saves{eachLine: []lineSave{{coverSave.name, "Save", coverSave.of}, resilience}}
	}
	return saves{eachLine: []lineSave{coverSave, resilience}}
}

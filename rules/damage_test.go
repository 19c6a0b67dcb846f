package rules_test

import "testing"

func TestDamage(t *testing.T) {
	play(t, []scenario{
		{name: "soft cover", attack: "cover:'soft', shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of2, damage:1"},
		{
			name: "overstated", want: "error:attack.damage@0",
			attack: "cover:'soft', shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of2, damage:2",
			says:   "Rifles attacks Guards: 3 hits, less 1 for soft cover and 1 for armour, do 1 damage; the report says 2.",
		},
		{name: "understated", want: "error:attack.damage@0", attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of2, damage:1"},
		{name: "never below nothing", attack: "cover:'hard', shots:[{weapon:'rifle',roll:3of4}], armor_roll:2of2, damage:0"},
		{
			name: "suppression is soft cover", want: "error:attack.damage@0",
			attack: "target_before:{suppression:1}, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:3",
			says:   "suppression",
		},
		{
			name:   "cover does not add up",
			attack: "cover:'hard', target_before:{suppression:2}, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:1",
		},
		{name: "capped", attack: "target_before:{damage:4}, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:1"},
		{name: "the claim is capped too", attack: "target_before:{damage:4}, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:9"},
		{name: "a kill is a model's health", attack: "target:'walker', shots:[{weapon:'rocket',roll:1of1}], armor_roll:1of3, damage:7"},
		{name: "a sniper ignores both", attack: "unit:'spotter', cover:'hard', shots:[{weapon:'scope',roll:2of2}], damage:2"},
		{
			name: "saves against a sniper", want: "error:attack.damage@0",
			attack: "unit:'spotter', shots:[{weapon:'scope',roll:2of2}], armor_roll:1of2, damage:1",
			says:   "summary of the rulebook",
		},
		{name: "every weapon ignores cover", attack: "cover:'hard', shots:[{weapon:'grenade',roll:3of5}], armor_roll:1of2, damage:2"},
		{
			name: "not every weapon does", want: "error:attack.damage@0",
			attack: "cover:'hard', shots:[{weapon:'grenade',roll:3of5},{weapon:'rifle',roll:0of4}], armor_roll:1of2, damage:2",
		},
		{
			name: "an already destroyed target", want: "error:unit.destroyed@0",
			attack: "target_before:{damage:5}, shots:[{weapon:'rifle',roll:3of4}], damage:0",
		},
	})
}

func TestOptions(t *testing.T) {
	play(t, []scenario{
		{
			name:   "saves cancel damage",
			rest:   "options:{saves_cancel:'damage'}",
			attack: "shots:[{weapon:'cannon',roll:1of4},{weapon:'rifle',roll:2of4}], armor_roll:1of2, damage:4",
		},
		{
			name:   "saves cancel the biggest hit",
			rest:   "options:{saves_cancel:'hits'}",
			attack: "shots:[{weapon:'cannon',roll:1of4},{weapon:'rifle',roll:2of4}], armor_roll:1of2, damage:2",
		},
		{
			name: "a set option binds", want: "error:attack.damage@0",
			rest:   "options:{saves_cancel:'hits'}",
			attack: "shots:[{weapon:'cannon',roll:1of4},{weapon:'rifle',roll:2of4}], armor_roll:1of2, damage:4",
			says:   "1 hit of 3 damage and 2 hits of 1 damage, less 1 hit for armour (the most damaging first), do 2 damage",
		},
		{
			name: "an unset one only warns", want: "warning:attack.damage@0",
			attack: "shots:[{weapon:'cannon',roll:1of4},{weapon:'rifle',roll:2of4}], armor_roll:1of2, damage:2",
			says:   "saves_cancel",
		},
		{
			name: "neither reading", want: "error:attack.damage@0",
			attack: "shots:[{weapon:'cannon',roll:1of4},{weapon:'rifle',roll:2of4}], armor_roll:1of2, damage:3",
		},
		{
			name: "a warned rule hides no other", want: "warning:attack.reroll@0 error:attack.damage@0",
			rest:   "options:{warn:['attack.reroll']}",
			attack: "shots:[{weapon:'rifle',roll:1of4,reroll:1of3}], armor_roll:0of2, damage:3",
		},
	})
}

func TestMissingRolls(t *testing.T) {
	play(t, []scenario{
		{
			name: "possible", want: "unchecked:attack.damage@0",
			attack: "shots:[{weapon:'rifle'}], damage:4",
			says:   "leaves out the roll of the rifle and the armour roll",
		},
		{
			name: "too much", want: "error:attack.damage@0",
			attack: "cover:'soft', shots:[{weapon:'rifle'}], damage:4",
			says:   "at best, 4 hits, less 1 for soft cover, do 3 damage",
		},
		{
			name: "too little", want: "error:attack.damage@0",
			attack: "shots:[{weapon:'rifle',roll:3of4}], damage:0",
			says:   "at worst, 3 hits, less 2 for armour, do 1 damage",
		},
		{
			name: "between the possible values", want: "error:attack.damage@0",
			rest:   "options:{saves_cancel:'hits'}",
			attack: "target:'walker', shots:[{weapon:'cannon'}], damage:4",
			says:   "3 or 6 damage, but nothing in between",
		},
		{
			name: "a re-roll tells the first roll", want: "error:attack.damage@0",
			attack: "sustained:true, shots:[{weapon:'rifle',count:4,reroll:0of3}], armor_roll:0of2, damage:2",
		},
		{name: "armour that changes nothing", attack: "cover:'soft', shots:[{weapon:'rifle',roll:1of4}], damage:0"},
		{name: "no weapon named", want: "unchecked:attack.damage@0", attack: "unit:'burners', distance:5, damage:3"},
		{
			name: "only those that ignore cover", want: "unchecked:attack.damage@0",
			attack: "unit:'burners', distance:5, cover:'hard', damage:2",
		},
		{name: "no choice of weapons does it", want: "error:attack.damage@0", attack: "unit:'burners', distance:5, cover:'hard', damage:3"},
		{name: "no weapon reaches", want: "error:attack.range@0", attack: "unit:'burners', damage:1"},
		{name: "no weapon harms", want: "error:attack.weapon@0", attack: "unit:'burners', target:'walker', damage:1"},
		{name: "a card without weapons", want: "unchecked:attack.damage@0", attack: "unit:'walker', target:'rifles', damage:1"},
	})
}

func TestUnstatedTarget(t *testing.T) {
	play(t, []scenario{
		{name: "taken as fresh", attack: "target_before:null, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:3"},
		{
			name: "may have been wounded", want: "unchecked:attack.damage@0",
			attack: "target_before:null, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:1",
			says:   "only 1 health left",
		},
		{
			name: "was not destroyed", want: "error:attack.damage@0",
			attack: "target_before:null, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:0",
		},
		{
			name: "does not excuse too much", want: "error:attack.damage@0",
			attack: "target_before:null, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:4",
		},
		{
			name: "nor with a blast", want: "error:attack.damage@0",
			attack: "target_before:null, shots:[{weapon:'grenade'}], armor_roll:2of2, damage:4",
		},
	})
}

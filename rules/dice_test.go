package rules_test

import "testing"

func TestDice(t *testing.T) {
	play(t, []scenario{
		{name: "any count that explains them", attack: "shots:[{weapon:'cannon',roll:0of2}]"},
		{
			name: "no count explains them", want: "error:attack.dice@0",
			attack: "shots:[{weapon:'cannon',roll:0of3}]",
			says:   "2 to 4 dice in steps of 2; the report has 3.",
		},
		{name: "not the stated count", want: "error:attack.dice@0", attack: "shots:[{weapon:'cannon',count:2,roll:0of2}]"},
		{
			name: "two slips give two findings", want: "error:attack.dice@0 error:attack.damage@0",
			attack: "shots:[{weapon:'rifle',roll:1of5}], armor_roll:0of2, damage:3",
		},
		{
			name:   "a blast counts living models",
			attack: "target_before:{damage:2}, shots:[{weapon:'grenade',roll:0of3},{weapon:'shell',roll:0of6}]",
		},
		{name: "a wounded model is alive", attack: "target:'brutes', target_before:{damage:3}, shots:[{weapon:'grenade',roll:0of2}]"},
		{
			name: "miscounted models are one slip", want: "error:attack.dice@0",
			attack: "target_before:{damage:2}, shots:[{weapon:'grenade',roll:0of5},{weapon:'shell',roll:0of10}]",
		},
		{
			name: "a small blast implies losses", want: "unchecked:attack.damage@0",
			attack: "target_before:null, shots:[{weapon:'grenade',roll:0of3}], damage:0",
			says:   "only 3 models alive",
		},
		{
			name: "blasts must agree on the losses", want: "error:attack.dice@0",
			attack: "target_before:null, shots:[{weapon:'grenade',roll:0of3},{weapon:'shell',roll:0of8}], damage:0",
		},
	})
}

func TestRerolls(t *testing.T) {
	play(t, []scenario{
		{name: "sustained", attack: "sustained:true, shots:[{weapon:'rifle',roll:1of4,reroll:2of3}], armor_roll:0of2, damage:3"},
		{
			name: "not sustained", want: "error:attack.reroll@0",
			attack: "shots:[{weapon:'rifle',roll:1of4,reroll:2of3}], armor_roll:0of2, damage:3",
			says:   "may not re-roll",
		},
		{
			name: "more dice than missed", want: "error:attack.reroll@0",
			attack: "sustained:true, shots:[{weapon:'rifle',roll:1of4,reroll:2of4}]",
		},
		{
			name: "mistyped successes are one slip", want: "error:attack.reroll@0",
			attack: "sustained:true, shots:[{weapon:'rifle',roll:2of4,reroll:2of3}], armor_roll:0of2, damage:3",
		},
		{
			name: "twice without a skill", want: "error:attack.reroll@0",
			attack: "sustained:true, shots:[{weapon:'rifle',roll:1of4,reroll:1of3,skill_reroll:0of2}]",
		},
		{name: "by a skill", attack: "unit:'veterans', shots:[{weapon:'rifle',roll:1of3,skill_reroll:1of2}], armor_roll:0of2, damage:2"},
		{
			name:   "by both",
			attack: "unit:'veterans', sustained:true, shots:[{weapon:'rifle',roll:1of3,reroll:1of2,skill_reroll:1of1}], armor_roll:0of2, damage:3",
		},
		{name: "berserk may be saved", attack: "unit:'apes', distance:1, shots:[{weapon:'fist',roll:1of3}], armor_roll:0of2, damage:1"},
		{
			name: "berserk spent and not shown", want: "unchecked:attack.damage@0",
			attack: "unit:'apes', distance:1, uses:['berserk'], shots:[{weapon:'fist',roll:1of3}], armor_roll:0of2, damage:1",
		},
		{
			name: "berserk not on the card", want: "error:attack.reroll@0",
			attack: "uses:['berserk'], shots:[{weapon:'rifle',roll:1of4,reroll:0of3}]",
		},
	})
}

func TestExtraDice(t *testing.T) {
	play(t, []scenario{
		{name: "a chain", attack: "shots:[{weapon:'beam',roll:2of2,extra:[1of2,1of1,0of1]}], armor_roll:0of2, damage:4"},
		{
			name:   "after re-rolls",
			attack: "sustained:true, shots:[{weapon:'beam',roll:1of2,reroll:1of1,extra:[0of2]}], armor_roll:0of2, damage:2",
		},
		{name: "stopped early", attack: "shots:[{weapon:'beam',roll:2of2,extra:[1of2]}], armor_roll:0of2, damage:3"},
		{
			name: "the rest left out", want: "unchecked:attack.damage@0",
			attack: "shots:[{weapon:'beam',roll:2of2,extra:[1of2]}], armor_roll:0of2, damage:5",
			says:   "further dice of the beam",
		},
		{
			name: "ended by a miss", want: "error:attack.damage@0",
			attack: "shots:[{weapon:'beam',roll:2of2,extra:[0of2]}], armor_roll:0of2, damage:3",
		},
		{name: "too many at first", want: "error:attack.extra@0", attack: "shots:[{weapon:'beam',roll:1of2,extra:[0of2]}]"},
		{name: "too many later", want: "error:attack.extra@0", attack: "shots:[{weapon:'beam',roll:2of2,extra:[1of2,0of2]}]"},
		{name: "no trait", want: "error:attack.extra@0", attack: "shots:[{weapon:'rifle',roll:1of4,extra:[0of1]}]"},
	})
}

func TestArmour(t *testing.T) {
	play(t, []scenario{
		{name: "no dice against a miss", attack: "shots:[{weapon:'rifle',roll:0of4}], armor_roll:0of0, damage:0"},
		{name: "no dice against a hit", want: "error:attack.armor@0", attack: "shots:[{weapon:'rifle',roll:1of4}], armor_roll:0of0, damage:1"},
		{
			name: "a die too many", want: "error:attack.armor@0",
			attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of3, damage:2",
			says:   "Guards is I2, so its armour roll has 2 dice; the report has 3.",
		},
		{name: "resilience adds one", attack: "target:'brutes', shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of3, damage:2"},
		{
			name: "resilience forgotten", want: "error:attack.armor@0",
			attack: "target:'brutes', shots:[{weapon:'rifle',roll:3of4}], armor_roll:1of2, damage:2",
			says:   "summary of the rulebook",
		},
		{name: "another game's save", want: "error:attack.armor@0", attack: "shots:[{weapon:'rifle',roll:3of4,cover_save:3of3}], damage:0"},
	})
}

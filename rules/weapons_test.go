package rules_test

import "testing"

const missedBrutes = "events:[{type:'attack', unit:'rifles', target:'brutes', distance:10, shots:[{weapon:'rifle',roll:0of4}], damage:0}]"

func TestRollCount(t *testing.T) {
	play(t, []scenario{
		{name: "every die succeeds", attack: "shots:[{weapon:'rifle',roll:4of4}], armor_roll:2of2, damage:2"},
		{
			name: "more successes than dice", want: "error:roll.count@0",
			attack: "shots:[{weapon:'rifle',roll:5of4}], armor_roll:0of2, damage:4",
			says:   "The attack roll of Rifles has 4 dice, which cannot give 5 successes.",
		},
		{name: "negative successes", want: "error:roll.count@0", attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:-1of2, damage:4"},
		{name: "in an extra roll", want: "error:roll.count@0", attack: "shots:[{weapon:'beam',roll:1of2,extra:[2of1]}]"},
		{name: "no skill excuses it", want: "error:roll.count@0", attack: "shots:[{weapon:'gadget',roll:2of1}]"},
		{
			name: "in initiative", want: "error:roll.count@0 unchecked:initiative.dice@0",
			rest: "events:[{type:'initiative',rolls:{red:6of5}}]",
			says: "initiative roll of Red",
		},
	})
}

func TestWeapons(t *testing.T) {
	play(t, []scenario{
		{
			name: "a dash cannot harm", want: "error:attack.weapon@0",
			attack: "target:'walker', shots:[{weapon:'rifle',roll:3of4}], damage:1",
			says:   "The rifle of Rifles cannot harm Walker, whose class is V3.",
		},
		{name: "nor can a missing cell", want: "error:attack.weapon@0", attack: "target:'walker', shots:[{weapon:'beam'}]"},
		{name: "fewer may fire", attack: "shots:[{weapon:'rifle',count:2,roll:0of2}], damage:0"},
		{
			name: "more may not", want: "error:attack.weapon@0",
			attack: "shots:[{weapon:'rifle',count:5,roll:0of5}], damage:0",
			says:   "Rifles has 4 of the weapon rifle; the report fires 5.",
		},
		{
			name: "a mistyped count is one slip", want: "error:attack.weapon@0",
			attack: "shots:[{weapon:'rifle',count:5,roll:0of4}], damage:0",
		},
		{
			name: "twice in one attack", want: "error:attack.weapon@0",
			attack: "shots:[{weapon:'rifle',roll:0of2},{weapon:'rifle',roll:0of2}]",
		},
		{
			name: "twice in one action", want: "error:attack.weapon@1",
			rest:   missedBrutes,
			attack: "continues:true, shots:[{weapon:'rifle',roll:0of4}]",
		},
		{name: "another weapon in the same action", rest: missedBrutes, attack: "continues:true, shots:[{weapon:'beam',roll:0of2}]"},
		{name: "again in a new action", rest: missedBrutes, attack: "shots:[{weapon:'rifle',roll:0of4}]"},
	})
}

func TestAmmunition(t *testing.T) {
	play(t, []scenario{
		{name: "any model may fire it", attack: "shots:[{weapon:'rocket',count:3,roll:0of3}], damage:0"},
		{
			name: "beyond the ammunition", want: "error:attack.ammo@0",
			attack: "shots:[{weapon:'rocket',count:4,roll:0of4}], damage:0",
			says:   "summary of the rulebook",
		},
		{name: "beyond the models", want: "error:attack.weapon@0", attack: "shots:[{weapon:'mine',count:6,roll:0of6}], damage:0"},
		{name: "none at all", want: "error:attack.ammo@0", attack: "shots:[{weapon:'empty',roll:0of1}], damage:0"},
	})
}

func TestRange(t *testing.T) {
	play(t, []scenario{
		{name: "the far end", attack: "distance:16, shots:[{weapon:'rifle',roll:0of4}]"},
		{name: "the near end", attack: "distance:4, shots:[{weapon:'cannon',roll:0of4}]"},
		{
			name: "too far for two weapons", want: "error:attack.range@0",
			attack: "distance:16.5, shots:[{weapon:'rifle',roll:0of4},{weapon:'beam',roll:0of2}]",
			says:   "The rifle of Rifles has a range of 16 inches, and Guards is 16.5 inches away.",
		},
		{
			name: "too near", want: "error:attack.range@0",
			attack: "distance:3.5, shots:[{weapon:'cannon',roll:0of4}]",
			says:   "4 to 24 inches",
		},
		{name: "close combat", attack: "distance:3, shots:[{weapon:'knife',roll:0of5}]"},
		{name: "close combat only warns", want: "warning:attack.range@0", attack: "distance:4, shots:[{weapon:'knife',roll:0of5}]"},
		{
			name: "a warning hides no error", want: "error:attack.range@0",
			attack: "distance:17, shots:[{weapon:'knife',roll:0of5},{weapon:'rifle',roll:0of4}]",
		},
		{name: "no distance", want: "unchecked:attack.range@0", attack: "distance:null, shots:[{weapon:'rifle',roll:0of4}]"},
		{name: "no distance and no limit", attack: "distance:null, shots:[{weapon:'shell',roll:0of10}]"},
		{
			name: "no distance would do", want: "warning:attack.range@0",
			attack: "distance:null, shots:[{weapon:'cannon',roll:0of4},{weapon:'knife',roll:0of5}]",
			says:   "no distance suits both",
		},
	})
}

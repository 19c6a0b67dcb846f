package rules_test

import "testing"

func TestDoubt(t *testing.T) {
	play(t, []scenario{
		{name: "an unknown skill spent", want: "unchecked:attack.dice@0", attack: "uses:['salvo'], shots:[{weapon:'rifle',roll:0of8}]"},
		{
			name: "an unknown trait is never verified", want: "unchecked:attack.damage@0",
			attack: "shots:[{weapon:'gadget',roll:0of1}], damage:0",
			says:   "the trait \"tesla\"",
		},
		{name: "it may add dice", want: "unchecked:attack.dice@0", attack: "shots:[{weapon:'gadget',roll:0of3}], damage:0"},
		{name: "or damage", want: "unchecked:attack.damage@0", attack: "shots:[{weapon:'gadget',roll:1of1}], armor_roll:0of2, damage:4"},
		{
			name: "but not to another weapon", want: "error:attack.dice@0",
			attack: "shots:[{weapon:'gadget',roll:0of1},{weapon:'rifle',roll:0of5}], damage:0",
		},
		{
			name: "a target's unknown skill may save it", want: "unchecked:attack.damage@0",
			attack: "target:'ghosts', shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:0",
		},
		{
			name: "but lends no range", want: "error:attack.range@0",
			attack: "target:'ghosts', distance:17, shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:3",
		},
		{
			name: "an effect in words", want: "unchecked:attack.damage@1",
			rest:   "events:[{type:'effect', unit:'guards', text:'ammunition fire'}]",
			attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:5",
			says:   "ammunition fire",
		},
		{
			name: "on everyone", want: "unchecked:attack.damage@1",
			rest:   "events:[{type:'effect', text:'fog'}]",
			attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:0",
		},
		{
			name: "on someone else", want: "error:attack.damage@1",
			rest:   "events:[{type:'effect', unit:'walker', text:'stalled'}]",
			attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:5",
		},
		{
			name: "an effect in figures", want: "error:attack.damage@1",
			rest:   "events:[{type:'effect', unit:'guards', text:'mine', damage:1}]",
			attack: "shots:[{weapon:'rifle',roll:3of4}], armor_roll:0of2, damage:5",
		},
	})
}

func TestJoinedHeroes(t *testing.T) {
	play(t, []scenario{
		{name: "a hero adds health", attack: "target:'escort', shots:[{weapon:'cannon',roll:3of4}], armor_roll:0of2, damage:7"},
		{
			name: "which the claim cannot leave out", want: "error:attack.damage@0",
			attack: "target:'escort', shots:[{weapon:'cannon',roll:3of4}], armor_roll:0of2, damage:3",
		},
		{name: "and a model to a blast", attack: "target:'escort', shots:[{weapon:'grenade',roll:0of4}]"},
		{name: "who may be the one wounded", attack: "target:'escort', target_before:{damage:2}, shots:[{weapon:'grenade',roll:0of4}]"},
		{name: "or not", attack: "target:'escort', target_before:{damage:2}, shots:[{weapon:'grenade',roll:0of2}]"},
		{name: "a hero picked out", attack: "target:'major', shots:[{weapon:'cannon',roll:3of4}], armor_roll:0of2, damage:4"},
		{name: "a kill may fall on the hero", attack: "target:'escort', shots:[{weapon:'rocket',roll:1of1}], armor_roll:0of2, damage:4"},
		{
			name: "or kills on both", want: "unchecked:attack.damage@0",
			attack: "target:'escort', shots:[{weapon:'rocket',roll:2of2}], armor_roll:0of2, damage:5",
		},
		{
			name: "but on no more", want: "error:attack.damage@0",
			attack: "target:'escort', shots:[{weapon:'rocket',roll:1of1}], armor_roll:0of2, damage:5",
		},
		{
			name:   "they attack as one",
			attack: "unit:'escort', target:'rifles', distance:2, shots:[{weapon:'pistol',roll:0of3},{weapon:'pistol',roll:0of2},{weapon:'sabre',roll:0of4}]",
		},
	})
}

package battle

// AttackChoice is one way in which a unit may attack: with an action, as more
// of the attack before, as a reaction, or by striking back.
type AttackChoice struct {
	// Event has the unit and the way. It lacks the target, the shots, and what
	// the players measure or declare.
	Event      Event `json:"event"`
	MaySustain bool  `json:"may_sustain"`
	// ReactionDice is the attempt that a reaction needs first; zero is none.
	ReactionDice int            `json:"reaction_dice"`
	Targets      []TargetChoice `json:"targets"`
	// Stances are given only in a [Guide].
	Stances []Stance `json:"stances,omitempty"`
}

// TargetChoice is a unit that may be attacked, if it is in range and in sight.
type TargetChoice struct {
	Target  string         `json:"target"`
	Weapons []WeaponChoice `json:"weapons"`
	// Skills may be spent on the attack, in [Event.Uses].
	Skills []string `json:"skills,omitempty"`
}

// WeaponChoice is a weapon line that can harm a target.
type WeaponChoice struct {
	Weapon string `json:"weapon"`
	// Count is the most that can fire, and DiceEach what each rolls with no skill spent.
	Count    int `json:"count"`
	DiceEach int `json:"dice_each"`
	// Near and Far are its range, in the log's unit. Far is unset if there is no limit.
	Near float64  `json:"near"`
	Far  *float64 `json:"far,omitempty"`
}

// AttackProgress is how far the rolls of an attack have come. Neither field is
// set if the attack is against the rules so that it has no dice.
type AttackProgress struct {
	// Roll is the next that is due.
	Roll *DueRoll `json:"roll,omitempty"`
	// Damage is what the rolls do, once none is due.
	Damage *int `json:"damage,omitempty"`
	// Working is the arithmetic behind Damage, in a sentence for the players.
	Working string `json:"working,omitempty"`
}

// RollKind names a roll of an attack by its field in the log.
type RollKind string

// The rolls, in the order in which they are made.
const (
	RollHit         RollKind = "roll"
	RollReroll      RollKind = "reroll"
	RollSkillReroll RollKind = "skill_reroll"
	RollExtra       RollKind = "extra"
	RollArmorSave   RollKind = "armor_save"
	RollCoverSave   RollKind = "cover_save"
	RollSaveReroll  RollKind = "save_reroll"
	RollShield      RollKind = "shield_roll"
	RollResilience  RollKind = "resilience_roll"
	RollArmor       RollKind = "armor_roll"
	RollDeath       RollKind = "death_roll"
)

// DueRoll is a roll that an attack needs.
type DueRoll struct {
	Kind RollKind `json:"kind"`
	// Shot is the index of the weapon line. [RollArmor] and [RollDeath] belong to none.
	Shot int `json:"shot"`
	// Unit is the one that rolls: the attacker, or for a save the target.
	Unit string `json:"unit"`
	Dice int    `json:"dice"`
	// OnBlanks means that the blank faces are the successes.
	OnBlanks bool `json:"on_blanks"`
}

// Faces is how many of a die's six faces are successes.
func Faces(onBlanks bool) int {
	if onBlanks {
		return 4
	}
	return 2
}

// Record writes the roll into the attack that it is due in.
func (d *DueRoll) Record(attack *Event, successes int) {
	roll, shot := &Roll{Dice: d.Dice, Successes: successes}, &attack.Shots[d.Shot]
	switch d.Kind {
	case RollHit:
		shot.Roll = roll
	case RollReroll:
		shot.Reroll = roll
	case RollSkillReroll:
		shot.SkillReroll = roll
	case RollExtra:
		shot.Extra = append(shot.Extra, *roll)
	case RollArmorSave:
		shot.ArmorSave = roll
	case RollCoverSave:
		shot.CoverSave = roll
	case RollSaveReroll:
		shot.SaveReroll = roll
	case RollShield:
		shot.ShieldRoll = roll
	case RollDeath:
		attack.DeathRoll = roll
	case RollResilience:
		shot.ResilienceRoll = roll
	case RollArmor:
		attack.ArmorRoll = roll
	}
}

package battle

// EventType says what an [Event] records, and so which of its fields apply.
type EventType string

// The types of event.
const (
	EventInitiative EventType = "initiative" // begins a round: Rolls, Order
	EventOrder      EventType = "order"      // a command-phase order: Unit, Kind
	EventActivate   EventType = "activate"   // Unit, Roll, Flees
	EventMove       EventType = "move"       // Unit, Distance, Reaction, Uses
	EventAttack     EventType = "attack"     // Unit, Target and the attack's fields
	EventAction     EventType = "action"     // one action spent on something else: Unit, Name, Target, Roll, Damage
	EventLeave      EventType = "leave"      // a hero leaves its squad or vehicle: Unit
	EventEffect     EventType = "effect"     // Unit, Text, Damage, Suppression, OnTable
	EventNote       EventType = "note"       // story: Text
	EventScore      EventType = "score"      // mission points: Side, Points
)

// Event is one thing that happened. Events stand in the order in which they
// resolve, so a reaction to an attack stands before it.
type Event struct {
	Type EventType `json:"type"`
	// Unit is the id of the unit that acts, or that an effect falls on.
	Unit string `json:"unit,omitempty"`
	// Text is the players' own words. Any event may have some.
	Text string `json:"text,omitempty"`

	// Rolls is each side's initiative roll, by side id.
	Rolls map[string]Roll `json:"rolls,omitempty"`
	// Order is the sides, first to last.
	Order []string  `json:"order,omitempty"`
	Kind  OrderKind `json:"kind,omitempty"`
	// Roll is what a unit rolls as it activates, or to see whether an action works.
	Roll  *Roll `json:"roll,omitempty"`
	Flees bool  `json:"flees,omitempty"`
	// PhoneRolled means that a program made the event's rolls, and no dice were thrown.
	PhoneRolled bool `json:"phone_rolled,omitempty"`
	// Name is what an action was spent on, such as "reload".
	Name string `json:"name,omitempty"`

	Target    string   `json:"target,omitempty"`
	Distance  *float64 `json:"distance,omitempty"`
	Cover     Cover    `json:"cover,omitempty"`
	Sustained bool     `json:"sustained,omitempty"`
	// Continues marks the action of the attack before, at another target.
	Continues bool `json:"continues,omitempty"`
	// Retaliation marks a unit striking back in close combat.
	Retaliation bool      `json:"retaliation,omitempty"`
	Reaction    *Reaction `json:"reaction,omitempty"`
	// Uses lists the skills spent on this move, attack or action.
	Uses []string `json:"uses,omitempty"`
	// TargetBefore pins the target down in highlights; without it, any state is possible.
	TargetBefore *TargetState `json:"target_before,omitempty"`
	Shots        []Shot       `json:"shots,omitempty"`
	ArmorRoll    *Roll        `json:"armor_roll,omitempty"`
	// DeathRoll is the die with which a hero cheats death.
	DeathRoll *Roll `json:"death_roll,omitempty"`
	// Damage is what an attack claims, or what an effect or an action does (negative heals).
	Damage *int `json:"damage,omitempty"`
	// Wounds is how much of that damage, or healing, goes to the squad and to each
	// hero with it, by id. Without it, any way of sharing is allowed for.
	Wounds map[string]int `json:"wounds,omitempty"`

	// Positions is where the unit's models stand after a move, an action or an effect.
	Positions []Position `json:"positions,omitempty"`
	// Removed is the models that an attack or an effect takes away, counted from
	// 1 in the positions last given for their unit.
	Removed []int `json:"removed,omitempty"`
	// InSight is how many of the attacker's models are declared to see the target.
	InSight *int `json:"in_sight,omitempty"`
	// InCover is how many of the target's models are declared wholly inside the cover.
	InCover *int `json:"in_cover,omitempty"`
	// UnderTemplate is the units that a flame weapon's template is declared to touch.
	UnderTemplate []string `json:"under_template,omitempty"`

	// Suppression is the markers that an effect adds (negative removes).
	Suppression *int  `json:"suppression,omitempty"`
	OnTable     *bool `json:"on_table,omitempty"`

	Side   string `json:"side,omitempty"`
	Points *int   `json:"points,omitempty"`
}

// OrderKind is what an order tells a unit to do. Unset stands for [OrderAction].
type OrderKind string

// The kinds of order.
const (
	OrderAction  OrderKind = "action"
	OrderRegroup OrderKind = "regroup"
)

package scoring

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
)

// System says what a game's result consists of, and what that earns. It is plain data.
// In the zero System, players report an outcome and a score, and the outcome earns what the [Scheme] says.
type System struct {
	Name    string   `json:"name,omitempty" doc:"The game's name."`
	Figures []Figure `json:"figures,omitzero" doc:"The numbers that a result has for each player."`
	Outcome Decider  `json:"outcome,omitempty" doc:"What gives the outcome: reported (the default), total or place."`
	Total   string   `json:"total,omitempty" doc:"What the total of the figures is called. It is the seat's score. With none, players type no score."`
	Ties    Ties     `json:"ties,omitempty" doc:"allowed (the default), or barred: no two players share a place or a total."`

	Margins []Margin `json:"margins,omitzero" doc:"If any, the margin between the totals earns these points in place of the outcome's."`
	Places  []Points `json:"places,omitzero" doc:"If any, first place, second and so on earn these in place of the outcome's points. Players who share places share their points."`
	Bonuses []Bonus  `json:"bonuses,omitzero" doc:"Points on top of those, for reaching a threshold."`

	Floor Fraction `json:"floor,omitempty" doc:"The least that a player's rate counts as in omw, gw and ogw; 0.33 by default."`
}

// Decider is what gives a game its outcome.
type Decider string

// The ways to an outcome.
const (
	// AsReported leaves it to the players to say who won.
	AsReported Decider = "reported"
	// ByTotal gives the game to the highest total of the figures that are [Figure.InTotal].
	ByTotal Decider = "total"
	// ByPlace gives it to the lowest [PlaceKey].
	ByPlace Decider = "place"
)

// Ties says whether the figures that decide a game may leave two players level.
type Ties string

// TiesAllowed is the default.
const (
	TiesAllowed Ties = "allowed"
	TiesBarred  Ties = "barred"
)

// The keys of the figures that mean something to this package.
const (
	// PlaceKey is where a player finished, from 1.
	PlaceKey = "place"
	// DrawnKey is the games of a match that nobody won, for [GW].
	DrawnKey = "games_drawn"
	// PaintedKey is a painted army, which earns [Extras.Painted].
	PaintedKey = "painted"
)

// Figure is one whole number of a player's result.
type Figure struct {
	Key     string `json:"key" doc:"Its name in a seat's values, and as a tiebreak."`
	Label   string `json:"label"`
	Min     int    `json:"min,omitempty"`
	Max     int    `json:"max"`
	Tick    bool   `json:"tick,omitempty" doc:"It is ticked or not, and so is either max or 0."`
	InTotal bool   `json:"in_total,omitempty" doc:"It is added to the total."`
	Shared  bool   `json:"shared,omitempty" doc:"It belongs to the game, and is the same for every seat."`
	Column  bool   `json:"column,omitempty" doc:"The standings show its sum, even if it is no tiebreak."`
	Lowest  bool   `json:"lowest,omitempty" doc:"As a tiebreak, the lowest sum ranks first."`
	Bye     int    `json:"bye,omitempty" doc:"What a bye counts as."`
	Retired bool   `json:"retired,omitempty" doc:"It is no longer asked for. Earlier results keep it."`
}

// Values are one seat's figures, by key.
type Values map[string]int

// UnmarshalJSON takes null for a figure that is left out, and not for 0.
func (v *Values) UnmarshalJSON(data []byte) error {
	var given map[string]*int
	if err := json.Unmarshal(data, &given); err != nil || given == nil {
		return err
	}
	*v = make(Values, len(given))
	for key, value := range given {
		if value != nil {
			(*v)[key] = *value
		}
	}
	if len(*v) == 0 && len(given) > 0 {
		*v = nil
	}
	return nil
}

// Margin is one row of a margin table. It applies from its margin up to the next row's.
type Margin struct {
	From   int    `json:"from"`
	Ahead  Points `json:"ahead" doc:"For the higher total. A row that gives both players the same is a draw."`
	Behind Points `json:"behind"`
}

// Bonus is points for a figure.
type Bonus struct {
	Figure string    `json:"figure"`
	When   Threshold `json:"when" doc:"at_least, at_most, against_at_most or each."`
	Value  int       `json:"value,omitempty"`
	Points Points    `json:"points"`
	Hobby  bool      `json:"hobby,omitempty" doc:"They are hobby points, and not game points."`
}

// Threshold is how a [Bonus] compares its figure with its value.
type Threshold string

// The thresholds.
const (
	AtLeast Threshold = "at_least"
	AtMost  Threshold = "at_most"
	// AgainstAtMost holds if no opponent's figure is above the value.
	AgainstAtMost Threshold = "against_at_most"
	// Each earns the points once for each whole value in the figure.
	Each Threshold = "each"
)

// Thresholds lists every threshold.
func Thresholds() []Threshold { return []Threshold{AtLeast, AtMost, AgainstAtMost, Each} }

// IsZero reports whether the system says nothing that the zero System does not.
func (s System) IsZero() bool {
	return s.Name == "" && cmp.Or(s.Outcome, AsReported) == AsReported && cmp.Or(s.Total, plainTotal) == plainTotal &&
		cmp.Or(s.Ties, TiesAllowed) == TiesAllowed && cmp.Or(s.Floor, DefaultFloor) == DefaultFloor &&
		len(s.Figures)+len(s.Margins)+len(s.Places)+len(s.Bonuses) == 0
}

// Over returns the system with whatever it leaves out taken from another. No key of the
// result is left out, unless it is zero, so putting it over anything again changes nothing.
func (s System) Over(base System) System {
	s = System{
		Name: cmp.Or(s.Name, base.Name), Outcome: cmp.Or(s.Outcome, base.Outcome), Total: cmp.Or(s.Total, base.Total),
		Ties: cmp.Or(s.Ties, base.Ties), Floor: cmp.Or(s.Floor, base.Floor), Figures: listOver(s.Figures, base.Figures),
		Margins: listOver(s.Margins, base.Margins), Places: listOver(s.Places, base.Places), Bonuses: listOver(s.Bonuses, base.Bonuses),
	}
	if s.IsZero() {
		return System{}
	}
	s.Outcome, s.Total, s.Ties, s.Floor = cmp.Or(s.Outcome, AsReported), cmp.Or(s.Total, plainTotal), cmp.Or(s.Ties, TiesAllowed), cmp.Or(s.Floor, DefaultFloor)
	return s
}

func listOver[T any](own, base []T) []T {
	if own == nil {
		own = base
	}
	return append([]T{}, own...)
}

// Figure gives the figure with that key.
func (s System) Figure(key string) (Figure, bool) {
	if at := slices.IndexFunc(s.Figures, func(f Figure) bool { return f.Key == key }); at >= 0 {
		return s.Figures[at], true
	}
	return Figure{}, false
}

// Asked gives the figures that a new result has.
func (s System) Asked() []Figure {
	return slices.DeleteFunc(slices.Clone(s.Figures), func(f Figure) bool { return f.Retired })
}

// Decides reports whether a result's figures give its outcome.
func (s System) Decides() bool { return s.Outcome == ByTotal || s.Outcome == ByPlace }

// Totals reports whether a seat's score is the total of its figures.
func (s System) Totals() bool { return slices.ContainsFunc(s.Figures, Figure.adds) }

// AsksScore reports whether a result has a score that is typed, and not added up.
func (s System) AsksScore() bool { return !s.Decides() && !s.Totals() && s.Total != NoScore }

// Scored reports whether a result has a score at all. One that goes by place alone has none.
func (s System) Scored() bool { return s.AsksScore() || s.Totals() }

// TotalLabel is what a seat's score is called.
func (s System) TotalLabel() string {
	if s.Total == NoScore {
		return plainTotal
	}
	return cmp.Or(s.Total, plainTotal)
}

// NoScore is the [System.Total] of a game whose players type no score, such as chess.
const NoScore = "none"

const plainTotal = "Score"

// EarnsByOutcome reports whether the [Scheme] alone says what a result earns.
func (s System) EarnsByOutcome() bool { return len(s.Margins)+len(s.Places)+len(s.Bonuses) == 0 }

func (f Figure) adds() bool { return f.InTotal && !f.Retired }

// byeTotal is the score that a bye counts as.
func (s *System) byeTotal() (total int) {
	for i := range s.Figures {
		if s.Figures[i].adds() {
			total += s.Figures[i].Bye
		}
	}
	return total
}

// Tiebreaks lists those that a league of this system can use: each of its figures, then [Tiebreaks].
func (s System) Tiebreaks() []Tiebreak {
	var all []Tiebreak
	for _, figure := range s.Figures {
		all = append(all, Tiebreak(figure.Key))
	}
	return append(all, Tiebreaks()...)
}

// Label is [Tiebreak.Label] in the system's own words.
func (s System) Label(t Tiebreak) string {
	if figure, ok := s.Figure(string(t)); ok {
		return figure.Label
	}
	if t == Score && s.TotalLabel() != plainTotal {
		return s.Total
	}
	return t.Label()
}

// Description is [Tiebreak.Description] with the system's figures and floor.
func (s System) Description(t Tiebreak) string {
	switch figure, ok := s.Figure(string(t)); {
	case !ok:
		return strings.ReplaceAll(t.Description(), string(DefaultFloor), string(cmp.Or(s.Floor, DefaultFloor)))
	case figure.Lowest:
		return "The sum of this figure over your games. The lowest ranks first."
	}
	return "The sum of this figure over your games."
}

// Columns gives the figures that the standings show beside these tiebreaks.
func (s System) Columns(tiebreaks []Tiebreak) []Figure {
	return slices.DeleteFunc(slices.Clone(s.Figures), func(f Figure) bool { return !f.Column || slices.Contains(tiebreaks, Tiebreak(f.Key)) })
}

package scoring

import (
	"cmp"
	"fmt"
	"slices"
)

// Explanation shows how one row of the standings came about.
type Explanation struct {
	Player string `json:"player"`
	// Points has what each game, bye, credit and extra earned. It adds up to the row's points.
	Points []Share `json:"points"`
	// Tiebreaks is in the order in which they apply.
	Tiebreaks []Working `json:"tiebreaks"`
	// Above and Below compare the row with its neighbours, where it has them.
	Above *Separation `json:"above,omitempty"`
	Below *Separation `json:"below,omitempty"`
}

// Working is the sum behind one tiebreak value.
type Working struct {
	Tiebreak Tiebreak `json:"tiebreak"`
	Value    Value    `json:"value"`
	// Shares are added or averaged, as the tiebreak's description says.
	Shares []Share `json:"shares"`
}

// Share is what one opponent, game or bye contributed.
type Share struct {
	// Round is 0 for a tied player who was never met, in [HeadToHead].
	Round int `json:"round"`
	// Opponent is empty for a bye or a credit.
	Opponent string `json:"opponent,omitempty"`
	Value    Value  `json:"value"`
	// Credit marks points for a round before the player joined.
	Credit bool `json:"credit,omitempty"`
	// Cut marks the share that [BuchholzCut1] leaves out.
	Cut bool `json:"cut,omitempty"`
	// Note says what a bonus, a penalty or a cap was. Its Round is 0 if it belongs to none.
	Note string `json:"note,omitempty"`
}

// Separation is the step that set a row apart from a neighbour.
type Separation struct {
	// Player is the neighbour.
	Player string `json:"player"`
	// Tiebreak is the one that decided. It is empty if a bracket or points did, or nothing did.
	Tiebreak Tiebreak `json:"tiebreak,omitempty"`
	// Tied means that the two share a rank.
	Tied bool `json:"tied"`
	// Reason says the same in a sentence, from the explained player's side.
	Reason string `json:"reason"`
}

// Explain gives the working behind a player's row, or false if there is no such player.
func (t *Table) Explain(player string) (Explanation, bool) {
	at := slices.IndexFunc(t.Rows, func(row Row) bool { return row.Player == player })
	if at < 0 {
		return Explanation{}, false
	}
	row, index := t.Rows[at], t.order[at]
	explanation := Explanation{Player: player, Points: t.pointShares(index), Tiebreaks: []Working{}}
	for _, tiebreak := range t.event.Tiebreaks {
		shares := t.named(t.metric(tiebreak).shares(t, index, nil))
		explanation.Tiebreaks = append(explanation.Tiebreaks, Working{tiebreak, row.Tiebreak(tiebreak), shares})
	}
	if at > 0 {
		explanation.Above = t.separate(at, at-1, "behind")
	}
	if at+1 < len(t.Rows) {
		explanation.Below = t.separate(at, at+1, "ahead")
	}
	return explanation, true
}

func (t *Table) named(shares []share) []Share {
	named := make([]Share, len(shares))
	for i, s := range shares {
		named[i] = Share{Round: s.round, Value: s.value, Cut: s.cut}
		if s.raised {
			named[i].Note = "Raised to the floor"
		}
		if s.opponent != noOpponent {
			named[i].Opponent = t.event.Players[s.opponent]
		}
	}
	slices.SortStableFunc(named, func(a, b Share) int { return cmp.Compare(a.Round, b.Round) })
	return named
}

func (t *Table) separate(at, neighbour int, side string) *Separation {
	own, other := t.Rows[at], t.Rows[neighbour]
	step := &Separation{Player: other.Player}
	if own.Disqualified != other.Disqualified {
		step.Reason = fmt.Sprintf("A disqualification decides: %s, as a disqualified player ranks below everyone else.", side)
		return step
	}
	if stages := t.event.Stages; stages != nil && stages[t.order[at]] != stages[t.order[neighbour]] {
		step.Reason = fmt.Sprintf("The bracket decides: %s, as whoever got further in it ranks higher.", side)
		return step
	}
	if seeding := t.event.Seeding; seeding != nil && seeding[t.order[at]] != seeding[t.order[neighbour]] {
		step.Reason = fmt.Sprintf("The seeding decides: %s, as both got equally far in the bracket.", side)
		return step
	}
	if own.Points != other.Points {
		step.Reason = fmt.Sprintf("Points decide: %s, %s to %s.", side, own.Points, other.Points)
		return step
	}
	for _, tiebreak := range t.event.Tiebreaks {
		if a, b := own.Tiebreak(tiebreak), other.Tiebreak(tiebreak); a.Compare(b) != 0 {
			decimals := shownDecimals
			for a.rounded(decimals) == b.rounded(decimals) {
				decimals++
			}
			step.Tiebreak = tiebreak
			step.Reason = fmt.Sprintf("Level on points. %s decides: %s, %s to %s.",
				t.event.System.Label(tiebreak), side, a.rounded(decimals), b.rounded(decimals))
			return step
		}
	}
	if own.Rank != other.Rank {
		step.Reason = fmt.Sprintf("Level, and %s by the organiser's decision: %s", side, t.settled[t.order[min(at, neighbour)]])
		return step
	}
	step.Tied, step.Reason = true, "Level on points and every tiebreak, so the rank is shared."
	return step
}

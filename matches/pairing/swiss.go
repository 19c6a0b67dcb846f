package pairing

import (
	"cmp"
	"slices"

	"github.com/muster/muster/matches/pairing/internal/lookahead"
)

// Swiss pairs one round. Its priorities are strict: no amount of a lower one
// outweighs a higher one.
//
//  1. Everyone has one game, and at most one player has the bye.
//  2. Fewest earlier meetings, then fewest repeats of the last round.
//  3. The bye goes to someone with the fewest free rounds.
//  4. The remaining rounds can be paired without a needless rematch or second bye.
//  5. Players on each other's avoid list stay apart.
//  6. The bye goes to the lowest-ranked player, if possible one who has missed no round.
//  7. The least sum of squared gaps in points.
//  8. Different factions meet; then the seed decides.
//
// Across sides, the fewest games within a side comes between the first and the second.
// Above twelve players the fourth has a budget of steps, and a note says if it
// ran out. Every valid field can be paired.
//
// At tables of three or more, meetings and gaps are counted for each pair at a table, and short
// tables take the bye's place. That search has a budget of steps too, and may miss the very best.
func Swiss(field Field) (Round, error) {
	if err := field.validate(); err != nil {
		return Round{}, err
	}
	return swiss(&field), nil
}

func swiss(field *Field) Round {
	line := newLine(field)
	switch {
	case line.Len() == 0:
		return Round{Notes: []string{noteNobody}}
	case field.TableSize > 2 && line.Len() > 1:
		return line.seatTables()
	case field.ThreeWay && line.Len() > 1 && line.Len()%2 == 1:
		return line.threeWay()
	}
	choice := lookahead.Choice{Mate: line.match()}
	if later := field.Rounds - field.Round; line.canDeadEnd(later) {
		choice = lookahead.Choose(line, season{line}, choice.Mate, later)
	}
	return line.round(choice)
}

// canDeadEnd reports whether this round's pairing could force a rematch later. It cannot if, in the last round,
// everyone will still have half the field unplayed: Dirac's theorem then guarantees a pairing without one.
func (l *line) canDeadEnd(laterRounds int) bool {
	mostMet := 0
	for i := range l.everyone {
		mostMet = max(mostMet, len(l.everyone[i].meetings))
	}
	size, spent := len(l.everyone), mostMet+laterRounds
	return laterRounds > 0 && l.Len() > 2 && (size-1-spent < (size+1)/2 || l.later.canStrand(spent))
}

// table is one game, given as its players' places in the line. Upper is the better ranked.
type table struct{ upper, lower int }

func (l *line) round(choice lookahead.Choice) Round {
	var round Round
	tables, bye := l.tables(choice.Mate)
	round.Games = make([]Game, len(tables))
	seats := make([][2]int, len(tables))
	for i, t := range tables {
		seats[i] = [2]int{l.entrants[t.upper].index, l.entrants[t.lower].index}
		round.Games[i] = Game{Seats: seats[i][:], Reason: l.gameReason(t, choice.Mate)}
		round.Notes = append(round.Notes, l.gameNotes(t)...)
	}
	if bye != noBye {
		round.Byes = []Bye{{Player: l.entrants[bye].index, Reason: l.byeSideReason() + l.byeReason(bye) + l.byeForcedBy(bye, choice.Mate)}}
		round.Notes = append(round.Notes, l.byeNotes(bye)...)
	}
	round.Notes = append(round.Notes, l.sideNotes(round.Games)...)
	if choice.Changed {
		round.Notes = append(round.Notes, noteLookedAhead)
	}
	if choice.Unsure {
		round.Notes = append(round.Notes, noteBudget)
	}
	return round
}

const noBye = -1

// tables gives the games, best first, and the place that has the bye.
func (l *line) tables(mate []int) (tables []table, bye int) {
	tables, bye = make([]table, 0, l.Len()/2), noBye
	for u, v := range mate {
		switch {
		case v == l.Len():
			bye = u
		case u > v:
		case l.entrants[v].rank < l.entrants[u].rank:
			tables = append(tables, table{v, u})
		default:
			tables = append(tables, table{u, v})
		}
	}
	slices.SortFunc(tables, func(a, b table) int {
		return cmp.Or(
			l.entrants[a.upper].rank-l.entrants[b.upper].rank,
			l.entrants[a.lower].rank-l.entrants[b.lower].rank,
			a.upper-b.upper,
		)
	})
	return tables, bye
}

package scoring

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"slices"
)

// Row is one player's line in the standings.
type Row struct {
	// Rank counts from 1. Players level on points and every tiebreak share one.
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	Points Points `json:"points"`
	// Played counts finished games, without byes.
	Played    int                `json:"played"`
	Wins      int                `json:"wins"`
	Draws     int                `json:"draws"`
	Losses    int                `json:"losses"`
	Byes      int                `json:"byes"`
	Tiebreaks map[Tiebreak]Value `json:"tiebreaks"`
	// Values has the sum of each of the system's figures.
	Values Values `json:"values,omitempty"`
	// Hobby is the player's hobby points, whichever table this is.
	Hobby Points `json:"hobby_points,omitempty"`
	// GamesShort is how many more games the player needs to win a prize.
	GamesShort int `json:"games_short,omitempty"`
	// Disqualified rows come after all others.
	Disqualified bool `json:"disqualified,omitempty"`
}

// Tiebreak gives the row's value for t, or 0 if the event does not use t.
func (r Row) Tiebreak(t Tiebreak) Value { return r.Tiebreaks[t] }

// Table is the standings of an event. It is safe for concurrent reading.
type Table struct {
	// Rows has every ranked player, best first.
	Rows []Row

	event    Event
	order    []int // the player of each row
	records  []record
	ledgers  []ledger       // by player; nil without extras
	applied  []int          // the indexes of the Decisions that applied
	settled  map[int]string // the reason of each Decision that applied, by its winner
	sos      []Value        // by player, for ESOS
	gw       []Value        // by player, for OGW
	floor    Value          // the least that a rate counts as
	tiedWith [][]int        // by player, the group that HeadToHead was asked to separate
}

// Rank computes the standings. The table keeps the event's slices, so the
// caller must not change them afterwards.
func Rank(event Event) (*Table, error) {
	if err := event.validate(); err != nil {
		return nil, err
	}
	t := newTable(event)
	t.fillRows(t.sort())
	return t, nil
}

// Place is a player's rank and points. The rank of an unranked player is 0.
type Place struct {
	Rank   int
	Points Points
}

// Places gives each player's place as [Rank] would, by index, without the cost of the rows.
func Places(event Event) ([]Place, error) {
	if err := event.validate(); err != nil {
		return nil, err
	}
	t := newTable(event)
	groups, _ := t.sort()
	places, rank := make([]Place, len(event.Players)), 1
	for _, group := range groups {
		for _, player := range group {
			places[player] = Place{rank, t.points(player)}
		}
		rank += len(group)
	}
	return places, nil
}

// sort gives the groups of players who share a rank, best first, and each tiebreak's values.
func (t *Table) sort() ([][]int, map[Tiebreak][]Value) {
	event := &t.event
	t.records, t.order = event.records(), make([]int, len(event.Players))
	t.ledgers = event.ledgers(t.records)
	points := make([]Value, len(t.order))
	for player := range t.order {
		t.order[player], points[player] = player, whole(int64(t.points(player)))
	}
	for _, player := range event.Unranked {
		t.order[player] = noOpponent
	}
	t.order = slices.DeleteFunc(t.order, func(player int) bool { return player == noOpponent })
	groups := split(t.byStage(t.byConduct()), points)
	columns := make(map[Tiebreak][]Value, len(event.Tiebreaks))
	for _, tiebreak := range event.Tiebreaks {
		if columns[tiebreak] == nil {
			columns[tiebreak] = t.column(tiebreak, groups)
			groups = split(groups, t.merits(tiebreak, columns[tiebreak]))
		}
	}
	return t.settle(groups), columns
}

// byConduct puts the disqualified in a group of their own, after everyone else.
func (t *Table) byConduct() [][]int {
	if len(t.event.Disqualified) == 0 {
		return [][]int{t.order}
	}
	conduct := slices.Repeat([]Value{whole(1)}, len(t.event.Players))
	for _, player := range t.event.Disqualified {
		conduct[player] = whole(0)
	}
	return split([][]int{t.order}, conduct)
}

// byStage splits the groups by how far their players got in a bracket, if there is one, and then by any seeding.
func (t *Table) byStage(groups [][]int) [][]int {
	by := func(numbers []int, sign int) {
		if numbers == nil {
			return
		}
		values := make([]Value, len(numbers))
		for player, number := range numbers {
			values[player] = whole(int64(sign * number))
		}
		groups = split(groups, values)
	}
	by(t.event.Stages, 1)
	by(t.event.Seeding, -1)
	return groups
}

// column gives every player's value for a tiebreak, given who is still tied.
func (t *Table) column(tiebreak Tiebreak, groups [][]int) []Value {
	switch {
	case tiebreak == ESOS && t.sos == nil:
		t.column(SOS, groups)
	case tiebreak == OGW && t.gw == nil:
		t.column(GW, groups)
	case tiebreak == HeadToHead:
		t.tiedWith = make([][]int, len(t.records))
		for _, group := range groups {
			tied := slices.Clone(group) // later steps reorder the group
			for _, player := range tied {
				t.tiedWith[player] = tied
			}
		}
	}
	metric, values := t.metric(tiebreak), make([]Value, len(t.records))
	var shares []share
	for player := range values {
		shares = metric.shares(t, player, shares[:0])
		values[player] = metric.combine(shares)
	}
	if tiebreak == SOS {
		t.sos = values
	}
	if tiebreak == GW {
		t.gw = values
	}
	return values
}

// split sorts each group in place, highest value first, and cuts it where values differ.
func split(groups [][]int, values []Value) [][]int {
	parts := make([][]int, 0, len(groups))
	for _, group := range groups {
		slices.SortFunc(group, func(a, b int) int { return values[b].Compare(values[a]) })
		start := 0
		for end := 1; end <= len(group); end++ {
			if end == len(group) || values[group[end]].Compare(values[group[start]]) != 0 {
				parts, start = append(parts, group[start:end]), end
			}
		}
	}
	return parts
}

func (t *Table) fillRows(groups [][]int, columns map[Tiebreak][]Value) {
	t.Rows = make([]Row, 0, len(t.order))
	lots, drawnBy := make([]uint64, len(t.records)), t.event.Lots
	if drawnBy == nil {
		drawnBy = t.event.Players
	}
	for _, group := range groups {
		if len(group) > 1 {
			for _, player := range group {
				lots[player] = lot(t.event.Seed, drawnBy[player])
			}
			slices.SortFunc(group, func(a, b int) int { return cmp.Compare(lots[a], lots[b]) })
		}
		rank := len(t.Rows) + 1
		for _, player := range group {
			r := &t.records[player]
			row := Row{
				Rank: rank, Player: t.event.Players[player], Points: t.points(player),
				Played: r.played(), Wins: r.wins, Draws: r.draws, Losses: r.losses, Byes: r.byes,
				Tiebreaks: make(map[Tiebreak]Value, len(columns)), Values: t.sums(player), Disqualified: slices.Contains(t.event.Disqualified, player),
			}
			for _, tiebreak := range t.event.Tiebreaks {
				row.Tiebreaks[tiebreak] = columns[tiebreak][player]
			}
			if t.ledgers != nil {
				row.Hobby, row.GamesShort = t.ledgers[player].total(HobbyTrack), max(t.event.Extras.MinGames-t.ledgers[player].games, 0)
			}
			t.Rows = append(t.Rows, row)
		}
	}
}

// lot gives the number that orders players who share a rank. It depends on the player's
// id and not their index, so adding a player does not reorder the others.
func lot(seed int64, id string) uint64 {
	digest := sha256.Sum256(append(binary.AppendVarint(make([]byte, 0, 64), seed), id...))
	return binary.BigEndian.Uint64(digest[:])
}

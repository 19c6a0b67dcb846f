package league

import (
	"errors"

	"github.com/muster/muster/scoring"
)

// MaxGroups is the most groups that a league can have.
const MaxGroups = 64

// ErrGroupTooSmall is wrapped, with [ErrNoSuchRound], by the error for pairing round 1 while a group has nobody to play.
var ErrGroupTooSmall = errors.New("every group needs two players")

// GroupName names the group with that number, counted from 1: Group A to Group Z, then Group AA.
func GroupName(number int) string {
	letters := ""
	for ; number > 0; number = (number - 1) / 26 {
		letters = string(rune('A'+(number-1)%26)) + letters
	}
	return "Group " + letters
}

// GroupTable is the standings of one group.
type GroupTable struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	// Rows are ranked within the group.
	Rows []scoring.Row `json:"standings"`
}

// Divided reports whether the league is played in groups that no cut brings together, so that each has its own champion.
func (f *File) Divided() bool { return f.Groups > 1 && f.Cut == 0 }

// GroupTitle is what the winner of a group is called in a league that is [File.Divided].
func GroupTitle(number int) string { return GroupName(number) + " champion" }

// GroupTables gives each group's standings on the regular rounds up to and including round. It is empty without groups.
func (f *File) GroupTables(round int) ([]GroupTable, error) {
	if f.Groups < 2 {
		return nil, nil
	}
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	if e.hasBracket() {
		round = min(round, e.regular)
	}
	event := e.event(round)
	if f.Divided() {
		event.Decisions = e.decisions(scoring.GameTrack, round)
	}
	if round < e.withGames.last() {
		event.Unranked = append(event.Unranked, e.joinedAfter(round)...)
	}
	ranked, err := e.groupTables(event)
	tables := make([]GroupTable, len(ranked))
	for i, rows := range ranked {
		tables[i] = GroupTable{Number: i + 1, Name: GroupName(i + 1), Rows: append([]scoring.Row{}, rows...)}
	}
	return tables, err
}

// GroupOf gives the number of each player's group, by id: the one that they were put in, or else the one that the
// draw gives them. A stand-in has none, nor has anyone who left without playing. It is nil without groups.
func (f *File) GroupOf() (map[string]int, error) {
	if f.Groups < 2 {
		return map[string]int{}, nil
	}
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	groups := make(map[string]int, len(e.group))
	for player, group := range e.group {
		if group > 0 {
			groups[e.id(player)] = group
		}
	}
	return groups, nil
}

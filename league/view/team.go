package view

import (
	"fmt"
	"slices"

	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Team is an entrant with members. It is paired, ranked, checked in and dropped under its own id, as a player is.
type Team struct {
	Player
	Members []Player `json:"members" doc:"In the order in which they entered the league. Those who have left the team are dropped."`
	Forming bool     `json:"forming" doc:"Whether the team has yet to be full for the first time. Until then it is neither paired nor ranked."`
}

// Present returns the members who have not left the team.
func (t Team) Present() []Player {
	return slices.DeleteFunc(slices.Clone(t.Members), func(p Player) bool { return p.Dropped })
}

// Lineup is a match between two squads, with the games that it is made of.
type Lineup struct {
	Match      Match   `json:"match"`
	Squads     []Team  `json:"squads" doc:"In seat order."`
	Boards     []Match `json:"boards" doc:"In order. Each has the first squad's member in its first seat."`
	Wanted     int     `json:"wanted" doc:"How many boards the squads can fill. One that has more members there wins the rest."`
	MayMatchUp bool    `json:"may_match_up" doc:"Whether the caller is staff or one of the two captains, and the match is open."`
}

// Entrants returns those of a league's players who are paired and ranked, which leaves out the members of teams.
func Entrants(players []Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return p.Team != "" })
}

// People returns those of a league's players who are not teams.
func People(players []Player) []Player {
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return p.IsTeam })
}

// Is reports whether an id is the viewer's own, or their team's.
func (v Viewer) Is(playerID string) bool {
	return playerID != "" && (playerID == v.Player || playerID == v.Member || playerID == v.Team)
}

// Tables gives the number of a match's table, or the first and last of those at which two squads play.
func (m Match) Tables() string {
	if m.Boards == 0 {
		return fmt.Sprint(m.Table)
	}
	return fmt.Sprintf("%d–%d", BoardTable(m.Table, m.Boards, 0), BoardTable(m.Table, m.Boards, m.Boards-1))
}

// Where reads like "table 3", or "tables 5–8" for two squads.
func (m Match) Where() string {
	if m.Boards == 0 {
		return "table " + m.Tables()
	}
	return "tables " + m.Tables()
}

// BoardTable gives the table of a board, counted from 0. Squads are numbered as games are, and each number has a row of tables.
func BoardTable(squadsTable, boards, board int) int { return (squadsTable-1)*boards + board + 1 }

// Games returns the round with only the matches that people play, and none between squads.
func (r Round) Games() Round {
	r.Matches = slices.DeleteFunc(slices.Clone(r.Matches), func(m Match) bool { return m.Boards > 0 })
	return r
}

// Paired returns the round with only the matches that were paired, and none of the boards of squads.
func (r Round) Paired() Round {
	r.Matches = slices.DeleteFunc(slices.Clone(r.Matches), func(m Match) bool { return m.PartOf != "" })
	return r
}

// Entrant returns who is paired and ranked for the player: their team, or else themselves.
func (l HomeLeague) Entrant() Player {
	if l.Team != nil {
		return l.Team.Player
	}
	return l.Player
}

// SeatIn returns the id under which the player sits in one of their matches.
func (l HomeLeague) SeatIn(match Match) string {
	if match.PartOf != "" || slices.ContainsFunc(match.Seats, func(seat Seat) bool { return seat.Player == l.Player.ID }) {
		return l.Player.ID
	}
	return l.Entrant().ID
}

// Eligible returns those whom the squad in a seat can field: its members, and any who left after their board was reported.
func (l Lineup) Eligible(seat int) []Player {
	return slices.DeleteFunc(slices.Clone(l.Squads[seat].Members), func(p Player) bool {
		return p.Dropped && !slices.ContainsFunc(l.Boards, func(board Match) bool { return board.Seats[seat].Player == p.ID && board.Status != matches.Open })
	})
}

// PlayersTable is the table of the members of squads. It can be asked for wherever a track can.
const PlayersTable scoring.Track = "players"

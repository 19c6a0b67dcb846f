// Package matches holds a match, its seats, and the states that its reports move
// it through. It knows nothing of storage, time or the rules of any game.
//
// Each player backs at most one report: their own latest, or one that they
// confirmed. A match is final when every player backs the same outcomes,
// scores and figures, or when staff say so.
package matches

import (
	"errors"
	"slices"
)

// Status is how far a match is from counting.
type Status string

// The states of a match. Only Final counts in the standings.
const (
	Open     Status = "open"
	Reported Status = "reported"
	// Held means that the log of a standing report is contradicted.
	Held Status = "held"
	// Disputed means that standing reports differ.
	Disputed Status = "disputed"
	Final    Status = "final"
)

// Staff is passed in place of a player's id when the one who acts is a member of staff with no seat in the match.
const Staff = ""

// The reasons for which a match refuses an act.
var (
	ErrFinal       = errors.New("the match is already final")
	ErrNoSeat      = errors.New("the player is not in the match")
	ErrNoReport    = errors.New("the match has no such report")
	ErrOwnReport   = errors.New("a report is confirmed by an opponent, not by its author")
	ErrSuperseded  = errors.New("the report has been replaced")
	ErrUnnamed     = errors.New("there is more than one report that could be meant")
	ErrHeld        = errors.New("the report's log is contradicted")
	ErrNotHeld     = errors.New("the match is not held")
	ErrNotDisputed = errors.New("the result is the one that was reported")
)

// Match is a game between two or more players, and all that was said about it.
type Match struct {
	Players []Player
	// Reports are in the order made, and are never changed or removed.
	Reports []Report
	Status  Status
	// FinalReport is the id of the report that counts, once the match is Final.
	FinalReport string
	// Contested records that the match has been Held or Disputed, or that a player's
	// report has given way to one with another winner, to which they did not agree.
	Contested bool
}

// Player is where one player of a match stands.
type Player struct {
	ID string
	// Backs is the id of the report that the player stands behind, if any.
	Backs string
	// Accepted means that the player accepts the Held game as it was played.
	Accepted bool
}

// Report is one account of how a match ended.
type Report struct {
	ID string
	// Author is a player's id, or Staff.
	Author string
	Result Result
	// Logged means that a battle log came with it; Contradicted, that the log breaks a rule.
	Logged, Contradicted bool
	// Digest is the caller's hash of the report's other contents, such as its log. Two
	// reports with the same result and digest are taken for one report sent twice.
	Digest string
}

// New returns an Open match between the players.
func New(players ...string) *Match {
	m := &Match{Status: Open}
	for _, id := range players {
		m.Players = append(m.Players, Player{ID: id})
	}
	return m
}

// Standing returns the reports that have been neither replaced nor withdrawn, oldest first.
func (m *Match) Standing() []Report {
	var standing []Report
	for i, report := range m.Reports {
		author := m.player(report.Author)
		lastOfStaff := report.Author == Staff && !slices.ContainsFunc(m.Reports[i+1:], byStaff)
		if lastOfStaff || (author != nil && author.Backs == report.ID) {
			standing = append(standing, report)
		}
	}
	return standing
}

// Report returns the report with that id.
func (m *Match) Report(id string) (Report, bool) { return find(m.Reports, id) }

func (m *Match) player(id string) *Player {
	for i := range m.Players {
		if m.Players[i].ID == id {
			return &m.Players[i]
		}
	}
	return nil
}

func (m *Match) playerIDs() []string {
	ids := make([]string, len(m.Players))
	for i, player := range m.Players {
		ids[i] = player.ID
	}
	return ids
}

// admit checks that a player, or Staff, may still act on the match.
func (m *Match) admit(actor string) error {
	switch {
	case actor != Staff && m.player(actor) == nil:
		return ErrNoSeat
	case m.Status == Final:
		return ErrFinal
	}
	return nil
}

// back makes a player back a report. If that withdraws a report of their
// own, those who had confirmed it no longer back anything.
func (m *Match) back(player *Player, reportID string) {
	if withdrawn, ok := m.Report(player.Backs); ok && withdrawn.Author == player.ID {
		for i := range m.Players {
			if m.Players[i].Backs == withdrawn.ID {
				m.Players[i].Backs = ""
			}
		}
	}
	player.Backs = reportID
}

// settle works out the status from what the players now back.
func (m *Match) settle() {
	standing := m.Standing()
	switch {
	case !agree(standing):
		m.Status, m.Contested = Disputed, true
	case slices.ContainsFunc(standing, contradicted):
		m.Status, m.Contested = Held, true
	case slices.ContainsFunc(m.Players, func(p Player) bool { return p.Backs == "" }):
		m.Status, m.Contested = Reported, m.Contested || m.overruled(standing)
	default:
		m.finish(fullest(standing))
	}
}

// overruled reports whether a player who backs nothing last named another winner than a standing report does.
func (m *Match) overruled(standing []Report) bool {
	last := map[string]Result{}
	for _, report := range m.Reports {
		last[report.Author] = report.Result
	}
	return slices.ContainsFunc(m.Players, func(p Player) bool {
		said, spoke := last[p.ID]
		return spoke && p.Backs == "" && slices.ContainsFunc(standing, func(r Report) bool { return !sameOutcomes(r.Result, said) })
	})
}

// sameOutcomes reports whether two results of a match give everyone the same outcome, whatever the scores.
func sameOutcomes(a, b Result) bool {
	return !slices.ContainsFunc(a, func(seat Seat) bool {
		theirs, _ := b.Seat(seat.Player)
		return theirs.Outcome != seat.Outcome
	})
}

func (m *Match) finish(report Report) {
	m.Status, m.FinalReport = Final, report.ID
}

// fullest picks, from reports that agree, the first that has a battle log, or else the first.
func fullest(reports []Report) Report {
	return reports[max(0, slices.IndexFunc(reports, func(r Report) bool { return r.Logged }))]
}

func agree(reports []Report) bool {
	return !slices.ContainsFunc(reports, func(r Report) bool { return !r.Result.Agrees(reports[0].Result) })
}

func byStaff(r Report) bool { return r.Author == Staff }

func contradicted(r Report) bool { return r.Contradicted }

func find(reports []Report, id string) (Report, bool) {
	if i := slices.IndexFunc(reports, func(r Report) bool { return r.ID == id }); i >= 0 {
		return reports[i], true
	}
	return Report{}, false
}

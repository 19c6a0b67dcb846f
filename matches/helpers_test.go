package matches_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/matches"
)

const staff = matches.Staff

// logKind is what a report brings beside its result.
type logKind int

const (
	noLog logKind = iota
	soundLog
	falseLog
)

// report says that winner beat the match's other players.
func report(m *matches.Match, author, winner string, log logKind) matches.Report {
	r := matches.Report{
		ID:           fmt.Sprintf("r%d", len(m.Reports)+1),
		Author:       author,
		Logged:       log != noLog,
		Contradicted: log == falseLog,
		Digest:       fmt.Sprint(winner, log),
	}
	for _, player := range m.Players {
		seat := matches.Seat{Player: player.ID, Outcome: matches.Loss, Score: 45}
		if player.ID == winner {
			seat.Outcome, seat.Score = matches.Win, 120
		}
		r.Result = append(r.Result, seat)
	}
	return r
}

// act is something done to a match. Reports are numbered r1, r2 and so on.
type act func(m *matches.Match) error

func filing(file func(*matches.Match, matches.Report) (string, error)) func(author, winner string, log logKind) act {
	return func(author, winner string, log logKind) act {
		return func(m *matches.Match) error {
			_, err := file(m, report(m, author, winner, log))
			return err
		}
	}
}

func answering(answer func(*matches.Match, string, string) (bool, error)) func(actor, reportID string) act {
	return func(actor, reportID string) act {
		return func(m *matches.Match) error {
			_, err := answer(m, actor, reportID)
			return err
		}
	}
}

var (
	submit  = filing((*matches.Match).Submit)
	dispute = filing((*matches.Match).Dispute)
	rule    = filing((*matches.Match).Rule)
	confirm = answering((*matches.Match).Confirm)
	accept  = answering((*matches.Match).Accept)
)

// step is an act and what must come of it: a status, or a refusal or repeat that changes nothing.
type step struct {
	act    act
	status matches.Status
	err    error
}

func (a act) gives(status matches.Status) step { return step{act: a, status: status} }
func (a act) fails(err error) step             { return step{act: a, err: err} }
func (a act) changesNothing() step             { return step{act: a} }

// story is steps in a match, and the report that then counts, if any.
type story struct {
	steps []step
	final string
}

// tell runs each story in a new match of players named by single letters.
func tell(t *testing.T, players string, stories map[string]story) {
	t.Helper()
	for name, s := range stories {
		t.Run(name, func(t *testing.T) {
			m := matches.New(strings.Split(players, "")...)
			require.Equal(t, matches.Open, m.Status)
			for i, step := range s.steps {
				before := snapshot(m)
				require.ErrorIs(t, step.act(m), step.err, "step %d", i+1)
				if step.status == "" {
					require.Equal(t, before, snapshot(m), "step %d", i+1)
				} else {
					require.Equal(t, step.status, m.Status, "step %d", i+1)
				}
			}
			require.Equal(t, s.final, m.FinalReport)
		})
	}
}

func snapshot(m *matches.Match) *matches.Match {
	copied := *m
	copied.Players = append([]matches.Player{}, m.Players...)
	copied.Reports = append([]matches.Report{}, m.Reports...)
	return &copied
}

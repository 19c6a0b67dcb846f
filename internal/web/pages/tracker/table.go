package tracker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// tableOf gives a game as the board takes it.
func tableOf(t tracker.Opened) board.Table {
	return board.Table{Game: t.Core, Match: board.Match{
		Address: address(t.Tracker), Report: address(t.Tracker, "report"), Back: paths.Match(t.Match.ID), Notes: paths.Match(t.Match.ID, "notes"),
		Viewer: t.Viewer.Player, Draws: t.Draws, Sent: sentOf(t.Tracker),
	}}
}

// sentOf words the result that the match stands at, if it has one.
func sentOf(t view.Tracker) *board.Sent {
	if t.Game == nil || t.Game.Report == nil {
		return nil
	}
	report := t.Game.Report
	result := outcome(report.Result, ui.Names(t.Match.Seats))
	sent := &board.Sent{Revision: t.Revision, Behind: "This score has not been sent. A result sent without the tracker says: " + result + "."}
	if report.Tracked {
		sent.Behind = "This score has not been sent. The game has changed since its result was sent, which says: " + result + "."
	}
	switch {
	case t.Match.Void || t.Match.Forfeit != "":
		sent.Current = "Staff have ruled on this game: " + ui.Outcome(t.Match) + "."
	case t.Status == matches.Final && !report.Current:
		sent.Current = "The match is final: " + result + ". That is what counts, and not the game as it is shown here."
	case t.Status == matches.Final:
		sent.Current = "The match is final: " + result + "."
	case !report.Current:
	case t.Status == matches.Reported:
		sent.Current = "The game is reported: " + result + ". It counts once it is confirmed."
	case t.Status == matches.Held:
		sent.Current = "The game is reported with a broken rule. It does not count until that is settled."
	default:
		sent.Current = "The results sent for this game differ."
	}
	return sent
}

// outcome puts a reported result into words.
func outcome(result matches.Result, names map[string]string) string {
	seats := slices.Clone(result)
	slices.SortStableFunc(seats, func(x, y matches.Seat) int { return strings.Compare(string(y.Outcome), string(x.Outcome)) })
	scores := make([]string, len(seats))
	for i, seat := range seats {
		scores[i] = fmt.Sprint(seat.Score)
	}
	switch {
	case len(seats) == 0:
		return "Void"
	case seats[0].Outcome == matches.Win:
		return names[seats[0].Player] + " wins, " + strings.Join(scores, "–")
	case seats[len(seats)-1].Outcome == matches.Loss:
		return "Nobody wins"
	}
	return "A draw, " + strings.Join(scores, "–")
}

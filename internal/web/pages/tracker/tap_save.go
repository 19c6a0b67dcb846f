package tracker

import (
	"encoding/json"
	"math/rand/v2"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

func save(v *request.Request) error {
	in := tracker.TapInput{Revision: v.Form.IntOr("revision", 0), Differently: v.Form.Checked("differently")}
	switch {
	case v.Form.Filled("start"):
		in.Start = readStart(v.Form)
	case v.Form.Filled("discard"):
		in.Discard = true
	default:
		return press(v)
	}
	if err := v.Form.Err(); err != nil {
		return err
	}
	if err := saveTap(v, in); err != nil {
		return err
	}
	return v.Redirect(paths.Match(v.ID(), "tracker"))
}

// press does for a browser what the module would do in it.
func press(v *request.Request) error {
	t, err := v.App.Tracker.Open(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	if t.Game == nil {
		return play.ErrNotStarted
	}
	reply, err := new(board.Session).Answer(board.Request{Table: new(tableOf(t)), Form: v.Form.Encode(), Seed: rand.Uint64()})
	if err != nil {
		return err
	}
	if len(reply.Refused) > 0 {
		return fault.Conflict("tap_refused", "%s", strings.Join(reply.Refused, " "))
	}
	for _, tap := range reply.Taps {
		if err := saveTap(v, tap); err != nil {
			return err
		}
	}
	return v.Redirect(strings.TrimSuffix(address(t.Tracker)+"?"+reply.State, "?"))
}

// saveTap names a tap after what it says, revision and all, so that a form which is sent twice counts once.
func saveTap(v *request.Request, in tracker.TapInput) error {
	content, err := json.Marshal(in)
	if err != nil {
		return err
	}
	in.ID = auth.HashToken(string(content))
	_, err = v.App.Tracker.Tap(v.Context(), v.Actor, v.ID(), in)
	return err
}

func sendReport(v *request.Request) error {
	in := tracker.TrackedReportInput{Revision: v.Form.Int("revision"), Winners: strings.Fields(v.Form.Text("winners"))}
	if _, err := request.Apply(v, v.App.Tracker.Report, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID()), reportedWords)
}

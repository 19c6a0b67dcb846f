package prizes

import (
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

var outcomes = []form.Option{
	{Value: string(matches.Win), Label: "Won"}, {Value: string(matches.Draw), Label: "Drew"}, {Value: string(matches.Loss), Label: "Lost"},
}

// friendlyList is what the page of a league's friendlies shows.
type friendlyList struct {
	league  view.League
	players []form.Option
	toPlay  []view.Match
	played  view.Page[view.Friendly]
}

// quick reports whether a result is short enough to be entered with the players. Any other is reported on the match's page.
func (l friendlyList) quick() bool {
	return len(l.league.Scoring.Asked()) == 0 && l.league.Seats() == 2
}

func showFriendlies(v *request.Request) (err error) {
	var list friendlyList
	if list.league, err = v.League(); err != nil {
		return err
	}
	l := list.league
	if list.played, err = v.App.Reports.Friendlies(v.Context(), v.Actor, l.ID, v.PageRequest()); err != nil {
		return err
	}
	open, err := v.App.Reports.ListAmong(v.Context(), v.Actor, l.ID,
		reports.MatchFilter{Friendly: true, Statuses: []matches.Status{matches.Open}}, view.PageRequest{})
	if err != nil {
		return err
	}
	list.toPlay = open.Items
	self := l.Viewer.Player
	if l.Viewer.Staff {
		self = ""
	}
	seated := scoring.GameTrack
	if l.Teams.Boards() > 0 {
		seated = view.PlayersTable // The members of squads play their friendlies for themselves.
	}
	if list.players, err = playerOptions(v, seated, self); err != nil {
		return err
	}
	return v.Render(below(l, "Friendlies", "Games that no round asked for. "+ui.FriendlyRule(l.Extras)), friendliesPage(v.Form, list))
}

// saveFriendly records a friendly whose result was typed, and otherwise starts one.
func saveFriendly(v *request.Request) error {
	f := v.Form
	if !f.Filled("outcome", "score", "opponent_score", "painted", "opponent_painted") {
		return startFriendly(v)
	}
	return onLeague(v, v.App.Reports.RecordFriendly, reports.FriendlyInput{
		Player: f.Text("player"), Opponent: f.Text("opponent"), Outcome: matches.Outcome(f.Text("outcome")),
		Score: f.IntOr("score", 0), OpponentScore: f.IntOr("opponent_score", 0),
		Painted: f.Checked("painted"), OpponentPainted: f.Checked("opponent_painted"),
	}, "friendlies", "The friendly is recorded.")
}

func startFriendly(v *request.Request) error {
	in := rounds.GameInput{Friendly: true, Player: v.Form.Text("player"), Opponent: v.Form.Text("opponent"), Others: v.Form.All("others")}
	match, err := request.Apply(v, v.App.Rounds.StartGame, v.ID(), in)
	if err != nil {
		return err
	}
	return v.Done(paths.Match(match.ID), "The friendly is on. Report it here when it is played.")
}

func confirmFriendly(v *request.Request) error {
	return onItem(v, v.App.Reports.ConfirmFriendly, "friendlies", "The friendly is confirmed.")
}

func removeFriendly(v *request.Request) error {
	v.AskBefore("Remove the friendly?", "Its result, story and photos are lost, and any points for it.", "Remove it", paths.League(v.ID(), "friendlies"))
	return onItem(v, v.App.Reports.RemoveFriendly, "friendlies", "The friendly is removed.")
}

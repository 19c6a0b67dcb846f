package settings

import (
	"cmp"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

const individuals = "individuals"

var (
	teamPlays = []form.Option{
		{Value: individuals, Label: "Individuals"},
		{Value: string(league.Doubles), Label: "Doubles: a team shares one game"},
		{Value: string(league.Squads), Label: "Squads: each member plays a game"},
	}
	squadDeciders = []form.Option{
		{Label: "The usual for this game"},
		{Value: string(league.ByGames), Label: "More games won"},
		{Value: string(league.ByPoints), Label: "More points, by a margin"},
	}
)

func fillTeams(f *form.Form, l view.LeagueSummary) {
	f.Set("teams.play", cmp.Or(string(l.Teams.Play), individuals))
	if f.Set("teams.decided_by", string(l.Teams.DecidedBy)); l.Teams.Size > 0 {
		f.SetInt("teams.size", &l.Teams.Size)
	}
	if l.Teams.Margin != nil {
		f.Set("teams.margin", l.Teams.Margin.String())
	}
	if points := l.Teams.Points; points != nil {
		f.Set("teams.points.win", points.Win.String())
		f.Set("teams.points.draw", points.Draw.String())
	}
}

// readTeams takes only what the chosen way of playing uses, since the form shows the rest too.
func readTeams(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	if !f.Filled("teams.play") {
		return
	}
	if in.Teams = new(league.TeamRules); f.Text("teams.play") == individuals {
		return
	}
	rules := in.Teams
	if rules.Play, rules.Size = league.TeamPlay(f.Text("teams.play")), f.IntOr("teams.size", 0); rules.ShareSeat() {
		return
	}
	rules.DecidedBy, rules.Margin = league.SquadDecider(f.Text("teams.decided_by")), optionalPoints(f, "teams.margin")
	win, draw := optionalPoints(f, "teams.points.win"), optionalPoints(f, "teams.points.draw")
	if win == nil && draw == nil {
		return
	}
	_, points := league.TeamRules{Play: league.Squads, Points: l.Teams.Points}.Ranking(l.Scoring, l.Points)
	if points.Draw = *cmp.Or(draw, &points.Draw); win != nil && *win != points.Win {
		points.Win, points.Bye = *win, *win
	}
	rules.Points = &points
}

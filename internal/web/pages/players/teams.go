package players

import (
	"context"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showTeams(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	teams, err := request.All(func(page view.PageRequest) (view.Page[view.Team], error) {
		return v.App.Players.Teams(v.Context(), v.Actor, l.ID, page)
	})
	if err != nil {
		return err
	}
	free, err := withoutTeam(v)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, "teams"), teamsPage(v.Form, l, teams, free))
}

// withoutTeam offers the league's players who could join a team.
func withoutTeam(v *request.Request) (options []form.Option, err error) {
	entered, err := request.All(func(page view.PageRequest) (view.Page[view.Player], error) {
		return v.App.Players.List(v.Context(), v.Actor, v.ID(), page)
	})
	return playerOptions(slices.DeleteFunc(view.People(view.Entrants(entered)), func(p view.Player) bool { return p.Dropped })), err
}

func playerOptions(list []view.Player) (options []form.Option) {
	for _, player := range list {
		options = append(options, form.Option{Value: player.ID, Label: player.Name})
	}
	return options
}

func formTeam(v *request.Request) error {
	in := players.TeamInput{Name: v.Form.Get("name")}
	for _, id := range v.Form.All("members") {
		in.Members = append(in.Members, players.MemberInput{Player: id})
	}
	back := ui.Link{Label: "Teams", URL: paths.League(v.ID(), "teams")}
	return request.AskFirst(v, request.Asked[view.Team]{
		Question: request.Question{Title: "Form it after the start?", Button: "Form the team", Back: back},
		Do:       func(ctx context.Context) (view.Team, error) { return v.App.Players.FormTeam(ctx, v.Actor, v.ID(), in) },
		Unless:   joinsPlainly,
		Done:     func(team view.Team) error { return v.Done(back.URL, "Formed "+team.Name+".") },
	})
}

func teamPath(team view.Player, below ...string) string {
	return paths.League(team.League, append([]string{"teams", team.ID}, below...)...)
}

// withTeam gives a handler of staff the team that the route names.
func withTeam(handle func(*request.Request, view.League, view.Team) error) request.Handler {
	return func(v *request.Request) error {
		l, err := v.OwnLeague()
		if err != nil {
			return err
		}
		team, err := v.App.Players.Team(v.Context(), v.Actor, v.Param("team"))
		if err != nil {
			return err
		}
		if team.League != l.ID {
			return fault.NotFound("team")
		}
		return handle(v, l, team)
	}
}

func showTeam(v *request.Request, l view.League, team view.Team) error {
	free, err := withoutTeam(v)
	if err != nil {
		return err
	}
	if v.Form.All("name") == nil {
		stored, err := v.App.Players.Get(players.WithStoredNames(v.Context()), v.Actor, team.ID)
		if err != nil {
			return err
		}
		v.Form.Set("name", stored.Name)
		v.Form.Set("side", team.Side)
		if at := slices.IndexFunc(team.Members, func(p view.Player) bool { return p.Captain }); at >= 0 {
			v.Form.Set("captain", team.Members[at].ID)
		}
	}
	page := ui.Page{Title: team.Name, Lead: l.Name, Back: ui.Link{Label: "Teams", URL: paths.League(l.ID, "teams")}}
	return v.Render(page, teamPage(v.Form, l, team, free))
}

func updateTeam(v *request.Request, l view.League, team view.Team) error {
	in := players.TeamUpdate{Name: new(v.Form.Get("name"))}
	if v.Form.Filled("captain") {
		in.Captain = new(v.Form.Get("captain"))
	}
	if v.Form.All("side") != nil {
		in.Side = new(v.Form.Get("side"))
	}
	saved, err := request.Apply(v, v.App.Players.UpdateTeam, team.ID, in)
	if err != nil {
		return err
	}
	return v.Done(paths.League(l.ID, "teams"), saved.Name+" is saved.")
}

func addMember(v *request.Request, _ view.League, team view.Team) error {
	in := players.SubstituteInput{MemberInput: players.MemberInput{Player: v.Form.Required("player")}, Replaces: v.Form.Get("replaces")}
	if _, err := request.Apply(v, v.App.Players.AddMember, team.ID, in); err != nil {
		return err
	}
	return v.Done(teamPath(team.Player), "They are in the team, from the first round that it has yet to play.")
}

func removeMember(v *request.Request, _ view.League, team view.Team) error {
	v.AskBefore("Take them out of the team?", "They keep any games that they have played, and can then join no other team.", "Take them out", teamPath(team.Player))
	_, err := request.Write(v, func(ctx context.Context) (view.Team, error) {
		return v.App.Players.RemoveMember(ctx, v.Actor, team.ID, v.Form.Get("member"))
	})
	if err != nil {
		return err
	}
	return v.Done(teamPath(team.Player), "They are out of the team.")
}

func breakUp(v *request.Request, l view.League, team view.Team) error {
	v.AskBefore("Break up the team?", "Its name, bonuses and plans go. Its members stay in the league.", "Break it up", teamPath(team.Player))
	if _, err := request.Act(v, v.App.Players.Remove, team.ID); err != nil {
		return err
	}
	return v.Done(paths.League(l.ID, "teams"), "The team is broken up.")
}

// roster names a team's present members, and in squads marks the captain.
func roster(l view.League, team view.Team) string {
	var names []string
	for _, member := range team.Present() {
		if names = append(names, member.Name); member.Captain && !l.Teams.ShareSeat() {
			names[len(names)-1] += " (captain)"
		}
	}
	return strings.Join(names, ", ")
}

// teamNames has the name of each team among a league's players, by id.
func teamNames(entered []view.Player) map[string]string {
	names := map[string]string{"": "No team yet"}
	for _, player := range entered {
		names[player.ID] = player.Name
	}
	return names
}

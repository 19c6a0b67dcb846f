package rounds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// fixtureList is the fixtures of one player, of one group or of a whole league that has no groups.
type fixtureList struct {
	view.Fixtures
	views []ui.Link
}

func showFixtures(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	all, err := v.App.Rounds.Fixtures(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	// What is not a group's number gives 0, which is a player's own games.
	group, _ := strconv.Atoi(v.Query("group"))
	if groups := max(l.Groups, 1); group < 0 || group > groups || group == 0 && l.Viewer.Player == "" {
		group = 1
	}
	list := fixtureList{Fixtures: view.Fixtures{Fixed: all.Fixed}, views: fixtureViews(l, group)}
	for _, round := range all.Rounds {
		round.Games = slices.DeleteFunc(slices.Clone(round.Games), func(game view.Fixture) bool {
			return group == 0 && !plays(game, l.Viewer) || group > 0 && max(game.Group, 1) != group
		})
		if len(round.Games) > 0 {
			list.Rounds = append(list.Rounds, round)
		}
	}
	return v.Render(ui.LeaguePage(l, "fixtures"), fixturesPage(l, list))
}

func fixtureViews(l view.League, current int) (views []ui.Link) {
	address := paths.League(l.ID, "fixtures")
	if l.Viewer.Player != "" {
		views = append(views, ui.Link{Label: "Mine", URL: address, Current: current == 0})
	}
	for group := 1; group <= max(l.Groups, 1); group++ {
		label := league.GroupName(group)
		if l.Groups < 2 {
			label = "Everyone's"
		}
		views = append(views, ui.Link{Label: label, URL: address + "?group=" + strconv.Itoa(group), Current: group == current})
	}
	return views
}

func playEarly(v *request.Request) error {
	in := rounds.EarlyInput{Round: v.Form.Int("round"), Player: v.Form.Text("player")}
	match, err := request.Apply(v, v.App.Rounds.PlayEarly, v.ID(), in)
	if err != nil {
		return err
	}
	return v.Done(paths.Match(match.ID), "The game is on. Report it here when you have played.")
}

func plays(game view.Fixture, viewer view.Viewer) bool {
	return slices.ContainsFunc(game.Players, func(p view.FixturePlayer) bool { return viewer.Is(p.Player) })
}

// starter returns the player in whose name the viewer may begin a fixture early, or "" if they may not.
func starter(l view.League, list fixtureList, game view.Fixture) string {
	switch {
	case !list.Fixed || game.Match != "" || len(game.Players) < 2:
		return ""
	case plays(game, l.Viewer):
		return cmp.Or(l.Viewer.Team, l.Viewer.Player)
	case l.Viewer.Staff:
		return game.Players[0].Player
	}
	return ""
}

func versus(game view.Fixture) string {
	names := make([]string, len(game.Players))
	for i, player := range game.Players {
		names[i] = player.Name
	}
	return strings.Join(names, " v ")
}

// verdict is empty for a game with no result that counts.
func verdict(game view.Fixture) string {
	for _, player := range game.Players {
		switch {
		case game.Void:
		case player.Outcome == scoring.Win:
			return player.Name + " won"
		case player.Outcome == scoring.Draw:
			return "Drawn"
		}
	}
	return ""
}

package tracker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

var backToPlay = ui.Link{Label: "Play a game", URL: paths.Play}

func sentLog(f *form.Form) battlelog.Source {
	return battlelog.Source{Log: json.RawMessage(f.Get("log"))}
}

// candidate is a match that a game could be the report of.
type candidate struct {
	view.Match
	league string
}

// offerToKeep asks where a game that the phone has sent shall go. It stores nothing yet.
func offerToKeep(v *request.Request) error {
	home, err := v.App.People.Home(v.Context(), v.Actor)
	if err != nil {
		return err
	}
	log, err := sentLog(v.Form).Read()
	if err != nil {
		return sentLog(v.Form).Refusal(err)
	}
	var open []candidate
	for _, entry := range home.Leagues {
		for _, match := range slices.Concat(entry.Matches, entry.Friendlies) {
			if entry.League.Ruleset == log.Ruleset && match.Status != matches.Final && len(match.Seats) == len(log.Sides) {
				open = append(open, candidate{match, entry.League.Name})
			}
		}
	}
	return v.Render(ui.Page{Title: "Keep this game", Back: backToPlay}, keepPage(v.Form, log, open))
}

// offerAgain follows a refusal, which may have been of the log itself.
func offerAgain(v *request.Request) error {
	if _, err := sentLog(v.Form).Read(); err != nil && !v.Actor.Anonymous() {
		return showRecord(v)
	}
	return offerToKeep(v)
}

func sideName(side battle.Side) string { return cmp.Or(side.Name, side.ID) }

// likelySeats guesses who played each side: the player with its id or name, or else one of those left.
func likelySeats(sides []battle.Side, seats []view.Seat) []string {
	left, players := slices.Clone(seats), make([]string, len(sides))
	for i, side := range sides {
		if at := slices.IndexFunc(left, func(s view.Seat) bool { return s.Player == side.ID || strings.EqualFold(s.Name, side.Name) }); at >= 0 {
			players[i] = left[at].Player
			left = slices.Delete(left, at, at+1)
		}
	}
	for i := range players {
		if players[i] == "" {
			players[i], left = left[0].Player, left[1:]
		}
	}
	return players
}

func addToRecord(v *request.Request) error {
	game, err := request.Create(v, v.App.Tracker.AddCasual, tracker.CasualInput{Source: sentLog(v.Form), Key: v.Form.Get("key")})
	if err != nil {
		return err
	}
	return v.Done(paths.CasualGame(game.ID), "The game is in your record.")
}

func attach(v *request.Request) error {
	in := tracker.AttachInput{Source: sentLog(v.Form), Seats: map[string]string{}, Winners: strings.Fields(v.Form.Text("winners"))}
	for _, side := range v.Form.All("side") {
		in.Seats[side] = v.Form.Get("seat." + side)
	}
	if _, err := request.Apply(v, v.App.Tracker.Attach, v.ID(), in); err != nil {
		return err
	}
	return v.Done(paths.Match(v.ID()), reportedWords)
}

func showRecord(v *request.Request) error {
	games, err := v.App.Tracker.CasualGames(v.Context(), v.Actor, v.PageRequest())
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "My record", Lead: "Your casual games. Only you can see them.", Back: backToPlay}, recordPage(games))
}

func showCasual(v *request.Request) error {
	game, err := v.App.Tracker.CasualGame(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	log, err := json.Marshal(game.Log)
	if err != nil {
		return err
	}
	if v.Query("download") != "" {
		return v.Download(view.File{Name: "battle-log.json", MediaType: "application/json", Content: log})
	}
	names := map[string]string{}
	for _, side := range game.Sides {
		names[side.Side] = side.Name
	}
	events, whole := logtext.Log(game.Log, game.Verification, names)
	page := ui.Page{Title: scoreline(game), Lead: about(game), Back: ui.Link{Label: "My record", URL: paths.CasualGames}}
	return v.Render(page, casualPage(game, string(log), events, whole))
}

func removeCasual(v *request.Request) error {
	v.AskBefore("Remove this game from your record?", "A copy on your phone stays there.", "Remove", paths.CasualGame(v.ID()))
	if _, err := request.Act(v, v.App.Tracker.RemoveCasual, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.CasualGames, "The game is removed.")
}

func scoreline(game view.CasualGame) string {
	parts := make([]string, len(game.Sides))
	for i, side := range game.Sides {
		parts[i] = fmt.Sprint(side.Name, " ", side.Score)
	}
	return strings.Join(parts, ", ")
}

func about(game view.CasualGame) string {
	ahead := slices.DeleteFunc(slices.Clone(game.Sides), func(side view.CasualSide) bool { return !side.Ahead })
	result := "A draw"
	if len(ahead) == 1 {
		result = ahead[0].Name + " won"
	}
	return result + " · " + rules.RulesetOf(game.Ruleset).Name + " · " + game.AddedAt.Format("2 Jan 2006")
}

package spreadsheets

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func resultsImport(v *request.Request) (importing.Import[spreadsheets.ImportedResults], error) {
	l, err := v.OwnLeague()
	path := paths.League(v.ID(), "results", "import")
	return importing.Import[spreadsheets.ImportedResults]{
		Path: path, Title: "Import these results?", Button: "Import them", Back: ui.Link{Label: "Import results", URL: path},
		Start: func(v *request.Request) error {
			return v.Render(ui.Page{Title: "Import results", Back: ui.Link{Label: "Spreadsheets", URL: paths.League(l.ID, "spreadsheets")}}, resultsPage(v.Form))
		},
		Run: func(ctx context.Context, file request.KeptFile, choices importing.Choices) (spreadsheets.ImportedResults, sheet.Reading, error) {
			meetings, _ := strconv.Atoi(choices.Get(resultfile.MeetingsChoice)) // Without a number, Muster asks.
			imported, err := v.App.Spreadsheets.Import(ctx, v.Actor, l.ID, spreadsheets.ImportInput{
				File: file.Content, AddPlayers: true, People: choices.List(spreadsheets.PeopleChoice), Suggest: true,
				Choices: resultfile.Choices{
					Choices: choices.Sheet(), Round: choices.Get(resultfile.RoundChoice), Meetings: meetings,
					Zeros: choices.Get(resultfile.ZerosChoice), Dummy: choices.Get(resultfile.DummyChoice),
				},
			})
			return imported, imported.Reading, err
		},
		Summary: func(imported spreadsheets.ImportedResults, _ *importing.Controls) templ.Component {
			return resultsSummary(l, imported.ImportedResults)
		},
		Options: func(imported spreadsheets.ImportedResults, c *importing.Controls) templ.Component {
			return resultsOptions(l, imported, c)
		},
		Done: func(imported spreadsheets.ImportedResults) error {
			return v.Done(paths.League(l.ID), fmt.Sprintf("Imported %s. The league is at round %d.", added(imported.ImportedResults), imported.CurrentRound))
		},
	}, err
}

// added counts what a file adds. Neither a bye nor a game that is still to play is a result.
func added(imported view.ImportedResults) string {
	var parts []string
	if imported.Results > 0 || imported.Added == 0 {
		parts = append(parts, ui.Count(imported.Results, "result", "results"))
	}
	if imported.Byes > 0 {
		parts = append(parts, ui.Count(imported.Byes, "bye", "byes"))
	}
	if imported.ToPlay > 0 {
		parts = append(parts, ui.Count(imported.ToPlay, "game", "games")+" still to play")
	}
	return strings.Replace(strings.Join(parts, " and "), " and ", ", ", max(0, len(parts)-2))
}

// ownChoices returns the choices about results that are asked for, or have been made.
func ownChoices(l view.League, reading sheet.Reading, chosen importing.Choices) []importing.Choice {
	rounds := []form.Option{{Value: resultfile.AnyRound, Label: "Each in the first round that is free"}}
	for number := range max(1, l.TotalRounds) {
		rounds = append(rounds, form.Option{Value: strconv.Itoa(number + 1), Label: fmt.Sprint("Round ", number+1)})
	}
	choices := []importing.Choice{
		{Name: resultfile.RoundChoice, Label: "The games go into", Answers: rounds},
		{Name: resultfile.MeetingsChoice, Label: "The cross-table's halves are", Answers: []form.Option{{Value: "1", Label: "The same games"}, {Value: "2", Label: "Different games, at home and away"}}},
		{Name: resultfile.ZerosChoice, Label: "A score of 0-0 is", Answers: []form.Option{{Value: resultfile.ZerosUnplayed, Label: "A game still to play"}, {Value: resultfile.ZerosDrawn, Label: "A draw"}}},
		{Name: resultfile.DummyChoice, Label: "That opponent is", Answers: []form.Option{{Value: resultfile.DummyBye, Label: "A bye"}, {Value: resultfile.DummyPlayer, Label: "A player"}}},
	}
	for i := range choices {
		choices[i].Now = chosen.Get(choices[i].Name)
	}
	return slices.DeleteFunc(choices, func(choice importing.Choice) bool {
		return choice.Now == "" && !slices.ContainsFunc(reading.Doubts, func(d sheet.Doubt) bool { return d.Choice == choice.Name })
	})
}

// nameChoice offers the people whom a name may mean.
func nameChoice(name view.ImportedName) importing.Choice {
	row := view.ImportedRow{Key: name.Key, Name: name.Name, Offers: name.Offers}
	if name.Person != spreadsheets.SomebodyNew {
		row.Person = name.Person
	}
	choice := whoChoice(row)
	if name.Doubtful {
		choice.Now = ""
	}
	return choice
}

// shownNames returns as many names as a page holds, beginning with those that must be settled.
func shownNames(names []view.ImportedName) []view.ImportedName {
	settled := func(name view.ImportedName) bool { return !name.Doubtful }
	names = append(slices.DeleteFunc(slices.Clone(names), settled), slices.DeleteFunc(slices.Clone(names), func(name view.ImportedName) bool { return name.Doubtful })...)
	return names[:min(len(names), mostListed)]
}

// reading words a game as it was understood.
func reading(game view.ImportedGame) string {
	if len(game.Seats) == 1 {
		return game.Seats[0].Name + " had a bye"
	}
	verbs := map[matches.Outcome]string{matches.Win: "won", matches.Draw: "drew", matches.Loss: "lost"}
	scored := slices.ContainsFunc(game.Seats, func(seat view.ImportedSeat) bool { return seat.Score != 0 })
	var names, parts []string
	for _, seat := range game.Seats {
		part := seat.Name + " " + verbs[seat.Outcome]
		if scored {
			part += fmt.Sprint(" with ", seat.Score)
		}
		names, parts = append(names, seat.Name), append(parts, part)
	}
	if game.Seats[0].Outcome == "" {
		return strings.Join(names, " v ") + ", not yet played"
	}
	if game.Forfeit {
		return "Forfeit: " + strings.Join(parts, "; ")
	}
	return strings.Join(parts, "; ")
}

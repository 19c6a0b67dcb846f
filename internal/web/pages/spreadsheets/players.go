package spreadsheets

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// peopleChoice says whom rows mean.
const peopleChoice = "people"

func playersImport(v *request.Request) (importing.Import[players.ImportedPlayers], error) {
	list := paths.League(v.ID(), "players")
	_, err := v.OwnLeague()
	return importing.Import[players.ImportedPlayers]{
		Path: paths.League(v.ID(), "players", "import"), Title: "Add these players?", Button: "Add them",
		Start: show, Back: ui.Link{Label: "Players", URL: list},
		Run: func(ctx context.Context, file request.KeptFile, choices importing.Choices) (players.ImportedPlayers, sheet.Reading, error) {
			imported, err := v.App.Players.Import(ctx, v.Actor, v.ID(), players.ImportInput{
				File: file.Content, Pasted: file.Name == "", Choices: choices.Sheet(), People: choices.List(peopleChoice), Suggest: true,
			})
			return imported, imported.Reading, err
		},
		Summary: playersSummary,
		Done: func(imported players.ImportedPlayers) error {
			message := "Added " + ui.Count(imported.Added, "player", "players") + "."
			if known := len(imported.Players) - imported.Added; known > 0 {
				message += fmt.Sprintf(" The league already had %d of the list.", known)
			}
			if imported.Updated > 0 {
				message += " Filled in the details of " + ui.Count(imported.Updated, "player", "players") + "."
			}
			return v.Done(list, message)
		},
	}, err
}

// mostListed is how many of a list's players its preview names, in each of its parts.
const mostListed = 200

// rowsWhere returns the first rows of a kind, and how many more there are.
func rowsWhere(rows []view.ImportedRow, is func(view.ImportedRow) bool) (first []view.ImportedRow, more int) {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row view.ImportedRow) bool { return !is(row) })
	return rows[:min(len(rows), mostListed)], max(0, len(rows)-mostListed)
}

func isOffered(row view.ImportedRow) bool { return !row.Known && len(row.Offers) > 0 }
func isNew(row view.ImportedRow) bool     { return !row.Known && len(row.Offers) == 0 }
func isKnown(row view.ImportedRow) bool   { return row.Known }

// whoChoice offers the people whom a row may mean.
func whoChoice(row view.ImportedRow) importing.Choice {
	somebodyNew := row.Key + ":" + players.SomebodyNew
	choice := importing.Choice{Name: peopleChoice, Label: row.Name, Hint: details(row), Now: somebodyNew}
	if row.Person != "" {
		choice.Now = row.Key + ":" + row.Person
	}
	for _, like := range row.Offers {
		label := like.Name + ": " + like.Hint()
		if like.Player != "" {
			label = like.Name + ", who is in this league: " + like.Hint()
		}
		choice.Answers = append(choice.Answers, form.Option{Value: row.Key + ":" + like.ID, Label: label})
	}
	if row.Person != "" && !slices.ContainsFunc(row.Offers, func(like view.Lookalike) bool { return like.ID == row.Person }) {
		choice.Answers = append(choice.Answers, form.Option{Value: choice.Now, Label: "The player of this name"})
	}
	choice.Answers = append(choice.Answers, form.Option{Value: somebodyNew, Label: "Somebody new"})
	return choice
}

// details gives what a row has besides the name, and what becomes of that.
func details(row view.ImportedRow) string {
	parts := slices.DeleteFunc([]string{row.Team, row.Email, view.Allegiance(row.Side, row.Faction)}, func(part string) bool { return part == "" })
	if len(row.Gains) > 0 {
		parts = append(parts, "fills in their "+form.Spoken(row.Gains))
	}
	if kept := view.Allegiance(row.KeepsSide, row.KeepsFaction); kept != "" {
		parts = append(parts, "stays "+kept)
	}
	return strings.Join(parts, " · ")
}

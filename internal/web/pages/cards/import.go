package cards

import (
	"context"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func cardsImport(v *request.Request) (importing.Import[cards.ImportedCards], error) {
	s, err := staffShelf(v)
	if err != nil {
		return importing.Import[cards.ImportedCards]{}, err
	}
	return importing.Import[cards.ImportedCards]{
		Path: s.path("import"), Title: "Import these cards?", Button: "Import them",
		Start: func(v *request.Request) error { return v.Render(s.page("Import cards"), importPage(v.Form, s)) },
		Back:  ui.Link{Label: "Import cards", URL: s.path("import")},
		Run: func(ctx context.Context, file request.KeptFile, choices importing.Choices) (cards.ImportedCards, sheet.Reading, error) {
			imported, err := v.App.Cards.Import(ctx, v.Actor, s.store.ID, cards.ImportInput{
				Ruleset: s.ruleset, File: file.Content, GameSystem: file.Beside, Choices: choices.Sheet(),
			})
			return imported, imported.Reading, err
		},
		Summary: cardsSummary,
		Done: func(imported cards.ImportedCards) error {
			return v.Done(s.path("review"), "Read "+ui.Count(len(imported.Cards), "new card", "new cards")+".")
		},
	}, nil
}

package cards

import (
	"cmp"
	"context"
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/importing"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// replaceChoice says whether a pack replaces the store's different cards.
const replaceChoice = "replace"

func cardsImport(v *request.Request) (importing.Import[cards.ImportedCards], error) {
	s, err := askedShelf(v)
	if err != nil {
		return importing.Import[cards.ImportedCards]{}, err
	}
	return importing.Import[cards.ImportedCards]{
		Path: s.path("import"), Title: "Import these cards?", Button: "Import them",
		Start: func(v *request.Request) error { return v.Render(s.page("Import cards"), importPage(v.Form, s)) },
		Back:  ui.Link{Label: "Import cards", URL: s.path("import")},
		Run: func(ctx context.Context, file request.KeptFile, choices importing.Choices) (cards.ImportedCards, sheet.Reading, error) {
			imported, err := v.App.Cards.Import(ctx, v.Actor, s.store.ID, cards.ImportInput{
				Ruleset: s.ruleset, File: file.Content, GameSystem: file.Beside, Choices: choices.Sheet(), Replace: choices.Get(replaceChoice) == "true",
			})
			return imported, imported.Reading, err
		},
		Summary: s.importSummary,
		Done: func(imported cards.ImportedCards) error {
			return v.Done(s.afterImport(imported), importedText(imported))
		},
	}, nil
}

// afterImport is the page on which something is left to do about an import's cards, or else their library.
func (s shelf) afterImport(imported cards.ImportedCards) string {
	added := imported.Cards
	waiting := slices.IndexFunc(added, func(c view.Card) bool { return !c.Approved })
	switch lacking := slices.IndexFunc(added, isLacking); {
	case s.store.Staff && waiting >= 0:
		return libraryPath(s.store.ID, added[waiting].Ruleset, "review")
	case lacking >= 0:
		return libraryPath(s.store.ID, added[lacking].Ruleset, "own")
	case len(added) > 0:
		return libraryPath(s.store.ID, added[0].Ruleset)
	}
	return s.path()
}

func importedText(imported cards.ImportedCards) string {
	text := "Read " + ui.Count(len(imported.Cards), "new card", "new cards") + "."
	if pack := imported.Pack; pack != nil && len(pack.Changed) > 0 {
		text += " Updated " + ui.Count(len(pack.Changed), "card", "cards") + "."
	}
	if pack := imported.Pack; pack != nil && len(pack.Explanations) > 0 {
		text += " Explained " + ui.Count(len(pack.Explanations), "skill", "skills") + "."
	}
	return text
}

func keepOrReplace(choices importing.Choices) importing.Choice {
	return importing.Choice{
		Name: replaceChoice, Label: "Where the pack differs from your library", Now: cmp.Or(choices.Get(replaceChoice), "false"),
		Answers: []form.Option{{Value: "false", Label: "Keep ours"}, {Value: "true", Label: "Replace ours with the pack's"}},
	}
}

package api

import (
	"context"
	"reflect"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

type cardListParams struct {
	ByID
	Paged
	Ruleset string `query:"ruleset" doc:"Only this ruleset's cards."`
}

type cardImportParams struct {
	ByID
	Ruleset string `query:"ruleset" doc:"The ruleset that the cards are for. Only a pack needs none." example:"dust-warfare"`
	Replace bool   `query:"replace" doc:"For staff: a pack's cards and explanations replace different ones of their names."`
	sheet.Choices
}

type packParams struct {
	ByID
	Ruleset string `query:"ruleset" doc:"Only this ruleset's cards and explanations."`
}

// cardsFile describes the JSON form of an imported file.
type cardsFile struct {
	Faction string      `json:"faction,omitempty"`
	Units   []card.Unit `json:"units,omitempty"`
	Pack    int         `json:"pack,omitempty" doc:"The version of a pack, which has cards and explanations in place of units."`
	cardfile.Library
}

type cardReadParams struct {
	Ruleset string `query:"ruleset" required:"true" doc:"The ruleset that the cards are for." example:"dust-warfare"`
	sheet.Choices
}

func cardsRoutes(r *router, a *app.App) {
	add(r, at("POST /cards/read", "read-cards", "Read a file of cards for a casual game, and store nothing").public().by(anyone).
		accepts("application/xml", "application/zip", jsonType, "text/csv", sheet.XLSXType).shaped(reflect.TypeFor[cardsFile]()).upTo(cards.MostReadBytes),
		takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p cardReadParams, file upload) (cards.FileCards, error) {
			return a.Cards.Read(ctx, actor, cards.ImportInput{Ruleset: p.Ruleset, File: file, Choices: p.Choices})
		}))
	add(r, at("GET /stores/{id}/cards", "list-cards", "List a store's unit cards").by(members),
		takesParams(func(ctx context.Context, actor auth.Actor, p cardListParams) (view.Page[view.Card], error) {
			return a.Cards.List(ctx, actor, p.ID, p.Ruleset, p.page())
		}))
	add(r, at("POST /stores/{id}/cards", "create-card", "Add a card, or as a player submit one").creates().by(members),
		takesIDAndBody(a.Cards.Create))
	add(r, at("POST /stores/{id}/cards/import", "import-cards", "Read a file of cards, or a pack").creates().previewable().by(members).
		accepts("application/xml", "application/zip", jsonType, "text/csv", sheet.XLSXType).shaped(reflect.TypeFor[cardsFile]()),
		takesParamsAndBody(func(ctx context.Context, actor auth.Actor, p cardImportParams, file upload) (cards.ImportedCards, error) {
			return a.Cards.Import(ctx, actor, p.ID, cards.ImportInput{Ruleset: p.Ruleset, File: file, Choices: p.Choices, Replace: p.Replace})
		}))
	add(r, at("POST /stores/{id}/cards/review", "review-cards", "Approve or discard waiting cards"),
		takesIDAndBody(a.Cards.Review))
	add(r, at("POST /stores/{id}/cards/answers", "answer-cards", "Complete or discard one's own waiting cards").by(playerOrStaff),
		takesIDAndBody(a.Cards.Answer))
	add(r, at("GET /stores/{id}/cards/export", "export-cards", "Download a library as a pack").sends(jsonType).shaped(reflect.TypeFor[cardfile.Pack]()),
		takesParams(func(ctx context.Context, actor auth.Actor, p packParams) (view.File, error) {
			return a.Cards.Export(ctx, actor, p.ID, p.Ruleset)
		}))
	add(r, at("GET /rulesets/{id}/cards", "list-playable-cards", "List the cards that the caller may play with outside a league").public().by(anyone),
		takesID(a.Cards.Playable))
	add(r, at("POST /stores/{id}/cards/samples", "add-sample-cards", "Add a few invented cards").creates(),
		takesIDAndBody(a.Cards.AddSamples))
	add(r, at("GET /cards/{id}", "get-card", "Show a card").by(members),
		takesID(a.Cards.Get))
	add(r, at("PUT /cards/{id}", "update-card", "Replace a card").by(playerOrStaff),
		takesIDAndBody(a.Cards.Update))
	add(r, at("DELETE /cards/{id}", "remove-card", "Remove a card").by(playerOrStaff),
		takesID(a.Cards.Remove))
	abilitiesRoutes(r, a)
}

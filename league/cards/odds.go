package cards

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/matchup"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// OddsInput is one attack of a card on another.
type OddsInput struct {
	Attacker CardChoice `json:"attacker"`
	Target   CardChoice `json:"target"`
	matchup.Situation
}

// CardChoice names a card, or spells one out.
type CardChoice struct {
	Card string     `json:"card,omitempty" doc:"The id of a sample, or of a card in a library that the caller may read."`
	Unit *card.Unit `json:"unit,omitempty" doc:"In place of card."`
}

// Samples returns a ruleset's invented cards, to anyone. They are in no library.
func Samples(ruleset string) ([]view.Card, error) {
	if err := checkRuleset(ruleset); err != nil {
		return nil, err
	}
	var shown []view.Card
	for _, c := range samples(ruleset) {
		shown = append(shown, view.Card{
			ID: c.Unit.ID, Ruleset: ruleset, Faction: c.Faction, Unit: c.Unit, Approved: true,
			Questions: []view.CardQuestion{}, Unchecked: uncheckedSkills(ruleset, c.Unit),
		})
	}
	return shown, nil
}

// Odds weighs up an attack, and settles it as far as its rolls are given. It stores nothing.
func (s *Service) Odds(ctx context.Context, actor auth.Actor, in OddsInput) (matchup.Answer, error) {
	if err := checkRuleset(in.Ruleset); err != nil {
		return matchup.Answer{}, err
	}
	attacker, err := s.chosen(ctx, actor, in.Ruleset, "attacker", in.Attacker)
	if err != nil {
		return matchup.Answer{}, err
	}
	target, err := s.chosen(ctx, actor, in.Ruleset, "target", in.Target)
	if err != nil {
		return matchup.Answer{}, err
	}
	return matchup.Weigh(attacker, target, in.Situation)
}

func (s *Service) chosen(ctx context.Context, actor auth.Actor, ruleset, field string, choice CardChoice) (card.Unit, error) {
	switch {
	case (choice.Card == "") == (choice.Unit == nil):
		return card.Unit{}, fault.Invalid(field, "Give either card or unit.")
	case choice.Unit != nil:
		return *choice.Unit, nil
	}
	for _, sample := range samples(ruleset) {
		if sample.Unit.ID == choice.Card {
			return sample.Unit, nil
		}
	}
	stored, err := s.Get(ctx, actor, choice.Card)
	switch {
	case fault.Is(err, "not_found"):
		return card.Unit{}, fault.Invalid(field+".card", "There is no such card.")
	case err == nil && stored.Ruleset != ruleset:
		return card.Unit{}, fault.Invalid(field+".card", "This card is for %s.", stored.Ruleset)
	}
	return stored.Unit, err
}

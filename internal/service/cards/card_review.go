package cards

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// ReviewInput settles cards that are waiting.
type ReviewInput struct {
	Cards   []Reviewed `json:"cards"`
	Discard bool       `json:"discard,omitempty" doc:"Deletes the cards instead."`
}

// Reviewed is one waiting card, with the answers to its questions.
type Reviewed struct {
	ID      string            `json:"id"`
	Answers map[string]string `json:"answers,omitempty" doc:"By each question's field, as the card prints the value: 5, V3 or 4/1, and - for a cell that cannot harm."`
}

// Review lets staff approve or discard waiting cards: all that are named, or none.
func (s *Service) Review(ctx context.Context, actor auth.Actor, storeID string, in ReviewInput) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		lib, err := openToStaff(tx, actor, storeID)
		if err != nil {
			return view.Done{}, err
		}
		named, err := lib.waiting(in)
		if err != nil {
			return view.Done{}, err
		}
		if in.Discard {
			return view.Done{}, forEach(named, lib.remove)
		}
		return view.Done{}, lib.approve(named)
	})
}

// Answer is Review without the approval, so that a player can complete or discard their own waiting cards.
func (s *Service) Answer(ctx context.Context, actor auth.Actor, storeID string, in ReviewInput) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		lib, err := open(tx, actor, storeID)
		if err != nil {
			return view.Done{}, err
		}
		named, err := lib.waiting(in)
		if err != nil {
			return view.Done{}, err
		}
		if in.Discard {
			return view.Done{}, forEach(named, lib.remove)
		}
		for i, c := range named {
			// What is left unanswered is still for staff to see.
			c.Questions = slices.DeleteFunc(c.Questions, func(q cardfile.Question) bool {
				return strings.TrimSpace(in.Cards[i].Answers[q.Path(&c.Unit)]) != ""
			})
			if err := lib.keep(c, audit.CardUpdated); err != nil {
				return view.Done{}, err
			}
		}
		return view.Done{}, nil
	})
}

func forEach(cards []*model.Card, do func(*model.Card) error) error {
	for _, c := range cards {
		if err := do(c); err != nil {
			return err
		}
	}
	return nil
}

// waiting returns the cards that a review names, in its order and with its answers filled in.
func (l *library) waiting(in ReviewInput) ([]*model.Card, error) {
	var all []model.Card
	if err := l.visible().Clauses(database.ForUpdate).Where("NOT approved").Find(&all).Error; err != nil {
		return nil, err
	}
	switch {
	case len(all) == 0 && !l.staff:
		return nil, fault.NotFound("waiting card")
	case len(in.Cards) == 0:
		return nil, fault.Invalid("cards", "Choose at least one card.")
	}
	byID := make(map[string]*model.Card, len(all))
	for i := range all {
		byID[all[i].ID] = &all[i]
	}
	var fields validate.Fields
	var named []*model.Card
	for i, answer := range in.Cards {
		place, c := fmt.Sprintf("cards[%d]", i), byID[answer.ID]
		delete(byID, answer.ID)
		if c == nil {
			fields.Fail(place+".id", "No such card is waiting.")
			continue
		}
		if named = append(named, c); in.Discard {
			continue
		}
		if !applyAnswers(c, answer.Answers, place+".answers.", &fields) {
			continue
		}
		if bad := cardfile.Fault(c.Unit); bad != nil {
			fields.Fail(place, "Edit %s first: %s", c.Unit.Label(), bad.Message)
		}
	}
	return named, fields.Err()
}

// approve drops an imported card that the library has already, since several players may import one catalogue.
func (l *library) approve(named []*model.Card) error {
	var held []model.Card
	if err := l.all().Select("ruleset", "faction", "unit").Where("approved AND source <> ''").Find(&held).Error; err != nil {
		return err
	}
	has := map[string]bool{}
	for i := range held {
		has[packs.Digest(&held[i])] = true
	}
	err := forEach(named, func(c *model.Card) error {
		digest := packs.Digest(c)
		if c.Source != "" && has[digest] {
			return l.remove(c)
		}
		has[digest], c.Approved, c.Questions = true, true, []cardfile.Question{}
		return l.keep(c, audit.CardApproved)
	})
	if err != nil {
		return err
	}
	return l.owner().CheckRoom(l.Tx)
}

// keep stores a card whose questions have been answered.
func (l *library) keep(c *model.Card, action audit.Action) error {
	tidy(c)
	if err := l.Model(c).Select("unit", "approved", "questions").Updates(c).Error; err != nil {
		return err
	}
	return l.audit(action, c.ID)
}

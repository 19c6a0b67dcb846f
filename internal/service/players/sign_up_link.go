package players

import (
	"cmp"
	"context"
	"errors"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// TermsInput names what to change about a league's sign-up link.
type TermsInput struct {
	Open     *bool `json:"open,omitempty" doc:"A link is open when it is first made."`
	Capacity *int  `json:"capacity,omitempty" doc:"0 for no limit. It binds sign-ups: staff can still add players beyond it."`
	Approval *bool `json:"approval,omitempty"`
}

// SignUpLink returns a league's sign-up link to its organisers.
func (s *Service) SignUpLink(ctx context.Context, actor auth.Actor, leagueID string) (view.SignUpLink, error) {
	return txn.StaffView(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.SignUpLink, error) {
		link, err := linkOf(scope)
		if err != nil {
			return view.SignUpLink{}, err
		}
		return s.showLink(scope, link)
	})
}

// SetTerms lets organisers open or close sign-up and set its terms. The first call makes the link.
func (s *Service) SetTerms(ctx context.Context, actor auth.Actor, leagueID string, in TermsInput) (view.SignUpLink, error) {
	return s.changeLink(ctx, actor, leagueID, audit.LeagueSignUpSet, func(link *model.SignUpLink) error {
		link.IsOpen = *cmp.Or(in.Open, &link.IsOpen)
		link.Capacity = *cmp.Or(in.Capacity, &link.Capacity)
		link.Approval = *cmp.Or(in.Approval, &link.Approval)
		var fields validate.Fields
		fields.Between("capacity", link.Capacity, 0, league.MaxPlayers)
		return fields.Err()
	})
}

// ReplaceSignUpLink gives organisers a new link on the same terms, and ends the old one.
func (s *Service) ReplaceSignUpLink(ctx context.Context, actor auth.Actor, leagueID string) (view.SignUpLink, error) {
	return s.changeLink(ctx, actor, leagueID, audit.LeagueSignUpLinkReplaced, func(link *model.SignUpLink) error {
		link.Code = ids.New()
		return nil
	})
}

func (s *Service) changeLink(ctx context.Context, actor auth.Actor, leagueID string, action audit.Action, change func(*model.SignUpLink) error) (view.SignUpLink, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.SignUpLink, error) {
		link, err := linkOf(e.Scope)
		if err != nil {
			return view.SignUpLink{}, err
		}
		before := chosenTerms(link)
		if link.Code == "" {
			link.Code, link.IsOpen = ids.New(), true
		}
		if err := change(&link); err != nil {
			return view.SignUpLink{}, err
		}
		if err := e.InLeague().Delete(&model.SignUpLink{}).Error; err != nil {
			return view.SignUpLink{}, err
		}
		if err := e.Create(&link).Error; err != nil {
			return view.SignUpLink{}, err
		}
		e.Audit(action, leagueID, audit.Changes(before, chosenTerms(link)))
		return s.showLink(e.Scope, link)
	})
}

func chosenTerms(link model.SignUpLink) TermsInput {
	return TermsInput{Open: &link.IsOpen, Capacity: &link.Capacity, Approval: &link.Approval}
}

// linkOf returns a league's link, which has no code where none has been made.
func linkOf(s *txn.Scope) (link model.SignUpLink, err error) {
	err = s.InLeague().Find(&link).Error
	link.LeagueID = s.League.ID
	return link, err
}

func (s *Service) showLink(scope *txn.Scope, link model.SignUpLink) (shown view.SignUpLink, err error) {
	shown = view.SignUpLink{League: link.LeagueID, Code: link.Code, LocalOnly: s.links.LocalOnly()}
	if link.Code != "" {
		shown.URL = s.links.To("/join/" + link.Code)
	}
	shown.SignUpTerms, err = termsOf(scope, link)
	return shown, err
}

// termsOf counts the places. Someone who is waiting holds one, so that approving
// everybody never overfills the league.
func termsOf(s *txn.Scope, link model.SignUpLink) (view.SignUpTerms, error) {
	var playing, waiting int64
	err := errors.Join(
		s.InLeague().Model(&model.Player{}).Where("NOT dropped AND NOT stand_in AND NOT is_team").Count(&playing).Error,
		s.InLeague().Model(&model.SignUp{}).Where("status = ?", view.SignUpWaiting).Count(&waiting).Error,
	)
	taken := int(playing + waiting)
	return view.SignUpTerms{
		Open: link.IsOpen && s.League.ClosedAt == nil && s.League.ArchivedAt == nil, Capacity: link.Capacity, Approval: link.Approval,
		Taken: taken, Full: taken >= cmp.Or(link.Capacity, league.MaxPlayers),
	}, err
}

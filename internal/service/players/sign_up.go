package players

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/http/throttle"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// SignUpInput describes someone who signs up.
type SignUpInput struct {
	Name       string `json:"name,omitempty" doc:"Needed from a newcomer. A regular sends their own token instead: a name never stands for one."`
	Faction    string `json:"faction,omitempty"`
	Side       string `json:"side,omitempty"`
	Email      string `json:"email,omitempty" doc:"For notices, and to recover a lost link."`
	Team       string `json:"team,omitempty" doc:"In a league of teams: the name of one that has room, or of a new one. Without it, staff choose."`
	AskIfTaken bool   `json:"ask_if_taken,omitempty" doc:"Refuse with name_taken a newcomer whose name a player has, so that you can ask whether it is them."`
	// Secret, if set, becomes a newcomer's token. A page sets it, so that a form
	// sent twice gives the phone the same token both times.
	Secret string `json:"-"`
}

// SignUp enters the holder of a sign-up link in its league, or has them
// wait for approval. A newcomer gets a private link at once.
func (s *Service) SignUp(ctx context.Context, actor auth.Actor, code string, in SignUpInput) (view.SignedUp, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.SignedUp, error) {
		link, err := findSignUpLink(tx, code)
		if err != nil {
			return view.SignedUp{}, err
		}
		// The code is the permission: its holder may be a stranger to a private league.
		return txn.ChangeIn(tx, auth.System(), link.LeagueID, func(e *txn.Edit) (view.SignedUp, error) { return s.signUp(ctx, e, actor, code, in) })
	})
}

func (s *Service) signUp(ctx context.Context, e *txn.Edit, actor auth.Actor, code string, in SignUpInput) (done view.SignedUp, err error) {
	// Read again under the lock, in case it has just been closed or replaced.
	link, err := findSignUpLink(e.Tx, code)
	if err != nil {
		return done, err
	}
	var fields validate.Fields
	person, err := applicant(e, actor, in.Name, &fields)
	if err != nil {
		return done, err
	}
	if err := admit(e.Scope, link, person); err != nil {
		return done, err
	}
	faction, email := fields.Line("faction", in.Faction, validate.MaxName), fields.OptionalEmail("email", in.Email)
	side := e.League.Settings.SideOf(fields.Line("side", in.Side, validate.MaxName), faction)
	if err := fields.Err(); err != nil {
		return done, err
	}
	team, err := wantedTeam(e, in.Team)
	if err != nil {
		return done, err
	}
	if person.ID == "" && in.AskIfTaken {
		if err := refuseTaken(e.Scope, link, person.Name); err != nil {
			return done, err
		}
	}
	if person.ID == "" {
		person.ID, person.Email = ids.New(), email
		done.Link, err = s.welcome(ctx, e.Tx, &person, in.Secret)
	} else if email != "" {
		err = setOwnEmail(e.Tx, actor, &person, email)
	}
	if err != nil {
		return done, err
	}
	signUp := model.SignUp{ID: ids.New(), LeagueID: e.League.ID, PersonID: person.ID, Faction: faction, Side: side, Team: team, Status: view.SignUpWaiting, CreatedAt: e.Now}
	if err := file(e, &signUp, link.Approval); err != nil {
		return done, err
	}
	done.SignUp, err = findSignUp(e.Tx, signUp.ID)
	return done, err
}

func setOwnEmail(tx *database.Tx, actor auth.Actor, person *model.Person, email string) error {
	self, err := credentials.Self(tx, actor, person)
	if err != nil {
		return err
	}
	return self.SetEmail(tx, person, email)
}

// applicant returns the person whom the actor is, or else a newcomer with no id.
func applicant(e *txn.Edit, actor auth.Actor, name string, fields *validate.Fields) (model.Person, error) {
	person, err := callerAt(e.Scope, actor)
	if err != nil {
		return person, err
	}
	name = strings.TrimSpace(name)
	other := name != "" && name != person.Name
	switch holdsLink := slices.Contains(actor.People, person.ID); {
	case person.ID == "", other && !holdsLink:
		return model.Person{StoreID: e.League.StoreID, Name: fields.PersonName("name", name), CreatedAt: e.Now}, nil
	case other:
		fields.Fail("name", "You are known here as %s. Somebody else must sign up without your link.", person.Name)
	}
	locked, err := txn.LockPerson(e.Tx, person.ID)
	if err != nil {
		return person, err
	}
	return *locked, nil
}

func admit(s *txn.Scope, link model.SignUpLink, person model.Person) error {
	status, err := statusOf(s, person.ID)
	if err != nil {
		return err
	}
	terms, err := termsOf(s, link)
	switch {
	case err != nil:
		return err
	case status == view.SignUpDeclined:
		return fault.Conflict("sign_up_declined", "The organiser has declined your sign-up. Talk to the store's staff.")
	case status != "":
		return fault.Conflict("already_signed_up", "You have already signed up for this league.")
	case !terms.Open:
		return fault.Conflict("sign_up_closed", "Sign-up for this league is closed.")
	case terms.Full:
		return fault.Conflict("league_full", "Every place in this league is taken.")
	}
	return nil
}

// refuseTaken stops a newcomer whose name a player has. It tells the link's holder nothing that they could not
// see: the players of a public league, or of one that any other name would enter them in at once. Where a private
// league has approval it says nothing, and staff are asked instead. It never lets anyone become that player.
func refuseTaken(s *txn.Scope, link model.SignUpLink, name string) error {
	if link.Approval && s.League.Visibility != league.Public {
		return nil
	}
	var players []model.Player
	if err := query.Players(s.Tx).Where("league_id = ? AND NOT players.is_team", s.League.ID).Find(&players).Error; err != nil {
		return err
	}
	key := regulars.Key(name)
	if slices.ContainsFunc(players, func(p model.Player) bool { return regulars.Key(p.StoredName) == key }) {
		return fault.Conflict("name_taken", "Somebody of this name is in the league already.")
	}
	return nil
}

// welcome stores a newcomer with their private link.
func (s *Service) welcome(ctx context.Context, tx *database.Tx, person *model.Person, secret string) (view.Link, error) {
	if err := throttle.SignUp(ctx); err != nil {
		return view.Link{}, err
	}
	if err := tx.Create(person).Error; err != nil {
		return view.Link{}, err
	}
	secret = cmp.Or(secret, auth.NewToken())
	err := credentials.Keep(tx, &model.Token{Kind: model.LinkToken, PersonID: &person.ID}, secret)
	if errors.Is(err, gorm.ErrDuplicatedKey) {
		err = fault.Conflict("already_signed_up", "This form has already been sent.")
	}
	return credentials.ShowLink(s.links, secret), err
}

// file stores a sign-up in place of any earlier one by the same person, and
// enters them at once unless they must wait for approval.
func file(e *txn.Edit, signUp *model.SignUp, wait bool) error {
	if err := e.InLeague().Where("person_id = ?", signUp.PersonID).Delete(&model.SignUp{}).Error; err != nil {
		return err
	}
	if err := e.Create(signUp).Error; err != nil {
		return err
	}
	auditOwn(e, audit.PersonSignedUp, signUp.PersonID)
	if wait {
		return nil
	}
	return enterApplicant(e, signUp)
}

// auditOwn records what a person did in a league that they need not be in.
func auditOwn(e *txn.Edit, action audit.Action, personID string) {
	e.Role.Players = []model.Player{{ID: personID, PersonID: personID}}
	e.AuditAs(personID, action, personID, "")
}

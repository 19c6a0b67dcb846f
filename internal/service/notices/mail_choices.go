package notices

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/credentials"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// MailInput is where a player wants mail, and about what. It holds for all the store's leagues.
type MailInput struct {
	Email  string       `json:"email" doc:"Empty removes the address."`
	Topics []view.Topic `json:"topics,omitempty" doc:"Those to be mailed about. All if absent, and none if empty."`
}

// SubscriptionInput stops or restarts all mail to the holder of an unsubscribe link.
type SubscriptionInput struct {
	Subscribed bool `json:"subscribed"`
}

// MailChoices returns a player's address and choices, to that player alone.
func (s *Service) MailChoices(ctx context.Context, actor auth.Actor, playerID string) (view.MailChoices, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.MailChoices, error) {
		player, err := ownPlayer(tx, actor, playerID)
		if err != nil {
			return view.MailChoices{}, err
		}
		return s.showChoices(tx, player)
	})
}

// ChooseMail lets a player give or remove their address, and opt out of topics.
func (s *Service) ChooseMail(ctx context.Context, actor auth.Actor, playerID string, in MailInput) (view.MailChoices, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (none view.MailChoices, err error) {
		player, err := ownPlayer(tx, actor, playerID)
		if err != nil {
			return none, err
		}
		var fields validate.Fields
		email, topics := strings.TrimSpace(in.Email), checkTopics(&fields, in.Topics)
		if email != "" {
			email = fields.Email("email", email)
		}
		if err := fields.Err(); err != nil {
			return none, err
		}
		if err := storeChoices(tx, actor, player.PersonID, email, topics); err != nil {
			return none, err
		}
		return s.showChoices(tx, player)
	})
}

func storeChoices(tx *database.Tx, actor auth.Actor, personID, email string, topics []view.Topic) error {
	person, err := model.Find[model.Person](tx.Clauses(database.ForUpdate).Where("erased_at IS NULL"), "player", personID)
	if err != nil {
		return err
	}
	self, err := credentials.Self(tx, actor, person)
	if err != nil {
		return err
	}
	if err := self.SetEmail(tx, person, email); err != nil {
		return err
	}
	choice, err := choiceOf(tx, personID)
	if err != nil {
		return err
	}
	if err := mute(tx, choice, except(view.Topics(), topics)); err != nil || email == "" {
		return err
	}
	return planDigests(tx, "id IN (?)", tx.Model(&model.Player{}).Select("league_id").Where("person_id = ?", personID))
}

// Subscription says whether the holder of an unsubscribe link is still mailed.
func (s *Service) Subscription(ctx context.Context, _ auth.Actor, key string) (view.Subscription, error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Subscription, error) {
		choice, err := choiceByKey(tx, key)
		if err != nil {
			return view.Subscription{}, err
		}
		return view.Subscription{Subscribed: len(except(view.Topics(), choice.Muted)) > 0}, nil
	})
}

// Subscribe lets the holder of an unsubscribe link stop all their notices, or undo that.
func (s *Service) Subscribe(ctx context.Context, _ auth.Actor, key string, in SubscriptionInput) (view.Subscription, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Subscription, error) {
		choice, err := choiceByKey(tx, key)
		if err != nil {
			return view.Subscription{}, err
		}
		muted := []view.Topic{}
		if !in.Subscribed {
			muted = append(view.Topics(), view.TopicAlert)
		}
		return view.Subscription(in), mute(tx, choice, muted)
	})
}

func ownPlayer(tx *database.Tx, actor auth.Actor, playerID string) (*model.Player, error) {
	if actor.Anonymous() {
		return nil, access.ErrSignIn
	}
	player, err := model.Find[model.Player](tx.DB, "player", playerID)
	if err != nil {
		return nil, err
	}
	scope, err := txn.Enter(tx, actor, player.LeagueID)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(scope.Role.Players, func(own model.Player) bool { return own.ID == playerID }) {
		return nil, fault.Forbidden("Only the player can see or change their mail.")
	}
	return player, nil
}

func (s *Service) showChoices(tx *database.Tx, player *model.Player) (view.MailChoices, error) {
	person, err := model.Find[model.Person](tx.DB, "player", player.PersonID)
	if err != nil {
		return view.MailChoices{}, err
	}
	var choice model.MailChoice
	err = tx.Where("id = ?", person.ID).Find(&choice).Error
	return view.MailChoices{
		Player: player.ID, Name: person.Name, League: player.LeagueID, Email: person.Email,
		Topics: except(view.Topics(), choice.Muted), MailOn: s.MailOn(),
	}, err
}

// choiceOf returns the choices of a person or an account, which it makes if there are none.
func choiceOf(tx *database.Tx, readerID string) (*model.MailChoice, error) {
	fresh := model.MailChoice{ID: readerID, Muted: []view.Topic{}, UnsubscribeKey: auth.NewToken()}
	if err := tx.Clauses(database.UnlessPresent).Create(&fresh).Error; err != nil {
		return nil, err
	}
	return model.Find[model.MailChoice](tx.DB, "reader", readerID)
}

var keyShape = regexp.MustCompile(`^[A-Z2-7]+$`)

func choiceByKey(tx *database.Tx, key string) (*model.MailChoice, error) {
	if !keyShape.MatchString(key) {
		return nil, fault.NotFound("unsubscribe link")
	}
	choice, err := model.Take[model.MailChoice](tx.Where("unsubscribe_key = ?", key), "unsubscribe link")
	if err != nil {
		return nil, err
	}
	// A mail that was sent before a merge must still stop the whole person's.
	var part model.Person
	if err := tx.Where("id = ?", choice.ID).Find(&part).Error; err != nil || part.WholeID == nil {
		return choice, err
	}
	return model.Take[model.MailChoice](tx.Where("id = ?", *part.WholeID), "unsubscribe link")
}

func mute(tx *database.Tx, choice *model.MailChoice, topics []view.Topic) error {
	choice.Muted = topics
	return tx.Model(choice).Select("muted").Updates(choice).Error
}

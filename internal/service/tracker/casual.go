package tracker

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

const (
	// mostCasualGames is how many one person's record holds.
	mostCasualGames = 200
	// mostCasualBytes is a few times what a long game takes.
	mostCasualBytes = 400_000
)

// CasualInput is a game that was played outside any league.
type CasualInput struct {
	battlelog.Source
	Key string `json:"key,omitempty" doc:"Chosen by the client. A later game with the same key replaces this one. Without it, the same log is kept once."`
}

var errNoRecord = fault.Forbidden("Only a player has a record. Open your private link first.")

// AddCasual judges a game again, and adds it to the caller's own record. It counts in no league.
func (s *Service) AddCasual(ctx context.Context, actor auth.Actor, in CasualInput) (none view.CasualGame, _ error) {
	// Nobody but a player makes the server judge a log here.
	personID, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (string, error) { return recordKeeper(tx, actor) })
	if err != nil {
		return none, err
	}
	row, err := judgeCasual(in.Source)
	if err != nil {
		return none, err
	}
	text, err := json.Marshal(row.Log)
	if err != nil {
		return none, err
	}
	if len(text) > mostCasualBytes {
		return none, fault.Invalid("log", "A game in your record holds at most %d KB. Download its log instead.", mostCasualBytes/1000)
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (_ view.CasualGame, err error) {
		defer fault.Step(&err, "add a casual game")
		person, err := txn.LockPerson(tx, personID)
		if err != nil {
			return none, err
		}
		row.ID, row.PersonID, row.AddedAt = ids.Derive(person.ID, cmp.Or(in.Key, string(text))), person.ID, tx.Now
		if err := tx.Where("id = ?", row.ID).Delete(&model.CasualGame{}).Error; err != nil {
			return none, err
		}
		var held int64
		if err := tx.Model(&model.CasualGame{}).Where("person_id = ?", person.ID).Count(&held).Error; err != nil {
			return none, err
		}
		if held >= mostCasualGames {
			return none, fault.Conflict("record_full", "Your record holds %d casual games. Remove one first.", mostCasualGames)
		}
		return showCasual(&row), tx.Create(&row).Error
	})
}

// recordKeeper returns the person whom the caller is acting as.
func recordKeeper(tx *database.Tx, actor auth.Actor) (string, error) {
	if actor.Anonymous() {
		return "", access.ErrSignIn
	}
	var people []string
	if err := access.People(tx, actor).Order("seq").Pluck("id", &people).Error; err != nil {
		return "", err
	}
	switch {
	case len(people) == 0:
		return "", errNoRecord
	case len(actor.People) > 0 && slices.Contains(people, actor.People[0]):
		return actor.People[0], nil
	}
	return people[0], nil
}

// gameOf reads a log as the tracker would have it, with its sides as the seats.
func gameOf(log *battle.Log) play.Game {
	game := play.Game{Log: *log}
	for _, side := range log.Sides {
		game.Seats = append(game.Seats, play.Seat{Player: side.ID, Name: cmp.Or(side.Name, side.ID)})
	}
	return game
}

// readCasual reads a log that the rules engine takes, and that waits for no roll.
func readCasual(source battlelog.Source) (*battle.Log, error) {
	return battlelog.Ask(source, func(log *battle.Log) (*battle.Log, error) {
		if _, err := rules.Verify(log); err != nil {
			return nil, err
		}
		if gameOf(log).Rolling() {
			return nil, play.ErrRolling
		}
		return log, nil
	})
}

func judgeCasual(source battlelog.Source) (row model.CasualGame, _ error) {
	log, err := readCasual(source)
	if err != nil {
		return row, err
	}
	p, standings, err := standingsOf(gameOf(log))
	if err != nil {
		return row, err
	}
	verification, err := rules.Verify(&p.Log)
	if err != nil {
		return row, source.Refusal(err)
	}
	row = model.CasualGame{Ruleset: log.Ruleset, Verdict: verification.Verdict, Log: p.Log}
	for i, standing := range standings {
		row.Sides = append(row.Sides, view.CasualSide{Side: standing.Player, Name: p.Seats[i].Name, Score: standing.Score, Ahead: standing.Ahead})
	}
	return row, nil
}

func showCasual(row *model.CasualGame) view.CasualGame {
	return view.CasualGame{ID: row.ID, AddedAt: row.AddedAt, Ruleset: row.Ruleset, Verdict: row.Verdict, Sides: row.Sides}
}

func ownCasualGames(tx *database.Tx, actor auth.Actor) *gorm.DB {
	return tx.Where("person_id IN (?)", access.People(tx, actor).Select("id"))
}

// CasualGames lists the caller's record of casual games, newest first.
func (s *Service) CasualGames(ctx context.Context, actor auth.Actor, page view.PageRequest) (view.Page[view.CasualGame], error) {
	return txn.Peek(ctx, s.db, func(tx *database.Tx) (view.Page[view.CasualGame], error) {
		if actor.Anonymous() {
			return view.Page[view.CasualGame]{}, access.ErrSignIn
		}
		return query.Page(ownCasualGames(tx, actor).Omit("log"), query.NewestFirst("casual_games"), page, showCasual)
	})
}

func findCasual(tx *database.Tx, actor auth.Actor, gameID string) (*model.CasualGame, error) {
	if actor.Anonymous() {
		return nil, access.ErrSignIn
	}
	return model.Find[model.CasualGame](ownCasualGames(tx, actor), "game", gameID)
}

// CasualGame returns one game of the caller's record, judged by the rules as they now are.
func (s *Service) CasualGame(ctx context.Context, actor auth.Actor, gameID string) (view.CasualGame, error) {
	row, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (*model.CasualGame, error) { return findCasual(tx, actor, gameID) })
	if err != nil {
		return view.CasualGame{}, err
	}
	shown := showCasual(row)
	verification, err := rules.Verify(&row.Log)
	shown.Log, shown.Verification, shown.Verdict = &row.Log, &verification, verification.Verdict
	return shown, err
}

// RemoveCasual takes a game out of the caller's record.
func (s *Service) RemoveCasual(ctx context.Context, actor auth.Actor, gameID string) (view.Done, error) {
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.Done, error) {
		row, err := findCasual(tx, actor, gameID)
		if err != nil {
			return view.Done{}, err
		}
		return view.Done{}, tx.Where("id = ?", row.ID).Delete(&model.CasualGame{}).Error
	})
}

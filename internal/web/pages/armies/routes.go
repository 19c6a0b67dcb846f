// Package armies holds the pages of army lists: a round's lists, one player's, and
// the three ways to register one.
package armies

import (
	"context"
	"fmt"
	"strconv"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// Routes adds the package's pages.
func Routes(r *request.Router) {
	const list = "/leagues/:id/lists/:player/:number"
	r.Page("/leagues/:id/lists", showRound)
	r.Page(list, withList(showList))
	r.DraftForm(list+"/build", withList(showBuilder), withList(build))
	r.Form(list+"/upload", withList(showUpload), withList(upload))
	r.Form(list+"/paste", withList(showPaste), withList(paste))
	r.Action(list+"/ready", withList(ready), withList(showList))
	r.Action(list+"/unlock", withList(act((*armies.Service).Unlock, "The list is unlocked.")), withList(showList))
	r.Action(list+"/approve", withList(act((*armies.Service).Approve, "The list is accepted.")), withList(showList))
}

// sheet is a list with the league that it is in.
type sheet struct {
	view.ArmyList
	league view.League
}

// withList gives a handler the list that the route names.
func withList(handle func(*request.Request, sheet) error) request.Handler {
	return func(v *request.Request) error {
		l, err := v.League()
		if err != nil {
			return err
		}
		round, err := strconv.Atoi(v.Param("number"))
		if err != nil {
			return fault.NotFound("round")
		}
		list, err := v.App.Armies.Get(v.Context(), v.Actor, armies.Slot{Player: v.Param("player"), Round: round})
		if err != nil {
			return err
		}
		if list.League != l.ID {
			return fault.NotFound("player")
		}
		return handle(v, sheet{ArmyList: list, league: l})
	}
}

func (s sheet) slot() armies.Slot { return armies.Slot{Player: s.Player, Round: s.Round} }

func (s sheet) path(below ...string) string {
	return paths.ArmyList(s.League, s.Player, s.Round, below...)
}

func (s sheet) own() bool { return s.league.Viewer.Is(s.Player) }

func (s sheet) title() string {
	if s.own() {
		return "My " + s.league.Terms().List.One()
	}
	return s.league.Terms().List.Title() + " of " + s.Name
}

func (s sheet) lead() string {
	lead := fmt.Sprintf("Round %d", s.Round)
	if s.Faction != "" {
		lead += " · " + s.Faction
	}
	if s.Limit > 0 {
		lead += fmt.Sprintf(" · up to %d points", s.Limit)
	}
	return lead
}

// formPage frames a way to register the list.
func (s sheet) formPage(title string) ui.Page {
	return ui.Page{Title: title, Lead: s.lead(), Back: ui.Link{Label: s.title(), URL: s.path()}}
}

// requireEditor gives the use case's own refusal to whoever may not change the list.
// A refused form is drawn again regardless, so that what was typed is not lost.
func (s sheet) requireEditor(v *request.Request) error {
	if s.MayEdit || (s.own() && !v.Form.Fresh() && !v.Resumed()) {
		return nil
	}
	_, err := v.App.Armies.Preview(v.Context(), v.Actor, s.slot(), armies.ListInput{})
	return err
}

// write runs a use case that changes the list, and leads back to it.
func (s sheet) write(v *request.Request, done string, useCase func(context.Context) (view.ArmyList, error)) error {
	if _, err := request.Write(v, useCase); err != nil {
		return err
	}
	return v.Done(s.path(), done)
}

// ready agrees to a game only from that game's own page, where the player sees whom it is against.
func ready(v *request.Request, s sheet) error {
	return s.write(v, "The list is locked, and ready to play.", func(ctx context.Context) (view.ArmyList, error) {
		return v.App.Armies.ReadyFor(ctx, v.Actor, s.slot(), v.Form.Text("match"))
	})
}

type action func(*armies.Service, context.Context, auth.Actor, armies.Slot) (view.ArmyList, error)

func act(useCase action, done string) func(*request.Request, sheet) error {
	return func(v *request.Request, s sheet) error {
		return s.write(v, done, func(ctx context.Context) (view.ArmyList, error) { return useCase(v.App.Armies, ctx, v.Actor, s.slot()) })
	}
}

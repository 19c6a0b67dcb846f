package armies

import (
	"context"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// ListInput is a whole list: its units, or else text with a total.
type ListInput struct {
	Units  []UnitInput `json:"units,omitempty"`
	Text   string      `json:"text,omitempty" doc:"A list of any game, in place of units."`
	Points *int        `json:"points,omitempty" doc:"The total of text."`
}

// Register lets a player, or staff, enter a list for a round and those after it. One
// that is over the limit or of the wrong faction is kept, with its problems.
func (s *Service) Register(ctx context.Context, actor auth.Actor, slot Slot, in ListInput) (view.ArmyList, error) {
	return s.change(ctx, actor, slot, func(e *txn.Edit, at entry) error {
		list, err := at.draft(in)
		if err != nil {
			return err
		}
		if len(list.Units) == 0 && list.Text == "" {
			return fault.Invalid("units", "Add a unit, or give the list as text with its total.")
		}
		return at.store(e, list)
	})
}

// Preview returns what Register would make of a list, and stores nothing.
func (s *Service) Preview(ctx context.Context, actor auth.Actor, slot Slot, in ListInput) (view.ArmyList, error) {
	return look(ctx, s.db, actor, slot, func(at entry) (view.ArmyList, error) {
		list, err := at.draft(in)
		if err != nil {
			return view.ArmyList{}, err
		}
		list.LeagueID, list.Round = at.League.ID, slot.Round
		shown, err := at.showOne(&list)
		if err != nil || shown.Army == nil {
			return shown, err
		}
		joining, err := at.joining()
		shown.Army.MayJoin = joining.offers(list.Units)
		return shown, err
	})
}

func (at entry) draft(in ListInput) (list model.ArmyList, err error) {
	if err := at.requireEditable(); err != nil {
		return list, err
	}
	if in.Text != "" || in.Points != nil {
		return pasted(in)
	}
	list.Units, err = at.muster(in.Units)
	list.Points = lists.Total(list.Units)
	return list, err
}

// pasteMarks are what editors and list builders put in text without showing it.
var pasteMarks = strings.NewReplacer("\ufeff", "", "\u200b", "", "\u00a0", " ", "\f", "\n", "\x1a", "")

var lineEndSpace = regexp.MustCompile(`[ \t]+(\r|\n)`)

func pasted(in ListInput) (list model.ArmyList, err error) {
	var fields validate.Fields
	if len(in.Units) > 0 {
		fields.Fail("units", "Give either units, whose points are added up, or text with its points.")
	}
	tidy := lineEndSpace.ReplaceAllString(pasteMarks.Replace(in.Text), "$1")
	if list.Text = fields.Text("text", tidy, validate.MaxStory); list.Text == "" {
		fields.Fail("text", "Paste the list.")
	}
	if in.Points == nil {
		fields.Fail("points", "Give the list's total.")
	} else {
		list.Points = *in.Points
		fields.Between("points", list.Points, 1, league.MaxArmyPoints)
	}
	return list, fields.Err()
}

// maxListBytes bounds what one list can make the server keep, and every report that is judged by it.
const maxListBytes = 256 << 10

// store saves and audits a list. If the list is the same as the current one it
// does nothing, so that the approval of staff is kept.
func (at entry) store(e *txn.Edit, list model.ArmyList) error {
	fresh, err := content(&list)
	if err != nil {
		return err
	}
	if len(fresh) > maxListBytes {
		return fault.Invalid("units", "The cards of this list come to more than %d KB. Leave some units out.", maxListBytes>>10)
	}
	if old := at.week.List(at.player.ID); old != nil {
		if standing, err := content(old); err != nil || standing == fresh {
			return err
		}
	}
	list.PlayerID = at.player.ID
	at.week.Audit(e, audit.ListSaved, at.player.ID)
	return at.week.Store(e, list)
}

func content(list *model.ArmyList) (string, error) {
	encoded, err := json.Marshal(model.ArmyList{Units: list.Units, Text: list.Text, Points: list.Points})
	return string(encoded), err
}

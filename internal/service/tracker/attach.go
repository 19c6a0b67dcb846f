package tracker

import (
	"context"
	"regexp"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// AttachInput is a game that was tracked outside its league, as the report of a match.
type AttachInput struct {
	battlelog.Source
	Seats   map[string]string `json:"seats" doc:"By the id of each side of the log, the player of the match who played it."`
	Winners []string          `json:"winners,omitempty" doc:"Where the scores do not decide it: the player who won, or those who drew."`
}

// Attach files a casual game as the caller's report of a match. The league's lists, options
// and scoring take the place of the game's own, and it is judged again by those.
func (s *Service) Attach(ctx context.Context, actor auth.Actor, matchID string, in AttachInput) (none view.Submission, _ error) {
	t, err := txn.Read(ctx, s.db, func(tx *database.Tx) (*table, error) { return s.read(tx, actor, matchID, true) })
	if err != nil {
		return none, err
	}
	log, err := readCasual(in.Source)
	if err != nil {
		return none, err
	}
	if ours := t.game.Log.Ruleset; log.Ruleset != ours {
		return none, fault.Invalid("log", "This is a game of %s, and the league plays %s.", rules.RulesetOf(log.Ruleset).Name, rules.RulesetOf(ours).Name)
	}
	seated := battlelog.RenameSides(*log, in.Seats)
	sides, err := t.seatArmies(seated.Sides)
	if err != nil {
		return none, err
	}
	seated.Sides, seated.Options = sides, t.game.Log.Options
	t.abilities.Apply(&seated)
	game := t.game
	game.Log = seated
	if _, err := (play.Position{Game: game}).Verify(); err != nil {
		return none, err
	}
	return s.submitCasual.game(ctx, actor, matchID, game, in.Winners)
}

// seatArmies puts sides, which go by their players' ids, in the order of the seats.
func (t *table) seatArmies(sides []battle.Side) ([]battle.Side, error) {
	var seated []battle.Side
	for _, seat := range t.game.Seats {
		if at := slices.IndexFunc(sides, func(side battle.Side) bool { return side.ID == seat.Player }); at >= 0 {
			seated = append(seated, sides[at])
		}
	}
	if len(seated) != len(sides) || len(seated) != len(t.game.Seats) {
		return nil, fault.Invalid("seats", "Give each side of the game to a different player of the match. It has %d sides, and the match has %d players.", len(sides), len(t.game.Seats))
	}
	for seat, army := range t.setup.Armies {
		units, found := asListed(seated[seat].Units, army.Units)
		if !found && len(army.Units) > 0 {
			return nil, fault.Invalid("seats", "The list that %s registered has none of that side's units. Check who played which side.", t.game.Seats[seat].Name)
		}
		seated[seat] = battle.Side{ID: army.Player, Units: units}
	}
	return seated, nil
}

// numbering is what the tracker adds to tell units of one name apart.
var numbering = regexp.MustCompile(` \d+$`)

// asListed takes the tracker's numbers off the names of units that a registered list has under
// other ids, so that they are found in it. It reports whether the list has any of the units.
func asListed(units, list []card.Unit) (_ []card.Unit, some bool) {
	listed := func(name string) bool {
		return slices.ContainsFunc(list, func(u card.Unit) bool { return u.ID == name || lists.Fold(u.Label()) == lists.Fold(name) })
	}
	units = slices.Clone(units)
	for i := range units {
		switch plain := numbering.ReplaceAllString(units[i].Label(), ""); {
		case listed(units[i].ID), listed(units[i].Label()):
			some = true
		case listed(plain):
			units[i].Name, some = plain, true
		}
	}
	return units, some
}

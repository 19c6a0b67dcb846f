package prizes

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// MarksInput says how one player played a match. A mark that is left out keeps its value.
type MarksInput struct {
	Player   string  `json:"player,omitempty" doc:"The caller if absent. Only staff may name someone else."`
	Painted  *bool   `json:"painted,omitempty" doc:"Whether the army was painted."`
	Conceded *bool   `json:"conceded,omitempty" doc:"Whether the player gave up early. In an unreported game for two, this also reports the loss."`
	Faction  *string `json:"faction,omitempty" doc:"What the player fields in this game alone. Empty for their usual faction."`
}

// Mark lets a player, or staff for them, choose a faction for the game, or say that their army was painted or that they conceded.
func (s *Service) Mark(ctx context.Context, actor auth.Actor, matchID string, in MarksInput) (view.Match, error) {
	return withRow(ctx, s.db, actor, "match", matchID, func(e *txn.Edit, _ *model.Match) (view.Match, error) {
		g, err := matchstore.Load(e.Scope, matchID)
		if err != nil {
			return view.Match{}, err
		}
		seat, err := markable(e.Scope, g, in)
		if err != nil {
			return view.Match{}, err
		}
		if err := chooseFaction(e, g, seat, in.Faction); err != nil {
			return view.Match{}, err
		}
		if err := mark(e, g, seat, in); err != nil {
			return view.Match{}, err
		}
		shown, err := query.Matches(e.Tx, []model.Match{*g.Row})
		if err != nil {
			return view.Match{}, err
		}
		return shown[0], nil
	})
}

// markable returns the seat that the input means, if the caller may mark it so.
func markable(s *txn.Scope, g *matchstore.Game, in MarksInput) (*model.Seat, error) {
	playerID := cmp.Or(in.Player, g.SeatOf(s))
	at := slices.IndexFunc(g.Seats, func(seat model.Seat) bool { return seat.PlayerID == playerID })
	switch {
	case !s.Role.Staff && (at < 0 || !plays(s, playerID)):
		return nil, fault.Forbidden("Only a player can mark their own seat, or the store's staff.")
	case at < 0:
		return nil, fault.Invalid("player", "Choose a player of this match.")
	case s.Role.Staff:
	case s.League.Status == league.Finished:
		return nil, fault.Conflict("league_finished", "The league has finished, so only staff can change this.")
	case g.Seats[at].GaveUp() && in.Conceded != nil && !*in.Conceded:
		return nil, fault.Conflict("match_final", "The result is final, so only staff can take back a concession.")
	}
	return &g.Seats[at], nil
}

func mark(e *txn.Edit, g *matchstore.Game, seat *model.Seat, in MarksInput) error {
	painted, conceded := *cmp.Or(in.Painted, &seat.Painted), *cmp.Or(in.Conceded, &seat.Conceded)
	if in.Conceded != nil && conceded {
		if err := concede(e, g, seat); err != nil {
			return err
		}
	}
	if painted == seat.Painted && conceded == seat.Conceded {
		return nil
	}
	seat.Painted, seat.Conceded = painted, conceded
	yes := map[bool]string{true: "yes", false: "no"}
	e.AuditAs(g.SeatOf(e.Scope), audit.SeatMarked, seat.PlayerID,
		fmt.Sprintf("(%s; painted: %s, conceded: %s)", strings.ToLower(g.Row.Place()), yes[painted], yes[conceded]))
	return e.Model(seat).Select("painted", "conceded").Updates(seat).Error
}

// chooseFaction stores none for the player's usual faction, so that a correction of that reaches this game too.
func chooseFaction(e *txn.Edit, g *matchstore.Game, seat *model.Seat, chosen *string) error {
	if chosen == nil {
		return nil
	}
	player, err := query.FindPlayer(e.Tx, seat.PlayerID)
	if err != nil {
		return err
	}
	var fields validate.Fields
	faction := cmp.Or(fields.Line("faction", *chosen, validate.MaxName), player.Faction)
	if err := fields.Err(); err != nil || faction == *cmp.Or(seat.Faction, &player.Faction) {
		return err
	}
	if seat.Faction, seat.FactionChosen = &faction, faction != player.Faction; !seat.FactionChosen {
		seat.Faction = nil
	}
	e.AuditAs(g.SeatOf(e.Scope), audit.SeatMarked, seat.PlayerID, fmt.Sprintf("(%s; faction: %s)", strings.ToLower(g.Row.Place()), cmp.Or(faction, "none")))
	return e.Model(seat).Select("faction", "faction_chosen").Updates(seat).Error
}

// concede reports the loss of a game for two that nobody has reported.
func concede(e *txn.Edit, g *matchstore.Game, seat *model.Seat) error {
	if seat.Outcome != "" && seat.Outcome != matches.Loss {
		return fault.Invalid("conceded", "Only a player who lost can have conceded.")
	}
	if g.Row.Status != matches.Open || len(g.Seats) != 2 {
		return nil
	}
	author := cmp.Or(g.SeatOf(e.Scope), matches.Staff)
	result := matches.Result{{Player: g.Seats[0].PlayerID, Outcome: matches.Win}, {Player: g.Seats[1].PlayerID, Outcome: matches.Win}}
	for i := range result {
		if result[i].Player == seat.PlayerID {
			result[i].Outcome = matches.Loss
		}
	}
	report := g.NewReport(e, author, result)
	report.Story = model.ConcededWords
	_, err := g.File(e, report, audit.MatchReported, (*matches.Match).Submit)
	return err
}

// plays reports whether the caller is that player.
func plays(s *txn.Scope, playerID string) bool {
	return slices.ContainsFunc(s.Role.Players, func(p model.Player) bool { return p.ID == playerID })
}

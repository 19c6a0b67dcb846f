package tracker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// board is a started game, ready to be drawn.
type board struct {
	view.Tracker
	ruleset rules.Ruleset
	guide   *battle.Guide
	cards   map[string]*card.Unit
	// groups has each card's place among the guide's units.
	groups map[string]int
	// moments has a place for each event, and words for those in history.
	moments []logtext.Moment
	history []int
	whole   logtext.Moment
}

func newBoard(t view.Tracker) *board {
	b := &board{Tracker: t, ruleset: rules.RulesetOf(t.Game.Log.Ruleset), guide: &t.Game.Guide, cards: map[string]*card.Unit{}, groups: map[string]int{}}
	for _, side := range t.Game.Log.Sides {
		for i := range side.Units {
			b.cards[side.Units[i].ID] = &side.Units[i]
		}
	}
	for i, group := range b.guide.Units {
		for _, member := range group.Members {
			b.groups[member.Unit] = i
		}
	}
	b.putFriendsLast()
	b.retell()
	return b
}

func (b *board) player(id string) string {
	return b.Match.Seats[slices.IndexFunc(b.Match.Seats, func(seat view.Seat) bool { return seat.Player == id })].Name
}

func (b *board) players(ids []string, between string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = b.player(id)
	}
	return strings.Join(names, between)
}

// seats has the viewer's own first.
func (b *board) seats() []view.Seat {
	own := max(slices.IndexFunc(b.Match.Seats, func(seat view.Seat) bool { return seat.Player == b.Viewer.Player }), 0)
	return slices.Concat(b.Match.Seats[own:], b.Match.Seats[:own])
}

// stage says where in the game the players are.
func (b *board) stage() string {
	switch g := b.guide; {
	case b.Game.Log.Coverage != battle.Full:
		return "Only the attacks"
	case g.Phase == "":
		return "The whole game"
	case g.Phase == battle.PhaseDeployment:
		return "Deployment"
	default:
		return fmt.Sprintf("Round %d · %s phase", g.Round, g.Phase)
	}
}

func (b *board) score(player string) int {
	seat, _ := b.Game.Result.Seat(player)
	return seat.Score
}

// scoreNames say what the running score counts.
var scoreNames = map[battle.Score]string{
	battle.ScoreArmyPoints: "Army points destroyed", battle.ScoreMissionPoints: "Mission points", battle.ScoreBoth: "Mission points and army points destroyed",
}

// lastAttack returns the latest event if it is an attack that was made, or nil.
func (b *board) lastAttack() *battle.Event {
	if n := len(b.moments); n > 0 {
		if e := b.moments[n-1].Event; e.Type == battle.EventAttack && (len(e.Shots) > 0 || e.Damage != nil) {
			return e
		}
	}
	return nil
}

// headline is what the latest event did, if it is a finished attack.
func (b *board) headline() string {
	attack := b.lastAttack()
	switch {
	case attack == nil || attack.Damage == nil:
		return ""
	case b.state(attack.Target).Destroyed:
		return b.name(attack.Target) + " destroyed"
	case *attack.Damage == 0:
		return "No damage to " + b.title(attack.Target)
	}
	return fmt.Sprintf("%d damage to %s", *attack.Damage, b.name(attack.Target))
}

// over reports whether one side at most is left, or the last round has been played out.
func (b *board) over() bool {
	g, fighting := b.guide, map[string]bool{}
	for _, unit := range g.Units {
		if !unit.Destroyed {
			fighting[unit.Side] = true
		}
	}
	return g.Attack == nil && (len(fighting) < 2 || g.Phase != "" && len(g.Initiative) == 0 && b.roundSpent())
}

// unsent reports whether the game as it stands has yet to be reported.
func (b *board) unsent() bool { return b.Game.Report == nil || !b.Game.Report.Current }

// outcome puts a result into words.
func (b *board) outcome(result matches.Result) string {
	seats := slices.Clone(result)
	slices.SortStableFunc(seats, func(x, y matches.Seat) int { return strings.Compare(string(y.Outcome), string(x.Outcome)) })
	scores := make([]string, len(seats))
	for i, seat := range seats {
		scores[i] = fmt.Sprint(seat.Score)
	}
	switch {
	case len(seats) == 0:
		return "Void"
	case seats[0].Outcome == matches.Win:
		return b.player(seats[0].Player) + " wins, " + strings.Join(scores, "–")
	case seats[len(seats)-1].Outcome == matches.Loss:
		return "Nobody wins"
	}
	return "A draw, " + strings.Join(scores, "–")
}

func (b *board) everyone() (ids []string) {
	for _, seat := range b.Match.Seats {
		ids = append(ids, seat.Player)
	}
	return ids
}

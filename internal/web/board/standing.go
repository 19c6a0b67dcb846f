package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// standing is one revision of a game, with what the rules engine says of it.
type standing struct {
	play.Position
	match   Match
	ruleset rules.Ruleset
	// guide has no unit's actions. Those are in guides, once they have been asked for.
	guide        battle.Guide
	guides       map[opened]*battle.Guide
	verification battle.Verification
	result       play.Result
	points       map[string]int
	cards        map[string]*card.Unit
	// groups has each card's place among the guide's units.
	groups map[string]int
	// events counts those of each unit, and under "" the rounds.
	events map[string]int
}

// opened is a unit, and how it comes to act.
type opened struct {
	unit string
	way  way
}

func newStanding(t Table) (_ *standing, err error) {
	s := &standing{match: t.Match, guides: map[opened]*battle.Guide{}, cards: map[string]*card.Unit{}, groups: map[string]int{}, events: map[string]int{}}
	if s.Position, err = t.Game.Position(); err != nil {
		return nil, err
	}
	if s.guide, err = s.GuideTo(""); err != nil {
		return nil, err
	}
	if s.verification, err = s.Verify(); err != nil {
		return nil, err
	}
	s.ruleset, s.result, s.points = rules.RulesetOf(s.Log.Ruleset), s.Result(s.guide.Units), play.MissionPoints(&s.Log)
	for _, side := range s.Log.Sides {
		for i := range side.Units {
			s.cards[side.Units[i].ID] = &side.Units[i]
		}
	}
	for i, group := range s.guide.Units {
		for _, member := range group.Members {
			s.groups[member.Unit] = i
		}
	}
	for i := range s.Log.Events {
		if e := &s.Log.Events[i]; e.Type != battle.EventScore {
			s.events[e.Unit]++
		}
	}
	return s, nil
}

// guideAfter is what a unit may do after the events with which it comes to act.
func (s *standing) guideAfter(key opened, opening []battle.Event) (*battle.Guide, error) {
	if s.guides[key] == nil {
		guide, err := s.Supposing(opening...).GuideTo(key.unit)
		if err != nil {
			return nil, err
		}
		s.guides[key] = &guide
	}
	return s.guides[key], nil
}

func (s *standing) player(id string) string {
	if i := slices.IndexFunc(s.Seats, func(seat play.Seat) bool { return seat.Player == id }); i >= 0 {
		return s.Seats[i].Name
	}
	return id
}

// seats has the viewer's own last, nearest the thumb.
func (s *standing) seats() []play.Seat {
	after := 1 + slices.IndexFunc(s.Seats, func(seat play.Seat) bool { return seat.Player == s.match.Viewer })
	return slices.Concat(s.Seats[after:], s.Seats[:after])
}

// stage says where in the game the players are.
func (s *standing) stage() string {
	switch g := &s.guide; {
	case s.Log.WoundsOnly:
		return "Wounds and score"
	case g.Phase == "":
		return "Only the attacks"
	case g.Phase == battle.PhaseDeployment:
		return "Deployment"
	case g.Phase == battle.PhaseCommand:
		return fmt.Sprintf("Round %d: orders", g.Round)
	default:
		return fmt.Sprintf("Round %d", g.Round)
	}
}

func (s *standing) score(player string) int {
	if i := slices.IndexFunc(s.result, func(seat play.Standing) bool { return seat.Player == player }); i >= 0 {
		return s.result[i].Score
	}
	return 0
}

// scoreNames say what the running score counts.
var scoreNames = map[battle.Score]string{
	battle.ScoreArmyPoints: "Army points destroyed", battle.ScoreMissionPoints: "Mission points", battle.ScoreBoth: "Mission and army points",
}

// open reports whether the game is ready for its next event.
func (s *standing) open() bool { return !s.Final && s.guide.Attack == nil && len(s.Orders) == 0 }

// roundSpent reports whether no unit has yet to take its turn in this round.
func (s *standing) roundSpent() bool {
	return len(s.guide.Orders) == 0 && !slices.ContainsFunc(s.guide.Activations, func(a battle.ActivationChoice) bool { return a.Ability == "" })
}

// over reports whether all sides but one are wiped out, or the last round has been played out.
func (s *standing) over() bool {
	g, fighting := &s.guide, map[string]bool{}
	for _, unit := range g.Units {
		if !unit.Destroyed {
			fighting[unit.Side] = true
		}
	}
	return g.Attack == nil && (len(fighting) < 2 || g.Phase != "" && len(g.Initiative) == 0 && s.roundSpent())
}

// sent reports whether the game as it stands has been reported.
func (s *standing) sent() bool {
	return s.match.Sent != nil && s.match.Sent.Current != "" && s.match.Sent.Revision == s.Revision
}

// outcome puts the result into words.
func (s *standing) outcome() string {
	var ahead, behind []string
	for _, seat := range s.result {
		if seat.Ahead {
			ahead = append(ahead, strconv.Itoa(seat.Score))
		} else {
			behind = append(behind, strconv.Itoa(seat.Score))
		}
	}
	scores := strings.Join(append(ahead, behind...), "–")
	if leaders := s.result.Leaders(); len(leaders) == 1 {
		return s.player(leaders[0]) + " wins, " + scores
	}
	return "A draw, " + scores
}

func (s *standing) everyone() (ids []string) {
	for _, seat := range s.Seats {
		ids = append(ids, seat.Player)
	}
	return ids
}

package people

import (
	"slices"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// step is a task in words, with the link that does it.
type step struct {
	view.Task
	in view.LeagueSummary
	// game is the task's match, if it has one.
	game             *view.Match
	headline, advice string
	link             ui.Link
}

func stepsOf(mine view.Home) []step {
	steps := make([]step, len(mine.Tasks))
	for i, task := range mine.Tasks {
		l := mine.Leagues[slices.IndexFunc(mine.Leagues, func(l view.HomeLeague) bool { return l.Player.ID == task.Player })]
		steps[i] = step{Task: task, in: l.League}
		at := slices.IndexFunc(l.Matches, func(match view.Match) bool { return match.ID == task.Match })
		if at >= 0 {
			steps[i].game = &l.Matches[at]
		}
		steps[i].word()
		if shared(mine.People, l.League.Store) {
			steps[i].headline = l.Player.Name + ": " + steps[i].headline
		}
		if at >= 0 {
			steps[i].headline = you(mine, l) + " v " + opponents(l.Matches[at], l.SeatIn(l.Matches[at]))
			if l.Matches[at].Deserted() && !l.Entrant().Dropped {
				steps[i].advice = steps[i].opponent() + " has dropped. " + ui.DesertedAdvice
			}
		}
	}
	return steps
}

// opponent begins a sentence about one of the game's other players.
func (s *step) opponent() string {
	if s.game != nil && len(s.game.Seats) > 2 {
		return "Somebody at your table"
	}
	return "Your opponent"
}

func (s *step) word() {
	say := func(advice, label, address string) { s.advice, s.link = advice, ui.Link{Label: label, URL: address} }
	switch s.Kind {
	case view.TaskCarryOn:
		say("Your game is saved where you left it.", "Carry on tracking", paths.Match(s.Match, "tracker"))
	case view.TaskConfirm:
		say(s.opponent()+" has reported the game.", "Check and confirm", paths.Match(s.Match))
	case view.TaskMendLog:
		say("Something in the battle log does not fit the rules.", "See what was found", paths.Match(s.Match))
	case view.TaskSettleDispute:
		say("Your results differ. Agree on one, or ask staff to rule.", "Compare the results", paths.Match(s.Match))
	case view.TaskRegisterList:
		s.headline = "Your " + s.in.Terms().List.One()
		say("This league asks for a list before you play.", "Register your list", paths.ArmyList(s.League, s.Player, s.Round))
	case view.TaskReport:
		say("", "Report the result", paths.Match(s.Match, "report"))
	case view.TaskConfirmFriendly:
		s.headline = "A friendly to confirm"
		say("An opponent has recorded an extra game with you.", "Check the friendly", paths.League(s.League, "friendlies"))
	case view.TaskMatchUp:
		say("Agree with the other captain who plays whom.", "Match up the players", paths.Match(s.Match))
	case view.TaskStartGame:
		s.headline = "Find an opponent"
		say("In this league, you choose whom to play.", "Start a game", paths.League(s.League, "play"))
	}
}

// others are the lesser things to do with a game that is still to be played.
func (s *step) others() (links []ui.Link) {
	if s.game == nil || s.game.Status != matches.Open || s.game.Boards > 0 {
		return nil
	}
	offer := func(wanted bool, label, below string) {
		if wanted {
			links = append(links, ui.Link{Label: label, URL: paths.Match(s.Match, below)})
		}
	}
	offer(s.Kind != view.TaskReport, "Report the result", "report")
	offer(s.Kind == view.TaskReport && s.in.HasRuleset(), "Track the game", "tracker")
	offer(s.Kind != view.TaskCarryOn && !s.in.OneDay, "Arrange it", "arrange")
	offer(s.in.OpenPlay(s.Round) || s.Round > s.in.CurrentRound, "Call it off", "call-off")
	return links
}

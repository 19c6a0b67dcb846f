package mishaps

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// only is the gives of a step that changes one game.
func only(target view.Match, want func(was, now result) result) func(view.Match, result, result) result {
	return func(game view.Match, was, now result) result {
		if game.ID != target.ID {
			return was
		}
		return want(was, now)
	}
}

// anyResult makes up a win, or sometimes a draw. Its scores differ from all earlier ones, so that no ruling is a repeat.
func (s *season) anyResult(game view.Match) matches.Result {
	winner, drawn := s.random.IntN(len(game.Seats)), s.random.IntN(5) == 0 && !s.now.league.InBracket(game.Round)
	seats := make(matches.Result, len(game.Seats))
	for i, seat := range game.Seats {
		seats[i] = matches.Seat{Player: seat.Player, Outcome: matches.Loss, Score: len(*s.diary)}
		if drawn {
			seats[i].Outcome = matches.Draw
		} else if i == winner {
			seats[i].Outcome, seats[i].Score = matches.Win, seats[i].Score+10
		}
	}
	return seats
}

func (s *season) rule(game view.Match, seats matches.Result) error {
	return shop.Failure(s.shop.Reports.Rule(s.ctx(), s.shop.Staff, game.ID, reports.RulingInput{Seats: seats, Reason: "The slip says so"}))
}

// ruled returns a step by which staff give a game a result, and which Undo takes back.
func (s *season) ruled(game view.Match, want result, do func() error) *step {
	if want == resultOf(game) {
		return nil
	}
	next := &step{about: fmt.Sprintf("%s %v", label(game), want), do: do, gives: only(game, func(_, _ result) result { return want })}
	// A game that a bracket has gone past needs a result once it has one, so its first can only be corrected.
	if l := s.now.league; !unfinished(game) || game.Round >= l.CurrentRound || !l.InBracket(l.CurrentRound) {
		next.undo = undoneBy(s.undoOf(game))
	}
	return next
}

func report(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(func(game view.Match) bool { return game.Status == matches.Open && played(game) }))
	if !ok {
		return nil
	}
	seats := s.anyResult(game)
	return &step{
		about: label(game),
		do: func() error {
			s.claims[game.ID] = final(seats, "")
			return shop.Failure(s.shop.Reports.Submit(s.ctx(), s.shop.Holder(s.tokens[seats[0].Player]), game.ID, reports.ReportInput{Seats: seats}))
		},
		gives: only(game, func(_, _ result) result { return result{status: matches.Reported} }),
	}
}

func confirm(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(func(game view.Match) bool { return game.Status == matches.Reported }))
	if !ok {
		return nil
	}
	waiting := slices.DeleteFunc(slices.Clone(game.Seats), func(seat view.Seat) bool { return !seat.Waiting })
	return &step{
		about: label(game),
		do: func() error {
			return shop.Failure(s.shop.Reports.Confirm(s.ctx(), s.shop.Holder(s.tokens[waiting[0].Player]), game.ID, reports.AnswerInput{}))
		},
		gives: only(game, func(was, _ result) result {
			if len(waiting) > 1 {
				return was
			}
			return s.claims[game.ID]
		}),
	}
}

// playRound has staff give a result to every unfinished game of the earliest round that has one.
func playRound(s *season) *step {
	games := s.now.gamesWhere(unfinished)
	if len(games) == 0 {
		return nil
	}
	round := games[0].Round
	games = slices.DeleteFunc(games, func(game view.Match) bool { return game.Round > round })
	for _, game := range games {
		if len(s.now.boardsOf(game)) < game.Boards {
			return s.matchUp(game)
		}
	}
	games = slices.DeleteFunc(games, func(game view.Match) bool { return !played(game) })
	if s.now.league.InBracket(s.now.league.CurrentRound) && round < s.now.league.CurrentRound {
		games = games[:1] // Each may change who plays in the others.
	}
	given := map[string]result{}
	return &step{
		about: fmt.Sprint(round),
		do: func() error {
			for _, game := range games {
				seats := s.anyResult(game)
				if err := s.rule(game, seats); err != nil {
					return err
				}
				given[game.ID] = final(seats, "")
			}
			return nil
		},
		gives: func(game view.Match, was, _ result) result {
			if want, ok := given[game.ID]; ok {
				return want
			}
			return was
		},
	}
}

func startGame(s *season) *step {
	round := 1 + s.random.IntN(max(s.now.league.CurrentRound, 1))
	first, second := s.anyPlayer(), s.anyPlayer()
	if !s.now.league.OpenPlay(round) || first.ID == second.ID {
		return nil
	}
	return &step{about: fmt.Sprintf("round %d: %s v %s", round, first.Name, second.Name), do: func() error {
		return shop.Failure(s.shop.Rounds.StartGame(s.ctx(), s.shop.Staff, s.id, rounds.GameInput{Player: first.ID, Opponent: second.ID, Round: round}))
	}}
}

func playEarly(s *season) *step {
	player := s.anyPlayer()
	in := rounds.EarlyInput{Player: player.ID, Round: s.now.league.CurrentRound + 1 + s.random.IntN(2)}
	if !s.format.roundRobin {
		return nil
	}
	return &step{about: fmt.Sprint(player.Name, " in round ", in.Round), do: func() error {
		return shop.Failure(s.shop.Rounds.PlayEarly(s.ctx(), s.shop.Staff, s.id, in))
	}}
}

func correct(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(played))
	if !ok {
		return nil
	}
	seats := s.anyResult(game)
	return s.ruled(game, final(seats, ""), func() error { return s.rule(game, seats) })
}

// penalise has everybody lose, or everybody but one, who draws.
func penalise(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(played))
	if !ok {
		return nil
	}
	seats := s.anyResult(game)
	for i := range seats {
		seats[i].Outcome = matches.Loss
	}
	seats[0].Outcome, _ = pick(s, []matches.Outcome{matches.Draw, matches.Loss})
	return s.ruled(game, final(seats, ""), func() error { return s.rule(game, seats) })
}

func ruleUnplayed(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(func(game view.Match) bool { return unfinished(game) || game.Forfeit != "" || game.Void }))
	if !ok {
		return nil
	}
	var in deadlines.UnplayedInput
	in.Ruling, _ = pick(s, []league.Forfeit{league.OneTried, league.BothTried, league.NeitherTried, league.NeitherTried})
	seats := slices.Repeat(matches.Result{{Outcome: matches.Loss}}, len(game.Seats))
	if in.Ruling == league.OneTried {
		in.Player, seats[0].Outcome = game.Seats[0].Player, matches.Win
	}
	if in.Ruling == league.BothTried {
		seats = slices.Repeat(matches.Result{{Outcome: matches.Draw}}, len(game.Seats))
	}
	return s.ruled(game, final(seats, in.Ruling), func() error {
		return shop.Failure(s.shop.Deadlines.RuleUnplayed(s.ctx(), s.shop.Staff, game.ID, in))
	})
}

func void(s *season) *step {
	game, ok := pick(s, s.now.games)
	if !ok {
		return nil
	}
	return s.ruled(game, result{status: matches.Final, void: true}, func() error {
		return shop.Failure(s.shop.Reports.Void(s.ctx(), s.shop.Staff, game.ID, reports.VoidInput{Reason: "The wrong armies"}))
	})
}

func undoRuling(s *season) *step {
	game, ok := pick(s, s.now.gamesWhere(func(game view.Match) bool { return !unfinished(game) }))
	if !ok {
		return nil
	}
	return s.undoOf(game)
}

func (s *season) undoOf(game view.Match) *step {
	return &step{
		about: label(game),
		do: func() error {
			return shop.Failure(s.shop.Reports.Undo(s.ctx(), s.shop.Staff, game.ID, reports.UndoInput{}))
		},
		gives: only(game, func(_, _ result) result { return s.forgetRuling(game) }),
	}
}

// forgetRuling returns what a game had before it was last made final.
func (s *season) forgetRuling(game view.Match) result {
	rulings := s.rulings[game.ID]
	s.rulings[game.ID] = rulings[:len(rulings)-1]
	return rulings[len(rulings)-1].was
}

// ruleOnBracket lets a game stand, or has it replayed. A replay opens it, and may open games of later rounds.
// Where losers play on, it may also open the other game that a corrected one fed.
func ruleOnBracket(s *season) *step {
	id, ok := pick(s, s.now.inQuestion())
	if !ok {
		return nil
	}
	asked := s.now.gamesWhere(func(game view.Match) bool { return game.ID == id })[0]
	losersPlayOn := s.now.league.Knockout().Double || s.now.league.ThirdPlace
	in := rounds.BracketRulingInput{Match: id, Replay: s.random.IntN(2) == 0, Reason: "The finalists agree"}
	return &step{
		about: fmt.Sprintf("%s, replay %t", label(asked), in.Replay),
		do:    func() error { return shop.Failure(s.shop.Rounds.RuleOnBracket(s.ctx(), s.shop.Staff, s.id, in)) },
		gives: func(game view.Match, was, now result) result {
			if in.Replay && (game.ID == id || game.PartOf == id || (game.Round > asked.Round || losersPlayOn) && now == unplayed) {
				delete(s.rulings, game.ID)
				return unplayed
			}
			return was
		},
	}
}

package mishaps

import (
	"fmt"
	"time"

	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func pair(s *season) *step {
	in := rounds.PairInput{Number: s.now.league.CurrentRound + 1, GoAhead: true}
	return &step{
		about: fmt.Sprint("round ", in.Number),
		undo: func(before snapshot) []*step {
			if len(before.gamesWhere(func(game view.Match) bool { return game.Round == in.Number && game.Status != matches.Open })) > 0 {
				return nil // It has a game that was played early.
			}
			return []*step{takeBack(s)}
		},
		do: func() error { return shop.Failure(s.shop.Rounds.Pair(s.ctx(), s.shop.Staff, s.id, in)) },
	}
}

func pairAgain(s *season) *step {
	round := s.now.league.CurrentRound
	return &step{do: func() error { return shop.Failure(s.shop.Rounds.PairAgain(s.ctx(), s.shop.Staff, s.id, round)) }}
}

func swap(s *season) *step {
	round, first, second := s.now.league.CurrentRound, s.anyPlayer(), s.anyPlayer()
	return &step{about: first.Name + " and " + second.Name, do: func() error {
		return shop.Failure(s.shop.Rounds.Swap(s.ctx(), s.shop.Staff, s.id, round, rounds.SwapInput{First: first.ID, Second: second.ID}))
	}}
}

func takeBack(s *season) *step {
	round := s.now.league.CurrentRound
	return &step{about: fmt.Sprint("round ", round), do: func() error { return shop.Failure(s.shop.Rounds.TakeBack(s.ctx(), s.shop.Staff, s.id, round)) }}
}

// change returns a step that changes settings, and is undone by changing them back.
func (s *season) change(about string, to, back leagues.SettingsInput) *step {
	update := func(in leagues.SettingsInput) func() error {
		return func() error { return shop.Failure(s.shop.Leagues.Update(s.ctx(), s.shop.Staff, s.id, in)) }
	}
	return &step{about: about, do: update(to), undo: undoneBy(&step{do: update(back)})}
}

func changeRounds(s *season) *step {
	was := s.now.league.Rounds
	by, _ := pick(s, []int{-2, -1, 1, 2})
	return s.change(fmt.Sprint("from ", was, " to ", was+by), leagues.SettingsInput{Rounds: new(was + by)}, leagues.SettingsInput{Rounds: &was})
}

func changeCut(s *season) *step {
	was := s.now.league.Cut
	cut, _ := pick(s, []int{0, 2, 3, 4})
	return s.change(fmt.Sprint("from ", was, " to ", cut), leagues.SettingsInput{Cut: &cut}, leagues.SettingsInput{Cut: &was})
}

func changeZone(s *season) *step {
	was := s.now.league.TimeZone
	zone, _ := pick(s, []string{shop.TimeZone, "Pacific/Auckland", "America/Los_Angeles"})
	return s.change(zone, leagues.SettingsInput{TimeZone: &zone}, leagues.SettingsInput{TimeZone: &was})
}

func finishEarly(s *season) *step {
	return &step{undo: s.undoClosing, do: func() error { return shop.Failure(s.shop.Leagues.Finish(s.ctx(), s.shop.Staff, s.id)) }}
}

func closeLeague(s *season) *step {
	return &step{undo: s.undoClosing, do: func() error { return shop.Failure(s.shop.Leagues.Close(s.ctx(), s.shop.Staff, s.id)) }}
}

// undoClosing reopens the last round, unless that would also undo a default ruling.
func (s *season) undoClosing(before snapshot) []*step {
	round := before.league.CurrentRound
	if before.league.Closed || len(before.gamesWhere(func(game view.Match) bool { return game.Round == round && s.ruledByDefault(game) })) > 0 {
		return nil
	}
	return []*step{s.reopening(round)}
}

func (s *season) ruledByDefault(game view.Match) bool {
	rulings := s.rulings[game.ID]
	return len(rulings) > 0 && rulings[len(rulings)-1].byDefault
}

func reopen(s *season) *step {
	round := s.now.league.CurrentRound
	if round > 1 && s.random.IntN(3) == 0 {
		round = 1 + s.random.IntN(round)
	}
	return s.reopening(round)
}

func (s *season) reopening(round int) *step {
	return &step{
		about: fmt.Sprint("round ", round),
		do: func() error {
			return shop.Failure(s.shop.Deadlines.Reopen(s.ctx(), s.shop.Staff, s.id, round, deadlines.ReopenInput{}))
		},
		gives: func(game view.Match, was, _ result) result {
			if game.Round == round && s.ruledByDefault(game) {
				return s.forgetRuling(game)
			}
			return was
		},
	}
}

func skipWeek(s *season) *step {
	round := s.now.league.CurrentRound + s.random.IntN(3)
	return &step{about: fmt.Sprint("in round ", round), do: func() error {
		return shop.Failure(s.shop.Deadlines.Skip(s.ctx(), s.shop.Staff, s.id, round, deadlines.SkipInput{}))
	}}
}

func moveDeadline(s *season) *step {
	round, days := s.now.league.CurrentRound+s.random.IntN(3), 1+s.random.IntN(20)
	in := deadlines.MoveSeasonInput{ClosesAt: s.shop.Now().AddDate(0, 0, days)}
	return &step{about: fmt.Sprintf("of round %d to %d days from now", round, days), do: func() error {
		return shop.Failure(s.shop.Deadlines.Move(s.ctx(), s.shop.Staff, s.id, round, in))
	}}
}

func archive(s *season) *step {
	away := &step{about: "(away)", do: func() error { return shop.Failure(s.shop.Leagues.Archive(s.ctx(), s.shop.Staff, s.id)) }}
	back := &step{about: "(back)", do: func() error { return shop.Failure(s.shop.Leagues.Unarchive(s.ctx(), s.shop.Staff, s.id)) }}
	if s.now.league.ArchivedAt != nil {
		return back
	}
	away.undo = undoneBy(back)
	return away
}

// wait lets days go by, in which Muster may pair a round, confirm a report, and rule on a game that has none.
func wait(s *season) *step {
	days := 1 + s.random.IntN(7)
	archived := s.now.league.ArchivedAt != nil
	return &step{
		about: fmt.Sprint(days, " days"), unattended: true,
		do: func() error {
			s.shop.Advance(time.Duration(days) * shop.Day)
			s.shop.Advance(shop.Day / 2) // Players get some hours' notice of a ruling.
			return nil
		},
		gives: func(game view.Match, was, now result) result {
			switch {
			case archived:
			case was == unplayed && (now.forfeit != "" || now.void):
				return now
			case was.status == matches.Reported && now.status == matches.Final:
				return s.claims[game.ID]
			}
			return was
		},
	}
}

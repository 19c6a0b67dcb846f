package leagues

import (
	"errors"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// expectedRounds returns the league's rounds. If their number depends on the field and round 1 is not paired
// yet, it returns the rounds that today's players would need, and sets that number in shown.
func expectedRounds(s *txn.Scope, shown *view.LeagueSummary) ([]model.Round, error) {
	rounds, err := schedule.Rounds(s)
	if settings := s.League.Settings; err != nil || s.League.CurrentRound > 0 || (!settings.RoundsFollowField() && !settings.HasBracket()) {
		return rounds[:min(len(rounds), s.League.LastRound())], err
	}
	file, err := query.File(s)
	if err != nil {
		return nil, err
	}
	length := schedule.LengthOf(file)
	shown.Weeks, shown.Rounds = shown.WeeksFor(length.Rounds), min(length.Rounds, league.MaxRounds)
	shown.TotalRounds = length.Rounds + length.CutRounds
	total := min(shown.TotalRounds, league.MaxRounds)
	return schedule.Extend(s.League, rounds[:min(len(rounds), total)], total)
}

// weeksResized returns the weeks of a league that is given another number of rounds. What was laid down for the cut moves with it.
func weeksResized(s league.Settings, rounds int) []league.Week {
	if s.Cut == 0 || rounds < 1 || rounds > league.MaxRounds {
		return s.WeeksFor(rounds)
	}
	var regular, cut []league.Week
	for _, week := range s.Weeks {
		if week.Round <= min(s.Rounds, rounds) {
			regular = append(regular, week)
		} else if moved := week.Round + rounds - s.Rounds; week.Round > s.Rounds && moved <= league.MaxRounds {
			week.Round = moved
			cut = append(cut, week)
		}
	}
	s.Weeks = regular
	return append(s.WeeksFor(rounds), cut...)
}

// replan brings a league's rounds into line with the settings that have changed.
func replan(e *txn.Edit, before league.Settings, changed []string) (err error) {
	defer fault.Step(&err, "lay out the rounds again")
	among := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(changed, name) })
	}
	if among("groups") {
		if err := pairings.ClearGroups(e); err != nil {
			return err
		}
	}
	switch l := e.League; {
	case l.CurrentRound > 0 && l.Settings.Seats() != before.Seats() && before.InBracket(l.CurrentRound):
		return fault.Conflict("bracket_started", "The bracket has been paired, so the size of its tables can no longer change. Taking its rounds back frees it.")
	case l.CurrentRound > 0 && l.Settings.Seats() != before.Seats(), l.CurrentRound > 0 && among("rounds", "cut", "cut_format", "third_place"):
		err = resize(e, before)
	case among("starts_at", "round_length", "one_day"):
		err = schedule.Plan(e)
	case among("rounds", "format", "groups"):
		// Either may lift an obstacle to a round that is overdue, so the job is set afresh.
		var rounds []model.Round
		if rounds, err = schedule.Fit(e, schedule.Length{Rounds: l.Settings.Rounds}); err == nil {
			err = schedule.Arm(e, rounds)
		}
	}
	if err != nil {
		return err
	}
	return schedule.FitPlans(e, before.Rounds)
}

// resize gives a running league its changed rounds or cut. One that had closed runs again if it has gained rounds to play.
func resize(e *txn.Edit, before league.Settings) error {
	l := e.League
	planned, resized := before.Rounds+l.CutRounds, l.Settings.Rounds != before.Rounds
	if before.InBracket(l.CurrentRound) && !resized {
		return fault.Conflict("bracket_started", "The bracket has been paired, so the cut can no longer change. Taking its rounds back frees it.")
	}
	length, err := newLength(e, before)
	if err != nil {
		return err
	}
	rounds, err := schedule.Fit(e, length)
	if err != nil {
		return err
	}
	if l.ClosedAt != nil && len(rounds) > l.CurrentRound && (resized || len(rounds) > planned) {
		if err := errors.Join(schedule.Resume(e), schedule.Restart(e, rounds)); err != nil {
			return err
		}
	}
	if resized {
		if err := schedule.Announce(e, l.CurrentRound, "The league now ends with round %d, and not round %d.", len(rounds), planned); err != nil {
			return err
		}
	}
	if len(rounds) > l.CurrentRound {
		return errors.Join(e.Withdraw(pairings.BracketUnfinished), schedule.Proceed(e, rounds))
	}
	if err := pairings.Unblock(e); err != nil {
		return err
	}
	if due := schedule.NextStep(l, rounds); due != nil && !due.After(e.Now) {
		return schedule.Close(e)
	}
	return schedule.Proceed(e, rounds)
}

// newLength returns the length that a running league's settings now ask for, unless its games or its field rule that out.
func newLength(e *txn.Edit, before league.Settings) (none schedule.Length, err error) {
	if err := erased.Drop(e); err != nil {
		return none, err
	}
	file, err := query.File(e.Scope)
	if err != nil {
		return none, err
	}
	if settings := &e.League.Settings; settings.Rounds != before.Rounds {
		file.Resized = false
		needed := file.RegularRounds()
		if err := checkRounds(e.Scope, before, needed); err != nil {
			return none, err
		}
		settings.Resized = settings.Rounds != needed
		file.Resized = settings.Resized
	}
	if total := file.TotalRounds(); total > league.MaxRounds {
		return none, fault.Invalid("cut", "With this cut the league would take %d rounds, and the most is %d.", total, league.MaxRounds)
	}
	return schedule.LengthOf(file), nil
}

// checkRounds refuses a running league's new number of rounds. needed is how many its field needs.
func checkRounds(s *txn.Scope, before league.Settings, needed int) error {
	switch asked, paired := s.League.Settings.Rounds, s.League.CurrentRound; {
	case before.Format.Stage().Bracket:
		return fault.Conflict("length_fixed", "An elimination takes the %d rounds that its players need to find a winner. To stop sooner, finish the league early.", before.Rounds)
	case before.InBracket(paired):
		return fault.Conflict("bracket_started", "The cut has been paired, so the rounds before it can no longer change. Take its rounds back first, or finish the league early.")
	case before.Groups > 0 && asked > max(needed, before.Rounds):
		return fault.Conflict("length_fixed", "In these groups everyone has met after %d rounds, so they cannot have more. They can have fewer, or a cut.", needed)
	case asked >= paired:
		return pairings.RefuseToLoseEarlyGames(s, asked)
	default:
		played, err := query.Played(s, s.InLeague().Where("round > ?", asked))
		if err != nil {
			return err
		}
		if played != "" {
			return fault.Conflict("rounds_paired", "Round %d has been paired, and ending sooner would lose these games: %s.", paired, played)
		}
		return fault.Conflict("rounds_paired", "Round %d has been paired, so the league cannot end sooner. Take that round back first.", paired)
	}
}

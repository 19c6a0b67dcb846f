package matchstore

import (
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Judgement checks a result's lines, and fills in what their figures give.
type Judgement func([]scoring.Line, scoring.Leeway) *scoring.FieldError

// Judged returns a result with the outcomes and scores that its figures give. Names, by player id, are for a fault.
func Judged(result matches.Result, judge Judgement, leeway scoring.Leeway, names map[string]string) (matches.Result, *scoring.FieldError) {
	lines := make([]scoring.Line, len(result))
	for i, seat := range result {
		lines[i] = scoring.Line{Name: names[seat.Player], Outcome: scoring.Outcome(seat.Outcome), Score: seat.Score, Values: seat.Values}
		if lines[i].Name == "" {
			lines[i].Name = "this player"
		}
	}
	if bad := judge(lines, leeway); bad != nil {
		return result, bad
	}
	result = slices.Clone(result)
	for i, line := range lines {
		result[i].Outcome, result[i].Score, result[i].Values = matches.Outcome(line.Outcome), line.Score, line.Values
	}
	return result, nil
}

// namedFault judges a result that is known to be at fault again, now with its players' names, which cost a query.
func namedFault(s *txn.Scope, row *model.Match, result matches.Result, judge Judgement, leeway scoring.Leeway) (*scoring.FieldError, error) {
	shown, err := query.Matches(s.Tx, []model.Match{*row})
	if err != nil {
		return nil, err
	}
	names := map[string]string{}
	for _, seat := range shown[0].Seats {
		names[seat.Player] = seat.Name
	}
	_, bad := Judged(result, judge, leeway, names)
	return bad, nil
}

// Judge returns a result that is being reported, with the outcomes and scores that its figures give,
// or refuses it as invalid. Only a ruling may leave out figures that the points go by.
func (g *Game) Judge(s *txn.Scope, result matches.Result, ruling bool) (matches.Result, error) {
	system, leeway := s.League.Settings.Scoring, g.Row.Stage(s.League.Settings).Leeway()
	if len(result) != len(g.Seats) {
		return result, nil // The state machine words this fault.
	}
	complete, bad := Judged(g.withRetired(system, result), system.JudgeNew, leeway, nil)
	if bad != nil {
		named, err := namedFault(s, g.Row, g.withRetired(system, result), system.JudgeNew, leeway)
		if err != nil {
			return nil, err
		}
		return nil, fault.Invalid(named.Path, "%s", named.Cause)
	}
	scored := slices.ContainsFunc(complete, func(seat matches.Seat) bool { return seat.Score != 0 })
	if scored || complete.HasFigures() {
		return complete, nil
	}
	unstated := !slices.ContainsFunc(complete, func(seat matches.Seat) bool { return seat.Outcome != "" })
	if unstated && system.Decides() || !ruling && len(system.Margins)+len(system.Places) > 0 {
		var keys []string
		for _, figure := range system.Asked() {
			keys = append(keys, figure.Key)
		}
		return nil, fault.Invalid("seats[0].values", "This league's games go by their figures, so give them: %s.", strings.Join(keys, ", "))
	}
	return complete, nil
}

// withRetired carries the figures that are no longer asked for from the result that counts into its correction.
func (g *Game) withRetired(system scoring.System, result matches.Result) matches.Result {
	final, ok := g.State.Report(g.State.FinalReport)
	if !ok || !result.HasFigures() {
		return result
	}
	result = slices.Clone(result)
	for i := range result {
		earlier, _ := final.Result.Seat(result[i].Player)
		kept := map[string]int{}
		for key, value := range earlier.Values {
			if figure, _ := system.Figure(key); figure.Retired {
				kept[key] = value
			}
		}
		if maps.Copy(kept, result[i].Values); len(kept) > 0 {
			result[i].Values = kept
		}
	}
	return result
}

// Misfit says why a stored report could not count under a league's scoring, or returns nil.
func Misfit(settings league.Settings, match *model.Match, report *model.Report) *scoring.FieldError {
	if !report.Result.HasFigures() {
		return nil
	}
	_, bad := Judged(report.Result, settings.Scoring.Judge, leewayOf(settings, match, report), nil)
	return bad
}

func leewayOf(settings league.Settings, match *model.Match, report *model.Report) scoring.Leeway {
	if report.Forfeit != "" {
		return scoring.Awarded
	}
	return match.Stage(settings).Leeway()
}

// refuseMisfits keeps an undo from bringing back a report that an earlier scoring took and this one cannot.
func (g *Game) refuseMisfits(s *txn.Scope) error {
	for i := range g.Reports {
		report := &g.Reports[i]
		backed := slices.ContainsFunc(g.State.Players, func(p matches.Player) bool { return p.Backs == report.ID })
		if !backed && report.ID != g.State.FinalReport {
			continue
		}
		if bad := Misfit(s.League.Settings, g.Row, report); bad != nil {
			return fault.Conflict("scoring_changed", "The league's scoring has changed, and that result no longer fits it. %s Make a ruling instead.", bad.Cause)
		}
	}
	return nil
}

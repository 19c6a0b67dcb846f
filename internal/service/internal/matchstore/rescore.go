package matchstore

import (
	"reflect"
	"slices"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// Rescore brings a league's reports under the scoring that it has just been given. A figure that some report
// has, and the new scoring lacks, is kept in it as retired. Outcomes and scores that the earlier scoring worked
// out are worked out again. The change is refused if a result that stands cannot fit it.
func Rescore(e *txn.Edit, earlier scoring.System) (err error) {
	defer fault.Step(&err, "score the games again")
	if len(earlier.Figures) == 0 || reflect.DeepEqual(earlier, e.League.Settings.Scoring) {
		return nil
	}
	var reports []model.Report
	err = e.Select("id", "match_id", "result", "forfeit").Where("match_id IN (?)", model.WithFriendlies(e.InLeague()).Model(&model.Match{}).Select("id")).
		Order("seq").Find(&reports).Error
	if err != nil {
		return err
	}
	reports = slices.DeleteFunc(reports, func(r model.Report) bool { return !r.Result.HasFigures() })
	if err := retire(e, earlier, reports); err != nil {
		return err
	}
	var rows []model.Match
	if err := model.WithFriendlies(e.InLeague()).Order("round, table_number").Find(&rows).Error; err != nil {
		return err
	}
	byMatch := map[string][]model.Report{}
	for _, report := range reports {
		byMatch[report.MatchID] = append(byMatch[report.MatchID], report)
	}
	for i := range rows {
		if err := rescoreMatch(e, earlier, &rows[i], byMatch[rows[i].ID]); err != nil {
			return err
		}
	}
	return nil
}

// retire adds to the league's system the earlier one's figures that it lacks and the reports have.
func retire(e *txn.Edit, earlier scoring.System, reports []model.Report) error {
	system := &e.League.Settings.Scoring
	system.Figures = slices.Clone(system.Figures)
	for _, figure := range earlier.Figures {
		reported := slices.ContainsFunc(reports, func(r model.Report) bool { _, has := r.Result[0].Values[figure.Key]; return has })
		if _, kept := system.Figure(figure.Key); reported && !kept {
			if !figure.Retired {
				e.Say("%s is no longer asked for. The games that have it keep it.", figure.Label)
			}
			figure.Retired, figure.Column = true, false
			system.Figures = append(system.Figures, figure)
		}
	}
	*system = system.Over(scoring.System{})
	if bad := system.Check(); bad != nil {
		return fault.Invalid("scoring.figures", "The figures of the games played so far are kept too. %s", bad.Cause)
	}
	return nil
}

func rescoreMatch(e *txn.Edit, earlier scoring.System, row *model.Match, reports []model.Report) error {
	settings := e.League.Settings
	rejudge := func(lines []scoring.Line, leeway scoring.Leeway) *scoring.FieldError {
		return settings.Scoring.Rejudge(earlier, lines, leeway)
	}
	var before matches.Result
	for i := range reports {
		report, leeway := &reports[i], leewayOf(settings, row, &reports[i])
		result, bad := Judged(report.Result, rejudge, leeway, nil)
		if bad != nil {
			if err := refuseIfStanding(e.Scope, row, report, rejudge, leeway); err != nil {
				return err
			}
		}
		if result.Agrees(report.Result) {
			continue
		}
		if report.ID == row.FinalReportID {
			before = report.Result
		}
		if err := e.Model(report).Select("result").Updates(&model.Report{Result: result}).Error; err != nil {
			return err
		}
	}
	if before == nil {
		return nil
	}
	g, err := Load(e.Scope, row.ID)
	if err != nil {
		return err
	}
	after, _ := g.State.Report(row.FinalReportID)
	if !slices.EqualFunc(before, after.Result, func(a, b matches.Seat) bool { return a.Outcome == b.Outcome }) {
		e.Audit(audit.MatchRuled, row.ID, row.Place()+": the new scoring changes its outcome")
	}
	return g.Store(e)
}

// refuseIfStanding refuses the new scoring for a report that does not fit it, unless that has been replaced.
func refuseIfStanding(s *txn.Scope, row *model.Match, report *model.Report, judge Judgement, leeway scoring.Leeway) error {
	backed, err := model.Exists(s.Model(&model.Seat{}).Where("match_id = ? AND backed_report_id = ?", row.ID, report.ID))
	if err != nil || !backed && report.ID != row.FinalReportID {
		return err
	}
	bad, err := namedFault(s, row, report.Result, judge, leeway)
	if err != nil {
		return err
	}
	return fault.Invalid("scoring", "The result of %s would not fit this scoring. %s Correct that result first.", strings.ToLower(row.Place()), bad.Cause)
}

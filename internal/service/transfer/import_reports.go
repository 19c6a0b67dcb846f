package transfer

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// maxReports is three times what a full table of players may file, to leave room for rulings.
const maxReports = 5000

// filed is a report's row, under the id that the file gives it.
type filed struct {
	id  string
	row *model.Report
}

// dossier is the reports of one game, in order.
type dossier []filed

func (d dossier) since(first int) dossier { return d[min(max(first, 0), len(d)):] }

// byID returns a report, or an empty one where there is none.
func (d dossier) byID(id string) *model.Report {
	if i := slices.IndexFunc(d, func(f filed) bool { return f.id == id }); i >= 0 && id != "" {
		return d[i].row
	}
	return &model.Report{}
}

func (m *importer) addReports(at string, g *match, matchID string) (all dossier, err error) {
	if len(g.reports) > maxReports {
		return nil, refuse(at+".reports", fmt.Sprintf("a game has at most %d reports", maxReports))
	}
	seen := map[string]bool{}
	addReport := func(at string, r *report) (err error) {
		once(&m.checker, at+".id", seen, r.ID)
		row := &model.Report{
			ID: m.rename(r.ID), MatchID: matchID, Attached: r.Attached, AccountID: model.Ref(m.colleague(at+".staff", r.Staff).ID),
			Kind:    oneOf(&m.checker, at+".kind", r.Kind, view.PlayerReport, view.StaffReport, view.Ruling, view.OwnRuling),
			Forfeit: oneOf(&m.checker, at+".forfeit", r.Forfeit, "", league.OneTried, league.BothTried, league.NeitherTried),
			Story:   m.story(at+".story", r.Story), Reason: m.prose(at+".reason", r.Reason), CreatedAt: m.instant(at+".at", r.At),
		}
		if r.Kind == view.PlayerReport {
			row.PlayerID = new(m.player(at+".player", r.Player))
		}
		seats := len(g.Seats)
		if r.Void {
			seats, row.Result = 0, matches.Result{}
			oneOf(&m.checker, at+".kind", r.Kind, view.Ruling, view.OwnRuling)
		}
		m.setResult(at+".seats", r.Seats, seats, row)
		if err := m.setLog(at, r, row); err != nil {
			return err
		}
		if row.Digest, err = matchstore.Digest(row); err != nil {
			return err
		}
		add(m, row)
		// The rest of the game needs only the gist, so that the row can go once it is inserted.
		all = append(all, filed{r.ID, &model.Report{
			ID: row.ID, Kind: row.Kind, PlayerID: row.PlayerID, Result: row.Result, Points: row.Points, Forfeit: row.Forfeit, Verdict: row.Verdict,
		}})
		return nil
	}
	// A game has either the reports that complete made, or those of the file.
	for i := range g.Reports {
		if err := addReport(item(at+".reports", i), &g.Reports[i]); err != nil {
			return nil, err
		}
	}
	err = each(m, at+".reports", g.reports, addReport)
	return all, err
}

// setResult does not ask that a report's players hold the seats: a bracket may since have replaced one.
func (m *importer) setResult(place string, results []result, seats int, row *model.Report) {
	if len(results) != seats {
		m.Fail(place, "The game has %d seats, and this gives a result for %d.", seats, len(results))
	}
	seen := map[string]bool{}
	for i, r := range results {
		at := item(place, i)
		once(&m.checker, at+".player", seen, r.Player)
		m.Between(at+".score", r.Score, 0, league.MaxScore)
		m.Between(at+".lost", *cmp.Or(r.Lost, new(0)), 0, league.MaxScore)
		for _, key := range slices.Sorted(maps.Keys(r.Values)) {
			if _, known := m.league.Settings.Scoring.Figure(key); !known {
				m.Fail(at+".values", "This league's results have no figure %.50q.", key)
			}
			m.Between(at+".values", r.Values[key], 0, scoring.MaxFigure)
		}
		outcome := oneOf(&m.checker, at+".outcome", matches.Outcome(r.Outcome), matches.Win, matches.Draw, matches.Loss)
		playerID := m.player(at+".player", r.Player)
		row.Result = append(row.Result, matches.Seat{Player: playerID, Outcome: outcome, Score: r.Score, Values: r.Values, Lost: r.Lost})
		r.setArmy(playerID, row)
		if r.Points == nil {
			continue
		}
		if err := r.Points.Validate(); err != nil {
			m.Fail(at+".points", "%s", sentence(err.Error()))
		}
		put(&row.Points, playerID, *r.Points)
	}
}

// put sets a key of a map that is nil until it has one.
func put[V any](byPlayer *map[string]V, playerID string, value V) {
	if *byPlayer == nil {
		*byPlayer = map[string]V{}
	}
	(*byPlayer)[playerID] = value
}

// setLog keeps a log with the verdict that it was given, since the engine that
// judged it may have been older. But no file can pass off a log that breaks a rule.
func (m *importer) setLog(at string, r *report, row *model.Report) error {
	if r.Verification != nil {
		row.Verification = m.verification(at+".verification", *r.Verification)
		row.Verdict = row.Verification.Verdict
	}
	if len(r.Log) == 0 {
		return nil
	}
	if r.Verification == nil {
		m.Fail(at+".verification", "A report with a log needs the verdict that it was given.")
	}
	log := m.log(at+".log", r.Log)
	if m.storing() && row.Verdict != battle.Contradicted {
		if now, err := rules.VerifyReport(&log, battlelog.Claims(row.Result)); err == nil && now.Verdict == battle.Contradicted {
			row.Verification, row.Verdict = &now, now.Verdict
		}
	}
	judged, err := json.Marshal(log)
	row.Log = string(judged)
	return err
}

// log reads a battle log, and gives its sides their players' new ids.
func (m *importer) log(at string, content battleLog) battle.Log {
	log, err := battle.Parse(content)
	if err != nil {
		bad := &battle.InputError{Message: err.Error()}
		errors.As(err, &bad)
		m.Fail(strings.TrimSuffix(at+"."+bad.Path, "."), "%s", sentence(bad.Message))
		return battle.Log{}
	}
	return battlelog.RenameSides(*log, m.players)
}

func (m *importer) verification(at string, v battle.Verification) *battle.Verification {
	oneOf(&m.checker, at+".verdict", v.Verdict, battle.Verified, battle.Plausible, battle.Contradicted)
	v.Findings, v.Unchecked = slices.Clone(v.Findings), slices.Clone(v.Unchecked)
	for i := range v.Findings {
		f := &v.Findings[i]
		oneOf(&m.checker, item(at+".findings", i)+".severity", f.Severity, battle.SeverityError, battle.SeverityWarning)
		f.Message, f.Expected, f.Reported = m.reword(f.Message), m.reword(f.Expected), m.reword(f.Reported)
	}
	for i := range v.Unchecked {
		v.Unchecked[i].Message = m.reword(v.Unchecked[i].Message)
	}
	return &v
}

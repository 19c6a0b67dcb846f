package reports

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// trial is everything besides the report that the verdict on its log depends on.
type trial struct {
	ruleset string
	options battle.Options
	// abilities are the store's explanations, which replace any that a log has.
	abilities explained.Abilities
	seats     []view.Seat
	// armies are in the order of the seats.
	armies []lists.Army
	// again marks the trial of a stored log, which mentions every unit that the lists then had.
	again bool
}

// trialOf returns what a log of this match is judged by, to someone who may report it.
func trialOf(s *txn.Scope, g *matchstore.Game) (trial, error) {
	if _, err := party(s, g); err != nil {
		return trial{}, err
	}
	armies, err := lists.Of(s, g.Row, g.PlayerIDs())
	if err != nil {
		return trial{}, err
	}
	t := trial{ruleset: s.League.Settings.Ruleset, options: s.League.Settings.Options, armies: armies}
	t.abilities, err = explained.Load(s.Tx, s.League.StoreID, t.ruleset)
	for _, army := range armies {
		t.seats = append(t.seats, view.Seat{Player: army.Player, Name: army.Name})
	}
	return t, err
}

// judgement is the verdict on a report's log.
type judgement struct {
	trial        trial
	log          battle.Log
	verification battle.Verification
	fromLists    map[string][]string
}

// judge verifies a report's log, and the report against it, by the league's rules
// whatever rules the log names.
func (t trial) judge(in ReportInput) (*judgement, error) {
	if t.ruleset == league.NoRuleset {
		return nil, fault.Invalid("log", "This league takes results alone, without a battle log.")
	}
	if err := t.requireShown(); err != nil {
		return nil, err
	}
	losses, err := tallyLosses(t.armies, in)
	if err != nil {
		return nil, err
	}
	read := in.source().Read
	if t.hasCards() {
		read = in.source().ReadAsTyped
	}
	sent, err := read()
	if err != nil {
		return nil, in.source().Refusal(err)
	}
	judged, err := t.judgeLog(sent, losses.seats)
	return judged, in.source().Refusal(err)
}

func (t trial) judgeLog(sent *battle.Log, result matches.Result) (*judgement, error) {
	log, err := seatSides(sent, t.seats)
	if err != nil {
		return nil, err
	}
	mustered, err := t.muster(&log)
	if err != nil {
		return nil, err
	}
	log.Ruleset, log.Options = t.ruleset, t.options
	t.abilities.Apply(&log)
	// Where the league has not said what a score is, a log may say it, as the tracker's does.
	log.Options.Score = cmp.Or(t.options.Score, sent.Options.Score)
	verification, err := rules.VerifyReport(&log, battlelog.Claims(result))
	if err != nil {
		return nil, err
	}
	mustered.findings = append(mustered.findings, loggedLosses(t.armies, &log)...)
	mustered.conclude(&verification)
	return &judgement{trial: t, log: log, verification: verification, fromLists: mustered.fromLists}, nil
}

// under returns the judgement if the rules, lists and seats are still those
// that it was made with. Otherwise it judges the report again.
func (j *judgement) under(now trial, in ReportInput) (*judgement, error) {
	if reflect.DeepEqual(now, j.trial) {
		return j, nil
	}
	return now.judge(in)
}

// maxJudgedBytes bounds a stored log with its findings, which everyone who reads the match is sent.
const maxJudgedBytes = 3 << 20

// attach puts the log and its verdict on a report.
func (j *judgement) attach(report *model.Report) error {
	judged, logErr := json.Marshal(j.log)
	findings, findingsErr := json.Marshal(j.verification)
	if err := errors.Join(logErr, findingsErr); err != nil {
		return fmt.Errorf("encode the judged log: %w", err)
	}
	if len(judged)+len(findings) > maxJudgedBytes {
		return fault.Invalid("log", "With its cards and findings, this log is larger than the %d MB that a result holds. Send only its highlights.", maxJudgedBytes>>20)
	}
	report.Log, report.Verdict, report.Verification = string(judged), j.verification.Verdict, &j.verification
	report.FromLists = j.fromLists
	return nil
}

func (j *judgement) ownCards() []string { return ownCards(j.fromLists, j.trial.seats) }

func (j *judgement) shown() *battle.Verification {
	return query.NamedFindings(&j.verification, query.Naming(j.trial.seats))
}

package reports

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// pendingLog is the battle log of a report that has not been stored yet.
type pendingLog struct {
	source json.RawMessage

	// What judge found. A fault is kept until the caller is known to have a seat.
	log          *battle.Log
	verification battle.Verification
	fault        error
}

func (p *pendingLog) present() bool {
	return len(p.source) > 0 && !bytes.Equal(bytes.TrimSpace(p.source), []byte("null"))
}

// judge verifies the log by the league's rules, whatever rules the log names.
func (p *pendingLog) judge(settings league.Settings) {
	if settings.Ruleset == league.NoRuleset {
		p.log, p.fault = nil, fault.Invalid("log", "This league takes results alone, without a battle log.")
		return
	}
	if p.log, p.fault = battle.Parse(p.source); p.fault == nil {
		p.log.Ruleset, p.log.Options = settings.Ruleset, settings.Options
		// A nameless side goes by its player's id, in the log and in its findings,
		// so neither stores a name. Findings get their names when they are shown.
		for i := range p.log.Sides {
			p.log.Sides[i].Name = ""
		}
		p.verification, p.fault = rules.Verify(p.log)
	}
	p.fault = p.refusal(p.fault)
}

// attach puts the log and its verdict on a report, judging again if the league's
// rules have changed since judge ran.
func (p *pendingLog) attach(report *model.Report, settings league.Settings, seats []model.Seat) error {
	if !p.present() {
		return nil
	}
	if p.fault == nil && (p.log.Ruleset != settings.Ruleset || !reflect.DeepEqual(p.log.Options, settings.Options)) {
		p.judge(settings)
	}
	if p.fault != nil {
		return p.fault
	}
	for i, side := range p.log.Sides {
		if !slices.ContainsFunc(seats, func(seat model.Seat) bool { return seat.PlayerID == side.ID }) {
			return p.refusal(&battle.InputError{
				Path: fmt.Sprintf("sides[%d].id", i), Message: fmt.Sprintf("%.40q is not the id of a player in this match", side.ID),
			})
		}
	}
	judged, err := json.Marshal(p.log)
	report.Log, report.Verdict, report.Verification = string(judged), p.verification.Verdict, &p.verification
	return err
}

// refusal gives a fault of the log its field, line and column. Any other error is returned as it is.
func (p *pendingLog) refusal(err error) error {
	bad, ok := errors.AsType[*battle.InputError](battle.Locate(p.source, err))
	switch {
	case !ok:
		return err
	case bad.Path == "":
		return fault.Invalid("log", "%v", bad)
	case bad.Line == 0 || !bytes.ContainsRune(bytes.TrimSpace(p.source), '\n'):
		// A log on one line was written by a form or a program, and nobody can look up its columns.
		return fault.Invalid("log."+bad.Path, "%s", bad.Message)
	}
	return fault.Invalid("log."+bad.Path, "%s (line %d, column %d of the log)", bad.Message, bad.Line, bad.Column)
}

package stories

import (
	"encoding/json"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// mostMaps bounds the work of a reading, since each map replays the log up to its stage.
const mostMaps = 12

// replay works out the course of a report's game. That is only for reading, so
// whatever the engine cannot give is left out, and the rest is still shown.
func replay(report *model.Report, seats []view.Seat) (*view.Battle, error) {
	b := &view.Battle{
		Verification: query.NamedFindings(report.Verification, query.Naming(seats)),
		Luck:         []battle.Luck{}, Losses: []battle.Loss{}, TurningPoints: []view.TurningPoint{},
	}
	if err := json.Unmarshal([]byte(report.Log), &b.Log); err != nil {
		return nil, err
	}
	b.Stages = stagesOf(b.Log)
	// Exact odds may be too much work for a log whose luck can still be told.
	var attacks []battle.AttackOdds
	if odds, err := rules.Odds(b.Log); err == nil {
		b.Luck, attacks = odds.Luck, odds.Attacks
	} else if luck, err := rules.Luck(b.Log); err == nil {
		b.Luck = luck
	}
	if losses, err := rules.Losses(b.Log); err == nil {
		b.Losses = losses
		b.TurningPoints = turningPoints(b, weigh(b), attacks, seats)
	}
	if hasPositions(b.Log) {
		for i := range b.Stages {
			if i < mostMaps-1 || i == len(b.Stages)-1 {
				b.Stages[i].Table = survivors(b, b.Stages[i].Events)
			}
		}
	}
	return b, nil
}

// stagesOf cuts a log before each round, or if it has none, before each attack.
// What comes before the first cut belongs to the stage after it.
func stagesOf(log *battle.Log) []view.Stage {
	opens := battle.EventAttack
	if log.WoundsOnly {
		// Such a log gives what each attack did as an effect.
		opens = battle.EventEffect
	}
	if slices.ContainsFunc(log.Events, func(e battle.Event) bool { return e.Type == battle.EventInitiative }) {
		opens = battle.EventInitiative
	}
	stages, opened := []view.Stage{{Strength: []int{}}}, false
	for i := range log.Events {
		opening := log.Events[i].Type == opens
		if i == 0 || (opening && opened) {
			stages = append(stages, view.Stage{Strength: []int{}})
		}
		opened = opened || opening
		stage := &stages[len(stages)-1]
		stage.Events = i + 1
		if opens == battle.EventInitiative {
			stage.Round = len(stages) - 1
		}
	}
	return stages
}

func hasPositions(log *battle.Log) bool {
	return log.Table != nil || slices.ContainsFunc(log.Events, func(e battle.Event) bool { return len(e.Positions) > 0 })
}

// survivors places the units after some events, less those destroyed, whose models a log need not remove one by one.
func survivors(b *view.Battle, events int) []battle.Placement {
	destroyed := map[string]bool{}
	for _, loss := range b.Losses {
		if loss.Event < events {
			destroyed[loss.Unit] = loss.Damage >= loss.Health
		}
	}
	placed, _ := rules.Positions(b.Log, events)
	return slices.DeleteFunc(placed, func(p battle.Placement) bool { return destroyed[p.Unit] })
}

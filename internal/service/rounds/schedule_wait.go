package rounds

import (
	"time"

	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/internal/service/internal/txn"
)

// quietSpell is how long after the last player was added a late round is paired.
// Pairing on the second player would leave out all whom the organiser adds next.
func quietSpell(l *model.League) time.Duration {
	return min(10*time.Minute, l.Settings.RoundLength.Nominal()/4)
}

func stillJoining(e *txn.Edit) (bool, error) {
	return model.Exists(e.InLeague().Model(&model.Player{}).Where("created_at > ?", e.Now.Add(-quietSpell(e.League))))
}

// wait tells the organiser, once, why the round that was due has not been paired.
// The job's payload is then the obstacle's code.
func wait(e *txn.Edit, job jobs.Job, obstacle *fault.Error, due time.Time) error {
	told, err := model.Exists(e.InLeague().Model(&model.Alert{}).Where("kind = ? AND created_at >= ?", obstacle.Code, due))
	if err != nil {
		return err
	}
	switch next := e.League.CurrentRound + 1; {
	case told:
	case obstacle.Code == pairings.TooFewPlayers && e.League.Settings.Groups == 0:
		e.Alert(obstacle.Code,
			"Round %d was due, but the league has fewer than %d players. It will be paired shortly after you finish adding them, or you can pair it yourself.",
			next, pairings.MinPlayers)
	default:
		e.Alert(obstacle.Code, "The next round is overdue. %s Muster then pairs it by itself.", obstacle.Message)
	}
	job.Payload = obstacle.Code
	return lookAgain(e, job)
}

func lookAgain(e *txn.Edit, job jobs.Job) error {
	job.DueAt = e.Now.Add(quietSpell(e.League))
	return jobs.Put(e.Tx, job)
}

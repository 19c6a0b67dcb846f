package outbox

import (
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/service/internal/model"
)

// DigestJob is the kind of job that queues the digest of the league in its payload.
const DigestJob = "notice.digest"

const (
	digestDay  = time.Monday
	digestHour = 9
)

// PlanDigest sees that the league's next digest is due. Each week's job is its
// own, so planning one never displaces one that is overdue.
func PlanDigest(tx *database.Tx, l *model.League) error {
	zone, err := l.Zone()
	if err != nil {
		return err
	}
	year, month, day := tx.Now.In(zone).Date()
	due := time.Date(year, month, day, digestHour, 0, 0, 0, zone)
	for due.Weekday() != digestDay || !due.After(tx.Now) {
		day++
		due = time.Date(year, month, day, digestHour, 0, 0, 0, zone)
	}
	return jobs.Put(tx, jobs.Job{Kind: DigestJob, SubjectID: l.ID + ":" + due.Format(time.DateOnly), Payload: l.ID, DueAt: due})
}

// ReplanDigest moves the league's next digest, if one is planned, after a change to its time zone.
func ReplanDigest(tx *database.Tx, l *model.League) error {
	planned := tx.Exec("DELETE FROM jobs WHERE kind = ? AND payload = ? AND due_at > ?", DigestJob, l.ID, tx.Now)
	if planned.Error != nil || planned.RowsAffected == 0 {
		return planned.Error
	}
	return PlanDigest(tx, l)
}

// Package jobs keeps due work as rows in the database, where it survives a
// restart and any server may claim it. gocron is only the clock that looks.
package jobs

import (
	"maps"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/database"
)

// Job is one piece of work. It runs at least once, so its handler must be idempotent.
type Job struct {
	Kind string
	// SubjectID is what the work is about. There is one job of a kind for each subject.
	SubjectID string
	// Payload is for the handler. It names people only by id.
	Payload string
	DueAt   time.Time
	// Lane, if set, names something slow that the job waits on. The jobs of one lane
	// run one at a time across all servers, and hold up no job outside it.
	Lane string
}

// row is a stored job.
type row struct {
	ID string
	Job
	// RunAt is when the job may next be claimed: first DueAt, then the end of a
	// lease or of the wait before a retry.
	RunAt time.Time
	Lease string
	// Attempts counts the job's own failures, and not a killed server or an outage.
	Attempts  int
	LastError string
	ParkedAt  *time.Time
}

func (row) TableName() string { return "jobs" }

// Put stores jobs with the change that calls for them. Each replaces any job of
// the same kind and subject, even one that is running, which is how a handler
// asks to be run again.
func Put(tx *database.Tx, jobs ...Job) error {
	if len(jobs) == 0 {
		return nil
	}
	// PostgreSQL refuses a statement that writes one row twice.
	byID := make(map[string]row, len(jobs))
	for _, job := range jobs {
		id := rowID(job.Kind, job.SubjectID)
		job.DueAt = database.Instant(job.DueAt)
		byID[id] = row{ID: id, Job: job, RunAt: job.DueAt}
	}
	// One order of locking keeps two writers from deadlocking.
	rows := slices.SortedFunc(maps.Values(byID), func(a, b row) int { return strings.Compare(a.ID, b.ID) })
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&rows).Error
}

// Hasten makes sure that a job runs no later than its time. It is like Put,
// but keeps an existing job that is due sooner and not parked.
func Hasten(tx *database.Tx, job Job) error {
	job.DueAt = database.Instant(job.DueAt)
	later := clause.Expr{SQL: "jobs.due_at > excluded.due_at OR jobs.parked_at IS NOT NULL"}
	return tx.Clauses(clause.OnConflict{UpdateAll: true, Where: clause.Where{Exprs: []clause.Expression{later}}}).
		Create(&row{ID: rowID(job.Kind, job.SubjectID), Job: job, RunAt: job.DueAt}).Error
}

// HastenLane makes every waiting job of a lane due now.
func HastenLane(tx *database.Tx, lane string) error {
	return tx.Model(&row{}).Where("lane = ? AND parked_at IS NULL AND run_at > ? AND lease = ''", lane, tx.Now).
		Select("due_at", "run_at").Updates(&row{Job: Job{DueAt: tx.Now}, RunAt: tx.Now}).Error
}

// Cancel removes the job of that kind and subject, if there is one.
func Cancel(tx *database.Tx, kind, subjectID string) error {
	return tx.Where("id = ?", rowID(kind, subjectID)).Delete(&row{}).Error
}

// CancelAbout removes every job that has that id as its subject or its payload.
func CancelAbout(tx *database.Tx, id string) error {
	return tx.Where("subject_id = ? OR payload = ?", id, id).Delete(&row{}).Error
}

func rowID(kind, subjectID string) string { return kind + ":" + subjectID }

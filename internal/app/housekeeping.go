package app

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/database/stash"
)

const (
	housekeepingJob      = "housekeeping"
	housekeepingInterval = time.Hour
)

// Start deals with a restore, if there has been one, and queues the work that recurs for as long as a server runs.
func (a *App) Start(ctx context.Context) error {
	if err := a.Backups.AfterRestore(ctx, a.Log, a.People.Erase); err != nil {
		return err
	}
	if err := a.Notices.ResumeMail(ctx); err != nil {
		return fmt.Errorf("resume mail: %w", err)
	}
	return a.db.Write(ctx, func(tx *database.Tx) error {
		return jobs.Put(tx, jobs.Job{Kind: housekeepingJob, DueAt: tx.Now})
	})
}

// Ready reports whether the database answers.
func (a *App) Ready(ctx context.Context) error { return a.db.Ping(ctx) }

// Now returns the present by the clock that the use cases go by.
func (a *App) Now() time.Time { return a.db.Now() }

// keepHouse removes what has expired.
func (a *App) keepHouse(ctx context.Context, job jobs.Job) error {
	var doubtful bool
	err := a.db.Write(ctx, func(tx *database.Tx) (err error) {
		if doubtful, err = jobs.ClockInDoubt(tx); err != nil || !doubtful {
			return err
		}
		// By a wrong clock, everything has expired.
		job.DueAt = tx.Now.Add(housekeepingInterval)
		return jobs.Put(tx, job)
	})
	if err != nil || doubtful {
		return err
	}
	if err := a.Accounts.ForgetExpired(ctx); err != nil {
		return err
	}
	if err := a.Notices.ForgetFailed(ctx); err != nil {
		return err
	}
	return a.db.Write(ctx, func(tx *database.Tx) error {
		if err := errors.Join(idempotency.Expire(tx), stash.Expire(tx)); err != nil {
			return err
		}
		job.DueAt = tx.Now.Add(housekeepingInterval)
		return jobs.Put(tx, job)
	})
}

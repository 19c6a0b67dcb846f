package jobs

import (
	"context"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/ids"
)

const (
	batchSize = 32
	// A lease is short and is renewed while its jobs run, so that the work of a
	// killed server is soon taken over, however long a job may take.
	leaseLength  = 6 * time.Second
	leaseRenewal = leaseLength / 3
)

var skipLocked = clause.Locking{Strength: clause.LockingStrengthUpdate, Options: clause.LockingOptionsSkipLocked}

// claim leases a batch of due jobs. It commits before any of them runs: holding
// their locks while a handler locks a league would deadlock with a use case.
func (r *Runner) claim(ctx context.Context) (batch []row, err error) {
	// The claim that ends a run finds nothing, and needs no write lock for that.
	var first []string
	err = r.db.Peek(ctx, func(tx *database.Tx) error { return r.due(tx).Limit(1).Pluck("id", &first).Error })
	if err != nil || len(first) == 0 {
		return nil, err
	}
	err = r.db.Write(ctx, func(tx *database.Tx) error {
		free := r.due(tx).Select("id").Limit(batchSize).Clauses(skipLocked)
		return tx.Raw("UPDATE jobs SET lease = ?, run_at = ? WHERE id IN (?) RETURNING *",
			ids.New(), tx.Now.Add(leaseLength), free).Scan(&batch).Error
	})
	return batch, err
}

func due(tx *database.Tx) *gorm.DB {
	return tx.Model(&row{}).Where("parked_at IS NULL AND run_at <= ?", tx.Now)
}

func (r *Runner) due(tx *database.Tx) *gorm.DB {
	return due(tx).Where("kind IN ?", r.kinds).Order("run_at")
}

// renew extends the lease of a batch's unfinished jobs until ctx ends.
func (r *Runner) renew(ctx context.Context, batch []row) {
	jobIDs := make([]string, len(batch))
	for i, job := range batch {
		jobIDs[i] = job.ID
	}
	ticker := time.NewTicker(leaseRenewal)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		err := r.db.Write(ctx, func(tx *database.Tx) error {
			held := tx.Model(&row{}).Select("id").Where("id IN ? AND lease = ?", jobIDs, batch[0].Lease).Clauses(skipLocked)
			return tx.Model(&row{}).Where("id IN (?)", held).Update("run_at", tx.Now.Add(leaseLength)).Error
		})
		if err != nil && ctx.Err() == nil {
			r.log.WarnContext(ctx, "cannot renew the lease on running jobs", "error", err)
		}
	}
}

// stillLeased selects a job unless it was replaced or claimed again meanwhile.
func stillLeased(tx *database.Tx, job row) *gorm.DB {
	return tx.Model(&row{}).Where("id = ? AND lease = ?", job.ID, job.Lease)
}

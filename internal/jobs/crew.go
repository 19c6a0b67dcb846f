package jobs

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/go-co-op/gocron/v2"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
)

// drainTimeout is how long a server that is stopping waits for the jobs under way.
const drainTimeout = 20 * time.Second

// Crew is the runners of one server. They share each look for due work, and
// then work apart, so that a slow job holds up no other runner.
type Crew struct {
	db      *database.DB
	log     *slog.Logger
	runners []*Runner
	working sync.WaitGroup
	// cutOff is set during an outage, so that it is logged once and not at every tick.
	cutOff atomic.Bool
}

// NewCrew returns a crew on db. The most urgent runner comes first: while it has
// a backlog, no tick starts a later one to compete with it for the database.
func NewCrew(db *database.DB, log *slog.Logger, runners ...*Runner) *Crew {
	return &Crew{db: db, log: log, runners: runners}
}

// Run ticks at once and then at every interval, until ctx ends. It then lets the
// jobs under way finish, and hands back those that it has claimed but not begun.
func (c *Crew) Run(ctx context.Context, interval time.Duration) error {
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	// A tick ends soon after it is abandoned, so gocron need not give up on it first.
	scheduler, err := gocron.NewScheduler(gocron.WithStopTimeout(2 * drainTimeout))
	if err != nil {
		return fmt.Errorf("create the scheduler: %w", err)
	}
	_, err = scheduler.NewJob(
		gocron.DurationJob(interval),
		gocron.NewTask(func() { c.Tick(work) }),
		gocron.WithSingletonMode(gocron.LimitModeReschedule),
		gocron.WithStartAt(gocron.WithStartImmediately()),
	)
	if err != nil {
		_ = scheduler.Shutdown()
		return fmt.Errorf("schedule the tick: %w", err)
	}
	scheduler.Start()
	<-ctx.Done()
	for _, runner := range c.runners {
		runner.stopping.Store(true)
	}
	defer time.AfterFunc(drainTimeout, abandon).Stop()
	defer c.Wait()
	return scheduler.Shutdown()
}

// Tick sets going each idle runner that has due work, and does not wait for it.
// With nothing due it costs one indexed read and no write lock.
func (c *Crew) Tick(ctx context.Context) {
	kinds, err := c.dueKinds(ctx)
	c.report(ctx, err)
	if err == nil && c.cutOff.Swap(false) {
		c.log.InfoContext(ctx, "the database answers again")
	}
	for _, runner := range c.runners {
		if slices.ContainsFunc(kinds, runner.handles) && runner.busy.CompareAndSwap(false, true) {
			c.working.Go(func() {
				defer runner.busy.Store(false)
				c.report(ctx, runner.RunDue(ctx))
			})
		}
		if runner.behind.Load() {
			return
		}
	}
}

// Wait returns when the runners that ticks have set going are idle again.
func (c *Crew) Wait() { c.working.Wait() }

// RunDue has each runner in turn run what is due, for a caller that moves the clock itself.
func (c *Crew) RunDue(ctx context.Context) error {
	for _, runner := range c.runners {
		if err := runner.RunDue(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (c *Crew) dueKinds(ctx context.Context) (kinds []string, err error) {
	err = c.db.Peek(ctx, func(tx *database.Tx) error { return due(tx).Distinct().Pluck("kind", &kinds).Error })
	return kinds, err
}

func (c *Crew) report(ctx context.Context, err error) {
	if err == nil || ctx.Err() != nil || fault.Passing(err) && c.cutOff.Swap(true) {
		return
	}
	c.log.ErrorContext(ctx, "cannot run due work", "error", err)
}

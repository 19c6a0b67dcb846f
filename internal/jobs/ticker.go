package jobs

import (
	"context"
	"fmt"
	"time"

	"github.com/go-co-op/gocron/v2"
)

// Tick has each runner look for due work at once, and then at every interval,
// until ctx ends. Runners do not wait for each other.
func Tick(ctx context.Context, interval time.Duration, runners ...*Runner) error {
	scheduler, err := gocron.NewScheduler()
	if err != nil {
		return fmt.Errorf("create the scheduler: %w", err)
	}
	for _, runner := range runners {
		_, err := scheduler.NewJob(
			gocron.DurationJob(interval),
			gocron.NewTask(func() { runner.tick(ctx) }),
			gocron.WithSingletonMode(gocron.LimitModeReschedule),
			gocron.WithStartAt(gocron.WithStartImmediately()),
		)
		if err != nil {
			_ = scheduler.Shutdown()
			return fmt.Errorf("schedule the tick: %w", err)
		}
	}
	scheduler.Start()
	<-ctx.Done()
	return scheduler.Shutdown()
}

func (r *Runner) tick(ctx context.Context) {
	if err := r.RunDue(ctx); err != nil && ctx.Err() == nil {
		r.log.ErrorContext(ctx, "cannot run due work", "error", err)
	}
}

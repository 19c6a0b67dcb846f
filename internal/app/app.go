// Package app wires the use cases to one database. The API, the pages and the
// commands all reach them through an [App].
package app

import (
	"log/slog"
	"maps"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/backup"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/database/stash"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/backups"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/queue"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/service/stores"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/service/transfer"
)

// App is every use case of Muster.
type App struct {
	Accounts     *accounts.Service
	Backups      *backups.Service
	Stores       *stores.Service
	Transfer     *transfer.Service
	Leagues      *leagues.Service
	Players      *players.Service
	Spreadsheets *spreadsheets.Service
	Rounds       *rounds.Service
	Reports      *reports.Service
	Stories      *stories.Service
	Tracker      *tracker.Service
	Attendance   *attendance.Service
	Deadlines    *deadlines.Service
	Queue        *queue.Service
	Prizes       *prizes.Service
	People       *people.Service
	Notices      *notices.Service
	Armies       *armies.Service
	Cards        *cards.Service
	Standings    *standings.Service

	Receipts *idempotency.Receipts
	Stash    *stash.Stash
	Links    links.Base
	Log      *slog.Logger
	// Crew does the due work. Notices have a runner of their own, so that a dead receiver delays no round.
	Crew *jobs.Crew
	// Keeper takes the scheduled backups.
	Keeper *backup.Keeper

	db *database.DB
}

// New returns the use cases on db. The links that they hand out begin with base.
func New(db *database.DB, base links.Base, log *slog.Logger) *App {
	a := &App{
		Accounts:     accounts.New(db, base),
		Stores:       stores.New(db),
		Transfer:     transfer.New(db, leagues.CheckSettings),
		Leagues:      leagues.New(db),
		Players:      players.New(db, base),
		Spreadsheets: spreadsheets.New(db),
		Rounds:       rounds.New(db),
		Reports:      reports.New(db),
		Stories:      stories.New(db, base),
		Attendance:   attendance.New(db),
		Deadlines:    deadlines.New(db),
		Queue:        queue.New(db),
		Prizes:       prizes.New(db),
		People:       people.New(db, base),
		Armies:       armies.New(db),
		Cards:        cards.New(db),
		Standings:    standings.New(db),
		Receipts:     idempotency.New(db),
		Stash:        stash.New(db),
		Links:        base,
		Log:          log,
		db:           db,
	}
	a.Keeper = backup.NewKeeper(db, log)
	a.Backups = backups.New(db, a.Keeper)
	a.Tracker = tracker.New(db, a.Reports.SubmitTracked, a.Reports.SubmitAttached)
	a.Notices = notices.New(db, base, log, a.Standings.Get)
	handlers := a.Rounds.Handlers()
	maps.Copy(handlers, a.Deadlines.Handlers())
	scheduled := slices.Collect(maps.Keys(handlers))
	maps.Copy(handlers, a.People.Handlers())
	maps.Copy(handlers, a.Transfer.Handlers())
	handlers[housekeepingJob] = a.keepHouse
	a.Crew = jobs.NewCrew(db, log, jobs.NewRunner(db, log, handlers), jobs.NewRunner(db, log, a.Notices.Handlers()))
	a.Crew.HoldAfterGap(scheduled...)
	return a
}

package roles

import (
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/jobs"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
)

func ruledOn(w *world) {
	ruling := reports.RulingInput{Seats: shop.Win(w.people[player], w.people[opponent]).Seats, Reason: "I saw it"}
	_, err := w.Reports.Rule(w.t.Context(), w.Staff, w.match.ID, ruling)
	require.NoError(w.t, err)
}

func parked(w *world) {
	require.NoError(w.t, w.DB.Write(w.t.Context(), func(tx *database.Tx) error {
		require.NoError(w.t, jobs.Put(tx, jobs.Job{Kind: "advance_league", SubjectID: w.league.ID, DueAt: tx.Now}))
		return tx.Table("jobs").Where("subject_id = ?", w.league.ID).Update("parked_at", tx.Now).Error
	}))
}

var _ = table(
	scenario{route: "GET /api/v1/stores/{store}/queue", given: held, may: ownStaff, status: http.StatusOK, shows: []string{`"kind":"held"`}},
	scenario{route: "GET /api/v1/leagues/{league}/queue", given: held, may: ownStaff, status: http.StatusOK, shows: []string{"{match}"}},
	scenario{route: "POST /api/v1/leagues/{league}/resume", given: parked, may: ownStaff, status: http.StatusNoContent},
	scenario{
		route: "POST /api/v1/matches/{match}/rulings/preview", body: "{" + playerWins + "}",
		may: ownStaff, status: http.StatusOK, shows: []string{`"points_after":3`},
	},
	scenario{
		route: "POST /api/v1/matches/{match}/unplayed/preview", body: `{"ruling": "both_tried"}`,
		may: ownStaff, status: http.StatusOK, shows: []string{`"points_after":1`},
	},
	scenario{route: "GET /api/v1/matches/{match}/undo/preview", given: ruledOn, may: ownStaff, status: http.StatusOK, shows: []string{`"status":"open"`}},
	scenario{route: "POST /api/v1/matches/{match}/undo", given: ruledOn, may: ownStaff, status: http.StatusOK, shows: []string{`"status":"open"`}},

	scenario{route: "GET /stores/{store}/queue", given: held, may: ownStaff, status: http.StatusOK, shows: []string{"Read the log"}},
	scenario{route: "POST /leagues/{league}/resume", given: parked, may: ownStaff, status: http.StatusSeeOther},
	scenario{route: "GET /matches/{match}/undo", given: ruledOn, may: ownStaff, status: http.StatusOK, shows: []string{"See who moves"}},
	scenario{route: "POST /matches/{match}/undo", given: ruledOn, may: ownStaff, status: http.StatusOK, shows: []string{"Undo it"}},
)

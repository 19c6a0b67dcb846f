package outbox

import (
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/view"
)

// topics gives the notice that an audited action calls for. The entry's subject
// is a match, or the league for its current round.
var topics = map[string]view.Topic{
	"league.round_paired": view.TopicPairings,
	"match.started":       view.TopicPairings,
	"match.reported":      view.TopicReport,
	"match.disputed":      view.TopicReport,
	"match.ruled":         view.TopicRuling,
}

// Follow queues the notices that an edit's audit entries and alerts call for.
func Follow(tx *database.Tx, l *model.League, entries []model.AuditEntry, alerts []model.Alert) error {
	var notices []Notice
	for _, entry := range entries {
		notice := Notice{Topic: topics[entry.Action], MatchID: entry.SubjectID}
		if entry.SubjectID == l.ID {
			notice.MatchID, notice.Round = "", l.CurrentRound
		}
		same := func(n Notice) bool { return n.Topic == notice.Topic && n.MatchID == notice.MatchID }
		if notice.Topic != "" && !slices.ContainsFunc(notices, same) {
			notices = append(notices, notice)
		}
	}
	for _, alert := range alerts {
		notices = append(notices, Notice{Topic: view.TopicAlert, Text: alert.Message})
	}
	return Queue(tx, l, notices...)
}

package txn

import (
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/model"
)

// upkeep is filled while packages are initialised, and only read after that.
var upkeep []func(*Edit) error

// Always has every edit that changes something end with keep. It is for a rule that any use
// case could break, and whose package imports this one. Call it only from init.
func Always(keep func(*Edit) error) { upkeep = append(upkeep, keep) }

// KeepUp applies the rules given to [Always]. Saving does so too; call it sooner to return a view that shows what they did.
func (e *Edit) KeepUp() error {
	if len(e.entries) == 0 {
		return nil
	}
	// The rules may read the history, of which this edit is a part.
	if err := e.storeEntries(); err != nil {
		return err
	}
	for _, keep := range upkeep {
		if err := keep(e); err != nil {
			return err
		}
	}
	return nil
}

func (e *Edit) storeEntries() error {
	fresh := e.entries[e.stored:]
	e.stored = len(e.entries)
	return model.InsertMany(e.Tx, fresh)
}

// Did reports whether the edit has audited that action.
func (e *Edit) Did(action audit.Action) bool {
	return slices.ContainsFunc(e.entries, func(entry model.AuditEntry) bool { return entry.Action == action.Name })
}

// SetAlerts makes these the league's alerts of a kind. Where they are already, nothing is raised again.
func (e *Edit) SetAlerts(kind string, messages []string) error {
	var standing []string
	if err := e.InLeague().Model(&model.Alert{}).Where("kind = ? AND dismissed_at IS NULL", kind).Order("seq").Pluck("message", &standing).Error; err != nil {
		return err
	}
	ofKind := func(alert model.Alert) bool { return alert.Kind == kind }
	for _, alert := range e.alerts {
		if ofKind(alert) {
			standing = append(standing, alert.Message)
		}
	}
	if slices.Equal(standing, messages) {
		return nil
	}
	e.alerts = slices.DeleteFunc(e.alerts, ofKind)
	for _, message := range messages {
		e.Alert(kind, "%s", message)
	}
	return e.Withdraw(kind)
}

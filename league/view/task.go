package view

import "time"

// TaskKind is what a player has to do.
type TaskKind string

// The kinds of task.
const (
	TaskCarryOn         TaskKind = "carry_on"
	TaskConfirm         TaskKind = "confirm"
	TaskMendLog         TaskKind = "mend_log"
	TaskSettleDispute   TaskKind = "settle_dispute"
	TaskRegisterList    TaskKind = "register_list"
	TaskReport          TaskKind = "report"
	TaskConfirmFriendly TaskKind = "confirm_friendly"
	TaskMatchUp         TaskKind = "match_up"
	TaskStartGame       TaskKind = "start_game"
)

// Task is something that waits for a player. A match has at most one.
type Task struct {
	Kind   TaskKind   `json:"kind" doc:"carry_on, confirm, mend_log, settle_dispute, register_list, report, confirm_friendly, start_game or match_up."`
	League string     `json:"league"`
	Player string     `json:"player"`
	Round  int        `json:"round"`
	Match  string     `json:"match,omitempty"`
	Due    *time.Time `json:"due,omitempty"`
}

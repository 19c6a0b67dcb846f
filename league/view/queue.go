package view

import (
	"time"

	"github.com/muster/muster/matches"
)

// Queue is everything in a store, or in one league, that needs a person.
type Queue struct {
	Items []QueueItem `json:"items" doc:"By kind, the most pressing first, and then oldest first."`
	More  bool        `json:"more" doc:"Whether a kind had too many to list. The rest appear as these are dealt with."`
}

// QueueKind is why something is in the queue.
type QueueKind string

// The kinds of item, in the order of the queue.
const (
	QueueGap          QueueKind = "gap"
	QueueParked       QueueKind = "parked"
	QueueMailPaused   QueueKind = "mail_paused"
	QueueBracket      QueueKind = "bracket"
	QueueDisputed     QueueKind = "disputed"
	QueueHeld         QueueKind = "held"
	QueueRecheck      QueueKind = "recheck"
	QueueDropped      QueueKind = "dropped"
	QueueOverdue      QueueKind = "overdue"
	QueueFriendly     QueueKind = "friendly"
	QueueSignUp       QueueKind = "sign_up"
	QueueList         QueueKind = "list"
	QueueListsMissing QueueKind = "lists_missing"
	QueueCard         QueueKind = "card"
	QueueMention      QueueKind = "mention"
	QueueAlert        QueueKind = "alert"
	QueueDelivery     QueueKind = "delivery"
)

// QueueItem is one thing that needs a person.
type QueueItem struct {
	Kind       QueueKind  `json:"kind" doc:"gap, parked, mail_paused, bracket, disputed, held, recheck, dropped, overdue, friendly, sign_up, list, lists_missing, card, mention, alert or delivery. More may be added."`
	ID         string     `json:"id" doc:"Of the match, friendly, sign-up, card, mention, alert or delivery; for a list, of its player; for a gap, parked work and missing lists, of the league."`
	League     string     `json:"league,omitempty" doc:"Absent for what belongs to the whole store."`
	LeagueName string     `json:"league_name,omitempty"`
	Title      string     `json:"title"`
	Detail     string     `json:"detail,omitempty"`
	Since      *time.Time `json:"since,omitempty" doc:"When it began to wait, where that is known."`
	Alert      string     `json:"alert,omitempty" doc:"An alert's own kind." example:"schedule_moved"`
	Round      int        `json:"round,omitempty" doc:"The round that a list is for."`
	Ruleset    string     `json:"ruleset,omitempty" doc:"The ruleset of a card."`
	Cards      int        `json:"cards,omitempty" doc:"How many cards a player imported, if several. The id is that of the first."`
	Match      *Match     `json:"match,omitempty"`
	Claims     []Claim    `json:"claims,omitempty" doc:"The match's reports that stand."`
}

// Claim summarises a report that has not yet been confirmed.
type Claim struct {
	Report      string         `json:"report"`
	AuthorName  string         `json:"author_name"`
	Seats       matches.Result `json:"seats"`
	Figures     string         `json:"figures,omitempty" doc:"The seats' values, in words."`
	Reason      string         `json:"reason,omitempty"`
	Finding     string         `json:"finding,omitempty" doc:"The first rule that its log breaks."`
	Confirmable bool           `json:"confirmable" doc:"Whether the caller can settle the match by confirming it."`
}

package transfer

import (
	"encoding/json"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// match is a game, a friendly or a bye.
type match struct {
	ID string `json:"id,omitempty"`
	league.Game
	Seats       []seat         `json:"seats,omitempty"`
	Status      matches.Status `json:"status,omitempty"`
	Contested   bool           `json:"contested,omitempty"`
	FinalReport string         `json:"final_report,omitempty"`
	// Stands records a ruling that a bracket game keeps its players.
	Stands bool `json:"stands,omitempty"`
	// VoidReports is how many of the first Reports are of a game that was ordered to be replayed.
	VoidReports int          `json:"void_reports,omitempty"`
	ExtendedTo  *time.Time   `json:"extended_to,omitempty"`
	RemindedFor *time.Time   `json:"reminded_for,omitempty"`
	Attempts    []attempt    `json:"attempts,omitempty"`
	Reports     []report     `json:"reports,omitempty"`
	Settlements []settlement `json:"settlements,omitempty"`
	Tracked     *tracked     `json:"tracked,omitempty"`
	Stories     []story      `json:"stories,omitempty"`
	Notes       []note       `json:"notes,omitempty"`
	Photos      []picture    `json:"photos,omitempty"`

	// In version 1 a friendly has no reports. At is when it was recorded, and Claimed
	// is its first player's word for its result, while that is not confirmed.
	At      time.Time     `json:"at,omitzero"`
	Claimed []league.Seat `json:"claimed,omitempty"`

	// While a file is imported, its Reports and Photos stay on disk, in these places.
	reports, photos []span

	Boards []match `json:"boards,omitempty"`
	// SetAside has the boards that were reported before the match was given to other squads, or replayed.
	SetAside []match `json:"boards_set_aside,omitempty"`
	// An import reads those one at a time too. The rest is what it has found out about the game.
	boards, setAside          []span
	plain                     *league.Game
	parentID                  *string
	betweenSquads, isSetAside bool
	lateRound                 int
}

type seat struct {
	league.Seat
	stance
	// FactionChosen marks a faction that was chosen for this game.
	FactionChosen bool `json:"faction_chosen,omitempty"`
	// MarkedConceded is a concession that no final result bears out.
	MarkedConceded bool `json:"marked_conceded,omitempty"`
	// Challenged marks a game of open play that the opponent started, and the player has not agreed to.
	Challenged bool `json:"challenged,omitempty"`
}

// stance is where the player in a seat stands.
type stance struct {
	// Backs is the id of the report that they made or confirmed.
	Backs    string `json:"backs,omitempty"`
	Accepted bool   `json:"accepted,omitempty"`
}

// attempt is a player's note that they tried to arrange the game.
type attempt struct {
	Player string    `json:"player"`
	Note   string    `json:"note,omitempty"`
	At     time.Time `json:"at,omitzero"`
}

type report struct {
	stamp
	Kind    view.ReportKind `json:"kind"`
	Player  string          `json:"player,omitempty"`
	Staff   string          `json:"staff,omitempty"`
	Seats   []result        `json:"seats"`
	Story   string          `json:"story,omitempty"`
	Reason  string          `json:"reason,omitempty"`
	Forfeit league.Forfeit  `json:"forfeit,omitempty"`
	// Void marks a ruling that strikes the game out, and has no Seats.
	Void bool `json:"void,omitempty"`
	// Attached marks a game that its sender tracked alone.
	Attached bool `json:"attached,omitempty"`
	// Log has the cards, ruleset and options that it was judged with.
	Log          battleLog            `json:"log,omitempty"`
	Verification *battle.Verification `json:"verification,omitempty"`
}

// result is what a report says of one seat.
type result struct {
	Player  string          `json:"player"`
	Outcome scoring.Outcome `json:"outcome"`
	Score   int             `json:"score"`
	Values  scoring.Values  `json:"values,omitempty"`
	Lost    *int            `json:"lost,omitempty"`
	Points  *scoring.Points `json:"points,omitempty"`
	// FromList is present if the player's registered list judged the log, and has the units that took its cards.
	FromList  []string   `json:"from_list,omitzero"`
	UnitsLost []lostUnit `json:"units_lost,omitzero"`
}

// settlement is an act of staff that made a report count, with what an undo restores.
type settlement struct {
	Report     string     `json:"report"`
	Before     matchState `json:"before"`
	UndoneAt   *time.Time `json:"undone_at,omitempty"`
	UndoReason string     `json:"undo_reason,omitempty"`
}

type matchState struct {
	Status      matches.Status `json:"status"`
	FinalReport string         `json:"final_report,omitempty"`
	Seats       []stance       `json:"seats"`
}

// maxLogBytes is the size of the largest log that the rules read.
const maxLogBytes = 8 << 20

// battleLog is a log as JSON, which is left for battle.Parse to read.
type battleLog []byte

func (l battleLog) MarshalJSON() ([]byte, error) { return json.RawMessage(l).MarshalJSON() }

// UnmarshalJSON drops the spacing and the order of keys, which would make a file
// that was saved again seem another.
func (l *battleLog) UnmarshalJSON(content []byte) (err error) {
	switch {
	case len(content) > maxLogBytes:
		return errTooLarge
	case string(content) != "null":
		*l, err = jsontext.AppendFormat(nil, content, lenient, jsontext.ReorderRawObjects(true))
	}
	return err
}

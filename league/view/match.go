package view

import (
	"fmt"
	"slices"
	"time"

	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

// Match is one game of a round, or a friendly played during one.
type Match struct {
	ID        string         `json:"id"`
	League    string         `json:"league"`
	Round     int            `json:"round"`
	Table     int            `json:"table" doc:"0 for a friendly."`
	Friendly  bool           `json:"friendly,omitempty" doc:"Whether no round asked for the game. It then has no deadline, and never confirms itself."`
	Counts    bool           `json:"counts" doc:"Whether its result goes into the standings, once final. That of a void game does not, nor that of a friendly unless the league counts those in full."`
	Status    matches.Status `json:"status"`
	Seats     []Seat         `json:"seats"`
	Reason    string         `json:"reason" doc:"Why these players were paired."`
	Deadline  *time.Time     `json:"deadline,omitempty" doc:"A late game stays open."`
	Forfeit   league.Forfeit `json:"forfeit,omitempty" doc:"For a game ruled unplayed: one_tried, both_tried or neither_tried."`
	Void      bool           `json:"void,omitempty" doc:"Whether staff struck the game out. It is then final, has no result, and earns nothing."`
	Boards    int            `json:"boards,omitempty" doc:"Between squads: how many games it is made of. It takes no report, and its table numbers a row of that many."`
	PartOf    string         `json:"part_of,omitempty" doc:"For a game between members of squads: the id of the match between those."`
	Contested bool           `json:"contested" doc:"Whether the match has ever been held or disputed, or a player's report has given way to one with another winner. It then never confirms itself."`
	Verdict   battle.Verdict `json:"verdict,omitempty" doc:"The verdict on the final report's log, if it has one."`
	// Title is what a bracket calls the game, such as "Third place". Only [Bracket.Name] fills it in.
	Title string `json:"-"`
}

// Place names the match within its league, such as "Round 2, table 3".
func (m Match) Place() string {
	if m.Friendly {
		return fmt.Sprintf("Round %d, friendly", m.Round)
	}
	return fmt.Sprintf("Round %d, %s", m.Round, m.Where())
}

// Deserted reports whether a player has left the league before the game was reported.
func (m Match) Deserted() bool {
	return m.Status == matches.Open && !m.Friendly && slices.ContainsFunc(m.Seats, func(seat Seat) bool { return seat.Dropped })
}

// Seat is one player's place in a match. The result is filled in once the match is final.
type Seat struct {
	Player   string          `json:"player"`
	Name     string          `json:"name"`
	Faction  string          `json:"faction,omitempty" doc:"What the game was played with. Until it is begun or reported, the player's present faction, unless they chose one for it."`
	Side     string          `json:"side,omitempty" doc:"The side that the game was played for."`
	Outcome  matches.Outcome `json:"outcome,omitempty"`
	Score    *int            `json:"score,omitempty"`
	Values   map[string]int  `json:"values,omitempty" doc:"The result's named figures."`
	Lost     *int            `json:"lost,omitempty" doc:"Army points lost."`
	Painted  bool            `json:"painted,omitempty" doc:"Whether the army was painted."`
	Conceded bool            `json:"conceded,omitempty"`
	Dropped  bool            `json:"dropped,omitempty" doc:"Whether the player has left the league while the match is not yet final."`
	Short    int             `json:"short,omitempty" doc:"How many boards a squad had nobody for."`
	Waiting  bool            `json:"waiting" doc:"Whether the match waits for this player to act."`
}

// MatchDetail is a match with everything that was said about it.
type MatchDetail struct {
	Match
	Reports  []Report    `json:"reports" doc:"Every report ever made, oldest first."`
	Viewer   MatchViewer `json:"viewer"`
	Withheld bool        `json:"withheld,omitempty" doc:"Whether a text or a log is kept from the caller until staff have read it, after an erasure."`
}

// MatchViewer is what the caller may do to a match now. Staff may always rule.
type MatchViewer struct {
	Viewer
	MayReport  bool     `json:"may_report"`
	MayConfirm []string `json:"may_confirm" doc:"The ids of the reports that the caller may confirm."`
	MayDispute bool     `json:"may_dispute"`
	MayAccept  bool     `json:"may_accept" doc:"Whether the caller may accept the held game as played."`
	MayUndo    bool     `json:"may_undo" doc:"Whether staff gave the match its result, and the caller may take that back."`
}

// ReportKind says in what role a report was made, such as by a player or as a ruling by staff.
type ReportKind string

// The kinds of report. An OwnRuling is a ruling by staff on a match that they play in.
const (
	PlayerReport ReportKind = "player"
	StaffReport  ReportKind = "staff"
	Ruling       ReportKind = "ruling"
	OwnRuling    ReportKind = "own_ruling"
)

// Report is one account of a match. It is never changed.
type Report struct {
	ID           string                `json:"id"`
	Kind         ReportKind            `json:"kind"`
	Author       string                `json:"author,omitempty" doc:"The reporting player's id. Absent for staff."`
	AuthorName   string                `json:"author_name"`
	At           time.Time             `json:"at"`
	Seats        matches.Result        `json:"seats"`
	UnitsLost    map[string][]LostUnit `json:"units_lost,omitempty" doc:"The units ticked as lost, by player id."`
	Story        string                `json:"story,omitempty"`
	Reason       string                `json:"reason,omitempty" doc:"Why the author disputes, or rules. Only for the match's players and staff."`
	Log          *battle.Log           `json:"log,omitempty" doc:"With the ruleset and options that judged it."`
	Verification *battle.Verification  `json:"verification,omitempty"`
	OwnCards     []string              `json:"own_cards,omitempty" doc:"The players with no registered list to judge the log by. Their cards were the reporter's own."`
	Luck         []battle.Luck         `json:"luck,omitempty" doc:"Hits rolled against expected, for a report that stands. Never an accusation."`
	Superseded   bool                  `json:"superseded" doc:"Whether it has been replaced, withdrawn or overruled."`
	Abridged     bool                  `json:"abridged,omitempty" doc:"Whether its story, log and verification are left out, as those of large earlier reports are. Fetch the report by itself for them."`
	Final        bool                  `json:"final" doc:"Whether it is the report that counts."`
	Forfeit      league.Forfeit        `json:"forfeit,omitempty" doc:"For a ruling that the game was never played."`
	Void         bool                  `json:"void,omitempty" doc:"For a ruling that strikes the game out. It has no seats."`
	Undone       *Undoing              `json:"undone,omitempty"`
}

// Submission is the answer to a report or a ruling.
type Submission struct {
	ID           string               `json:"id"`
	Match        string               `json:"match"`
	MatchStatus  matches.Status       `json:"match_status"`
	RePair       int                  `json:"re_pair,omitempty" doc:"After a ruling: a later round that was paired without it, and of which nothing is played."`
	Verification *battle.Verification `json:"verification,omitempty"`
	OwnCards     []string             `json:"own_cards,omitempty" doc:"The players with no registered list to judge the log by. Their cards were the reporter's own."`
}

// CheckedLog is the verdict on a log that has not been sent in a report.
type CheckedLog struct {
	Log          *battle.Log          `json:"log" doc:"With the ruleset and options that judged it."`
	Verification *battle.Verification `json:"verification"`
	OwnCards     []string             `json:"own_cards,omitempty" doc:"The players with no registered list to judge the log by. Their cards were the reporter's own."`
	Luck         []battle.Luck        `json:"luck,omitempty"`
}

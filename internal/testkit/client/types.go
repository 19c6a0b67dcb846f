package client

import "time"

// Created is a new store, league or player. Only a player has a token.
type Created struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

// League is a league's progress and schedule.
type League struct {
	Status       string   `json:"status"`
	CurrentRound int      `json:"current_round"`
	Closed       bool     `json:"closed"`
	Schedule     []Window `json:"schedule"`
}

// Window is when a round is played.
type Window struct {
	Number   int       `json:"number"`
	OpensAt  time.Time `json:"opens_at"`
	ClosesAt time.Time `json:"closes_at"`
}

// Round is a paired round.
type Round struct {
	Number   int       `json:"number"`
	PairedAt time.Time `json:"paired_at"`
	Matches  []Match   `json:"matches"`
	Byes     []string  `json:"byes"`
}

// Match is a game, with its reports if it was asked for by itself.
type Match struct {
	ID      string   `json:"id"`
	Status  string   `json:"status"`
	Seats   []Seat   `json:"seats"`
	Reports []Report `json:"reports"`
}

// Seat is a player's part of a match or of a report.
type Seat struct {
	Player  string `json:"player"`
	Outcome string `json:"outcome"`
	Score   int    `json:"score"`
}

// Report is an account of a match, or the answer to sending one.
type Report struct {
	ID           string    `json:"id"`
	At           time.Time `json:"at"`
	Seats        []Seat    `json:"seats"`
	Final        bool      `json:"final"`
	MatchStatus  string    `json:"match_status"`
	Verification struct {
		Verdict  string `json:"verdict"`
		Findings []struct {
			Rule string `json:"rule"`
		} `json:"findings"`
	} `json:"verification"`
}

// Standings is a league's table.
type Standings struct {
	Rows []struct {
		Rank      int                `json:"rank"`
		Player    string             `json:"player"`
		Points    float64            `json:"points"`
		Tiebreaks map[string]float64 `json:"tiebreaks"`
	} `json:"standings"`
	Champions []string `json:"champions"`
}

// AuditEntry is one change to a league.
type AuditEntry struct {
	Action  string `json:"action"`
	Subject string `json:"subject"`
	Detail  string `json:"detail"`
}

// Page is a part of a long list.
type Page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"next_cursor"`
}

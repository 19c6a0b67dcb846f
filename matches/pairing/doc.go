// Package pairing decides who plays whom.
//
// [Swiss] pairs a whole [Field] at once by minimum-cost matching, or by a search at larger tables, and [RoundRobin]
// by the Berger tables. Both give each game and bye its reason in plain words.
// [BracketOrder] lays out a bracket, and [RotateTables] finds each game a table.
// The package knows no clock and no random source: the same field always gives
// the same [Round].
package pairing

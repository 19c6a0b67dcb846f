// Package pairing decides who plays whom.
//
// [Swiss] pairs a whole [Field] at once by minimum-cost matching, and gives each
// game and bye its reason in plain words. The package knows no clock and no
// random source: the same field always gives the same [Round].
package pairing

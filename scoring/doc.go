// Package scoring turns results into standings.
//
// A [System] says what figures a result has, and what they earn. Players rank by points and then by an ordered list of named tiebreaks. All
// arithmetic is exact, so values that are equal tie, and every row can show
// where its values came from. The package knows no clock and no random source:
// the same [Event] always gives the same [Table].
package scoring

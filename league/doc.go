// Package league holds the plain values that describe a league: its [Settings],
// and the [File] that carries a whole league to and from other programs.
//
// The packages below it are the use cases, one for each subject. Each use case
// checks its caller's permission, validates its input, runs as one transaction,
// and returns a value from package view.
package league

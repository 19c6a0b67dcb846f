// Package mishaps is a model test of a season that goes wrong. In every format it does, in a
// seeded random order, all that staff can do and undo, and checks the league after each act.
package mishaps

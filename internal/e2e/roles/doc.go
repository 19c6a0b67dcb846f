// Package roles holds the role table: tests that call every route of the API
// and every page as each kind of caller, in a public and a private league, on
// both databases. A route without a scenario fails them.
//
// Each subject has a file of scenarios, which adds itself with var _ = table(...).
package roles

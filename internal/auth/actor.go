// Package auth holds who a caller is, and the secrets that prove it.
package auth

// Actor is whoever is behind a request. The zero value is a stranger. One
// browser can be both staff and a player, and a player at several stores.
type Actor struct {
	// Account is the id of the signed-in staff account, if any.
	Account string
	// People are the ids of the people whose private links the caller holds. The first is the one that they are acting as.
	People []string
	// Credentials are the ids of the tokens that the caller showed. A use case that
	// hands out another way in checks, under its lock, that they still stand.
	Credentials []string
	// Onlooker is the id of a private league that the caller may read as strangers read a public one.
	Onlooker string
	// System marks Muster itself, doing scheduled work.
	System bool
}

// System returns the actor of scheduled work, which may do what staff may.
func System() Actor { return Actor{System: true} }

// Anonymous reports whether the caller has shown no valid token.
func (a Actor) Anonymous() bool {
	return !a.System && a.Account == "" && len(a.People) == 0
}

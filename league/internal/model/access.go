package model

import "time"

// Account is a member of staff's sign-in.
type Account struct {
	ID    string
	Email string
	Name  string
	// PasswordHash is empty for an account that uses only API tokens.
	PasswordHash    string
	IsOwner         bool
	MayCreateStores bool
	CreatedAt       time.Time
}

// TokenKind is what a token was made for.
type TokenKind string

// The kinds of token.
const (
	APIToken     TokenKind = "api"
	SessionToken TokenKind = "session"
	LinkToken    TokenKind = "link"
	SetupToken   TokenKind = "setup"
)

// Token is the hash of a secret that speaks for an account or a person.
type Token struct {
	Listed
	ID        string
	Hash      string
	Kind      TokenKind
	Label     string
	AccountID *string
	PersonID  *string
	CreatedAt time.Time
	ExpiresAt *time.Time
}

package auth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
)

// NewToken returns a secret of 130 random bits. Capitals and digits survive
// being read aloud and make a small QR code.
func NewToken() string { return rand.Text() }

// HashToken returns the form in which a token is stored. A fast hash is enough,
// because a token cannot be guessed from a dictionary.
func HashToken(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

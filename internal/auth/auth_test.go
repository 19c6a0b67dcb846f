package auth_test

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/crypto/argon2"

	"github.com/muster/muster/internal/auth"
)

func TestAPasswordMatchesOnlyItsOwnHash(t *testing.T) {
	hash := auth.HashPassword("caf\u00e9 au lait")
	assert.True(t, strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$"), hash)
	assert.NotEqual(t, hash, auth.HashPassword("caf\u00e9 au lait"), "each hash has its own salt")
	assert.True(t, auth.PasswordMatches(hash, "caf\u00e9 au lait"))
	assert.True(t, auth.PasswordMatches(hash, "cafe\u0301 au lait"), "however the accent was typed")
	assert.False(t, auth.PasswordMatches(hash, "cafe au lait"))
}

func TestAHashIsCheckedAtItsOwnCost(t *testing.T) {
	encode, salt := base64.RawStdEncoding.EncodeToString, []byte("sixteen bytes ok")
	hash := "$argon2id$v=19$m=64,t=3,p=2$" + encode(salt) + "$" + encode(argon2.IDKey([]byte("older"), salt, 3, 64, 2, 32))
	assert.True(t, auth.PasswordMatches(hash, "older"))
}

func TestNothingMatchesAMissingOrBrokenHash(t *testing.T) {
	for _, hash := range []string{"", "$argon2id$v=19$m=64,t=1,p=1$$", "$argon2id$v=19$m=64,t=0,p=0$c2FsdA$a2V5"} {
		assert.False(t, auth.PasswordMatches(hash, ""), hash)
	}
}

func TestTokens(t *testing.T) {
	assert.Regexp(t, `^[A-Z2-7]{26,}$`, auth.NewToken())
	first, second := auth.NewToken(), auth.NewToken()
	assert.NotEqual(t, first, second)
	// Stored hashes outlive upgrades, so the function is pinned to SHA-256's published example.
	assert.Equal(t, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", auth.HashToken("abc"))
}

func TestOnlyAStrangerIsAnonymous(t *testing.T) {
	assert.True(t, auth.Actor{}.Anonymous())
	for _, actor := range []auth.Actor{auth.System(), {Account: "a"}, {People: []string{"p"}}} {
		assert.False(t, actor.Anonymous(), "%+v", actor)
	}
}

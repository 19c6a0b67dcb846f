package auth

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// cost is how hard argon2id works. Each hash records its own, so it can be raised.
type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// currentCost is OWASP's minimum for argon2id, which an old shop PC can afford.
var currentCost = cost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}

const (
	costFormat = "m=%d,t=%d,p=%d"
	saltBytes  = 16
	keyBytes   = 32
)

// hashing bounds the memory that a crowd of sign-ins can take.
var hashing = make(chan struct{}, 2)

var encoding = base64.RawStdEncoding

// HashPassword returns an argon2id hash in the PHC string format.
func HashPassword(password string) string {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // documented never to fail
	c := currentCost
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.lanes,
		encoding.EncodeToString(salt), encoding.EncodeToString(c.derive(password, salt)))
}

// PasswordMatches reports whether hash was made from password. Without a hash it
// takes as long to say no, so that timing does not reveal which accounts exist.
func PasswordMatches(hash, password string) bool {
	c, salt, key, ok := parseHash(hash)
	if !ok {
		c, salt = currentCost, make([]byte, saltBytes)
	}
	return subtle.ConstantTimeCompare(c.derive(password, salt), key) == 1
}

func (c cost) derive(password string, salt []byte) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	// Keyboards differ on how they compose an accented letter.
	return argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.memoryKiB, c.lanes, keyBytes)
}

func parseHash(hash string) (c cost, salt, key []byte, ok bool) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 || parts[1] != "argon2id" {
		return cost{}, nil, nil, false
	}
	_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes)
	salt, saltErr := encoding.DecodeString(parts[4])
	key, keyErr := encoding.DecodeString(parts[5])
	if costErr != nil || saltErr != nil || keyErr != nil || c.passes == 0 || c.lanes == 0 {
		return cost{}, nil, nil, false
	}
	return c, salt, key, true
}

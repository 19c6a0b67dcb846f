package validate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/fault/validate"
)

func TestANewAddressNeedsADomainThatMailCanReach(t *testing.T) {
	for address, reachable := range map[string]bool{
		"Ada+league@Example.com": true, "ada@mail.3d-games.example": true, "ada@bücher.example": true, "ada@example.xn--p1ai": true,
		"ada@secret": false, "ada@example.c": false, "ada@192.0.2.10": false, "ada@-x.example": false, "ada@ex_ample.com": false,
	} {
		var fresh, stored validate.Fields
		fresh.Email("email", address)
		stored.StoredEmail("email", address)
		assert.Equal(t, reachable, fresh.Err() == nil, address)
		assert.NoError(t, stored.Err(), address)
	}
}

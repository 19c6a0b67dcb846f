package database

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPasswordThatWouldBeSplitIsNoticed(t *testing.T) {
	for url, splits := range map[string]bool{
		"postgres://shop:12/34@db.example.com/muster":        true,
		"postgres://shop:ab@cd@db.example.com/muster":        true,
		"postgres://shop:ab%40c%2Fd@db.example.com/muster":   false,
		"postgres://db.example.com/muster?user=shop@example": false,
		"postgres:///muster?host=/run/postgresql":            false,
	} {
		assert.Equal(t, splits, splitsPassword(url), url)
	}
}

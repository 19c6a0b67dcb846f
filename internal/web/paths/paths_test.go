package paths_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/web/paths"
)

func TestLocalKeepsOnlyPathsOnThisServer(t *testing.T) {
	assert.Equal(t, "/leagues/abc?cursor=1", paths.Local("/leagues/abc?cursor=1"))
	for _, address := range []string{"", "https://other.example", "//other.example", `/\other.example`, "/\t/other.example", "me"} {
		assert.Equal(t, paths.Home, paths.Local(address), "%q", address)
	}
}

package server

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMemoryIsReleasedOnceAfterEachRushAndNeverDuringOne(t *testing.T) {
	var (
		watch idleWatch
		due   []bool
	)
	for _, mebibytes := range []uint64{50, 100, 100, 100, 102, 102, 200, 200} {
		due = append(due, watch.due(mebibytes<<20))
	}
	assert.Equal(t, []bool{false, false, true, false, false, false, false, true}, due)
}

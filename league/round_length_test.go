package league_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/league"
)

func TestRoundLengthsAreReadAndWrittenBack(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"1w": 168 * time.Hour, "3d": 72 * time.Hour, "2h": 2 * time.Hour, "150m": 150 * time.Minute, "5s": 5 * time.Second,
		"2 W": 336 * time.Hour, "52w": 52 * 168 * time.Hour,
	} {
		length, err := league.ParseRoundLength(text)
		require.NoError(t, err, text)
		assert.Equal(t, want, length.Nominal(), text)
		again, err := league.ParseRoundLength(length.String())
		require.NoError(t, err, text)
		assert.Equal(t, length, again, text)
	}
}

func TestABadRoundLengthIsRefusedWithExamples(t *testing.T) {
	for _, text := range []string{"", "w", "7", "0d", "-1w", "1.5w", "1y", "53w", "365d", "1週", "1h30m", "99999999999999999999s"} {
		_, err := league.ParseRoundLength(text)
		assert.ErrorContains(t, err, "like 1w", "%q", text)
	}
}

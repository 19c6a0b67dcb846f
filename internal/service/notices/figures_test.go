package notices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestMailGivesAGamesFiguresAndNothingOfDust(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.League(2, shop.OfSystem(league.BloodBowl))
		w.subscribe(l.Players...)
		w.mails()
		game := l.Pair().Matches[0]
		reporter, opponent := l.Seated(game)
		paired := w.mails()[address(opponent)].Body
		w.Report(reporter, game, shop.Figures(game, scoring.Values{"touchdowns": 2, "casualties": 3}, scoring.Values{"touchdowns": 1}))
		reported := w.mails()[address(opponent)].Body

		assert.Contains(t, paired, reporter.Name)
		assert.Contains(t, reported, reporter.Name+" won (2; Casualties 3)")
		assert.NotRegexp(t, `(?i)\b(dust|army|armies|battle|faction|log|verified)\b`, paired+reported)
	})
}

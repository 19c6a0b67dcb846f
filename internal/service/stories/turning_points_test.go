package stories_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

// logged has Ada, who is north, report a game, and returns its turning points with the players called so.
func (g game) logged(text string) (told []string) {
	in := shop.Win(g.ada, g.bo)
	in.LogText = strings.NewReplacer("north", g.ada.ID, "south", g.bo.ID).Replace(text)
	g.Report(g.ada, g.match, in)
	for _, point := range g.read().Battle.TurningPoints {
		told = append(told, strings.NewReplacer(g.ada.Name, "Ada", g.bo.Name, "Bo").Replace(point.Kind+": "+point.Sentence()+". "+point.Why))
	}
	return told
}

func example(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/examples/dust-warfare.txt")
	require.NoError(t, err)
	return string(text)
}

func TestTheTurningPointsAreTheGreatestSwingsInTheOrderOfPlay(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		told := g.logged(example(t))
		require.Len(t, told, 3)
		// Two of four scouts are 7.5 of north's 40 points, and the crawler is 22 of south's 32.
		assert.Contains(t, told[0], "lead: sentries did 2 damage to Scout team with 2 × rifle. Ada fell from 100% to 81% strength. Bo was now the stronger.")
		assert.Contains(t, strings.Join(told, "\n"), "lead: Scout team destroyed crawler with 2 × rocket. Bo fell from 90% to 21% strength. Ada was the stronger from then on.")
		first := g.read().Battle.TurningPoints[0]
		assert.Equal(t, view.TurningPoint{
			Event: 11, Round: 1, Kind: view.TurnLead, Title: first.Title, Weapons: []string{"2 × rifle"}, Why: first.Why, Before: []int{100, 90}, After: []int{81, 90},
		}, first)
	})
}

func TestUnlikelyDiceAreATurningPointEvenIfNobodyFell(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		g.league = g.League(2, leagues.SettingsInput{Ruleset: new("dust-tactics")})
		g = g.at(g.league.Pair().Matches[0])
		// Each die hits one time in three: (2/3)^6 is 1 in 11, and (1/3)^3 is 1 in 27.
		assert.Equal(t, []string{
			"unlucky: Gunners failed to harm Mob with Twin gun. The dice gave 0 damage where 2.0 is the average: 1 chance in 11.",
			"lucky: Mob destroyed Gunners with Sling. It cost Ada 100% of the army. The dice gave 3 damage where 1.0 is the average: 1 chance in 27.",
		}, g.logged(`side north
			unit gunners "Gunners" I1 x3
			  weapon gun "Twin gun" range 4 I1 6/1
			side south
			unit mob "Mob" I1 x6
			  weapon sling "Sling" range 4 I1 3/1
			gunners attacks mob at 2: gun 0/6 = 0
			mob attacks gunners at 2: sling 3/3 = 3`))
	})
}

func TestWoundsAloneGiveTurningPointsAndASquadGoesByTheHeroWhoOutlivesIt(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		in := shop.Win(g.ada, g.bo)
		in.Log = fmt.Appendf(nil, `{"version": 2, "wounds_only": true, "sides": [
			{"id": %q, "units": [{"id": "squad", "class": "I2", "models": 2}, {"id": "hero", "class": "I2", "health": 3, "joined": "squad"}]},
			{"id": %q, "units": [{"id": "tank", "class": "V2", "health": 10}]}], "events": [
			{"type": "effect", "unit": "squad", "damage": 2, "wounds": {"squad": 2}},
			{"type": "effect", "unit": "tank", "damage": 7},
			{"type": "effect", "unit": "tank", "damage": -1},
			{"type": "effect", "unit": "squad", "damage": 2, "wounds": {"hero": 2}}]}`, g.ada.ID, g.bo.ID)
		g.Report(g.ada, g.match, in)
		var told []string
		for _, point := range g.read().Battle.TurningPoints {
			told = append(told, fmt.Sprint(point.Kind, ": ", point.Sentence(), " ", point.After))
		}
		assert.Equal(t, []string{"blow: squad destroyed [60 100]", "lead: tank took 7 damage [60 30]", "lead: hero took 2 damage [20 40]"}, told)
	})
}

func TestAGameWithoutLossesOrLuckHasNoTurningPoint(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		assert.Empty(t, g.logged("side north\nunit a I1 x3\n weapon gun range 12 I1 1/1\nside south\nunit b I1 x3\na attacks b at 2: gun 0/1 = 0"))
	})
}

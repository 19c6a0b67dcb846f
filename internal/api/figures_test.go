package api_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func TestAnOutcomeMayBeLeftOutOnlyWhereTheFiguresGiveIt(t *testing.T) {
	eachFixture(t, func(t *testing.T, f fixture) {
		send := func(g game, key string) wire.Reply {
			body := fmt.Sprintf(`{"seats": [{"player": %q, %s}, {"player": %q}]}`, g.ada.ID, key, g.bo.ID)
			return g.post(g.ada.Token, g.path+"/reports", body)
		}
		g := f.game(shop.OfSystem(league.BloodBowl))
		wire.Want[view.Submission](t, http.StatusCreated, g.post(g.ada.Token, g.path+"/reports", fmt.Sprintf(
			`{"seats": [{"player": %q, "values": {"touchdowns": 2}}, {"player": %q, "values": {"touchdowns": 1}}]}`, g.ada.ID, g.bo.ID)))
		seats := g.match().Reports[0].Seats
		assert.Equal(t, []matches.Outcome{matches.Win, matches.Loss}, []matches.Outcome{seats[0].Outcome, seats[1].Outcome})

		for key, field := range map[string]string{`"score": 3`: "seats[0].outcome", `"outcomes": "win"`: "seats[0].outcomes"} {
			refusal := f.refused(send(f.game(leagues.SettingsInput{}), key), http.StatusUnprocessableEntity, "invalid")
			assert.Equal(t, field, refusal.Errors[0].Name)
		}
	})
}

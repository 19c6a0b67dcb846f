package prizes_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
)

func TestAZeroIsKeptOrRefusedAndNeverReplaced(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		scoring, prizes := s.League+"/scoring", s.League+"/prizes"
		s.Staff.Post(prizes, "prizes.places", "0").Shows(t, http.StatusOK, "The prizes are saved")
		assert.Equal(t, "0", s.Staff.Get(prizes).Find(t, `value="(\d+)"[^>]* name="prizes.places"`))
		for _, limit := range []string{"extras.round_cap", "extras.hobby_cap", "extras.hobby_round_cap", "extras.best_rounds"} {
			s.Staff.Post(scoring, limit, "0").Shows(t, http.StatusUnprocessableEntity, "leave it empty for no limit")
		}
		s.Staff.Post(s.League+"/sign-up", "capacity", "0").Shows(t, http.StatusUnprocessableEntity, "leave it empty for no limit")
	})
}

func TestABonusIsForTheHobbyUnlessStaffSayOtherwise(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		bonuses := s.League + "/bonuses"
		assert.Equal(t, []string{"hobby"}, s.Staff.Get(bonuses).Ticked("table"))
		given := s.Staff.Post(bonuses, "player", s.AdaID, "table", "-game", "points", "1", "reason", "Late list")
		given.Shows(t, http.StatusOK, "-1 game")
		assert.Equal(t, []string{"hobby"}, given.Ticked("table"))
	})
}

func TestTheScreenNamesTheChampionsOfPrizeNight(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(2, leagues.SettingsInput{Rounds: new(1)})
	game := l.Pair().Matches[0]
	l.Play(game)
	winner, painter := l.Seated(game)
	staff := site.Serve(t, s).SignedIn(t, s.StaffToken)
	staff.Post(paths.League(l.ID, "bonuses"), "player", painter.ID, "table", "hobby", "points", "9", "reason", "Painted")
	for _, page := range []string{"prizes", "screen"} {
		shown := staff.Get(paths.League(l.ID, page)).Body
		assert.Regexp(t, `(?s)Overall champion(\s|<[^>]*>)*`+painter.Name+`.*Game champion(\s|<[^>]*>)*`+winner.Name, shown, page)
	}
}

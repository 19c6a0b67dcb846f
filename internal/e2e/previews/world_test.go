package previews

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

// preview is one act that can be previewed. Words in braces in its texts stand for things of the world.
type preview struct {
	// route is the API's method and path, as in "POST /matches/{match}/undo", and body its JSON.
	route, body string
	// handler is the function that calls request.AskFirst, as in "reports.saveUndo". The page's
	// form is posted to page, with the fields given as name, value, name, value.
	handler, page string
	form          []string

	// settings are the league's, and given prepares it further. It has four players, and round 1 is paired.
	settings leagues.SettingsInput
	given    func(*world)
	// meanwhile is what somebody else does after the preview. It must leave the act possible, with another effect.
	meanwhile func(*world)
	// shows is in the first preview.
	shows []string
}

var previews []preview

func table(more ...preview) bool {
	previews = append(previews, more...)
	return true
}

// world is a league in which {player} meets {opponent} in {match}, and {bystander} plays in {other_match}.
type world struct {
	*shop.Shop
	t            *testing.T
	league       *shop.League
	match, other view.Match
	names        map[string]string
}

func newWorld(t *testing.T, s *shop.Shop, p preview) *world {
	t.Helper()
	w := &world{Shop: s, t: t, league: s.League(4, p.settings)}
	games := w.league.Pair().Matches
	w.match, w.other = games[0], games[1]
	w.names = map[string]string{"store": s.Store.ID, "league": w.league.ID, "number": "1", "match": w.match.ID, "other_match": w.other.ID}
	for word, seat := range map[string]view.Seat{"player": w.match.Seats[0], "opponent": w.match.Seats[1], "bystander": w.other.Seats[0]} {
		w.names[word], w.names[word+"_name"] = seat.Player, seat.Name
	}
	if p.given != nil {
		p.given(w)
	}
	return w
}

func (w *world) fill(text string) string {
	for word, value := range w.names {
		text = strings.ReplaceAll(text, "{"+word+"}", value)
	}
	return text
}

// rule has staff give a match to the player in one of its two seats.
func (w *world) rule(match view.Match, seat int) {
	winner, loser := w.league.Player(match.Seats[seat].Player), w.league.Player(match.Seats[1-seat].Player)
	_, err := w.Reports.Rule(w.t.Context(), w.Staff, match.ID, reports.RulingInput{Seats: shop.Win(winner, loser).Seats, Reason: "Seen"})
	require.NoError(w.t, err)
}

func played(w *world)      { w.league.Play(w.match) }
func otherPlayed(w *world) { w.league.Play(w.other) }

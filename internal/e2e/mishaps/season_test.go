package mishaps

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// season is a league under test, with what the test remembers of it.
type season struct {
	t      *testing.T
	shop   *shop.Shop
	id     string
	format format
	random *rand.Rand
	// diary has every act so far, to print if the test fails.
	diary *[]string

	now snapshot
	// tokens are the players' links, and outsider is a person of another league of the store.
	tokens   map[string]string
	outsider string
	merged   []string
	entered  int
	// someoneWasAway is true once a player has been dropped, or not checked in, while anything else happened.
	someoneWasAway bool
	// claims has the latest report of players on each game, and rulings what each undo of it must bring back.
	claims  map[string]result
	rulings map[string][]ruling
}

// snapshot is all that the test reads of a league.
type snapshot struct {
	league    view.League
	players   []view.Attendance
	rounds    []view.Round
	games     []view.Match
	bracket   []view.BracketRound
	standings view.Standings
}

var everything = view.PageRequest{Limit: 100}

// begin makes a league that is paired by hand, on a schedule or on one day.
func begin(t *testing.T, store *shop.Shop, f format, random *rand.Rand) *season {
	settings := f.settings
	settings.LateCredit = new(scoring.Points(random.IntN(2)) * scoring.Point)
	calendar := []string{"by hand", "on a schedule", "on a schedule", "on one day"}[random.IntN(4)]
	switch calendar {
	case "on a schedule":
		settings.StartsAt = new(shop.Opening.Add(shop.Day))
	case "on one day":
		settings.OneDay = new(true)
	}
	s := &season{
		t: t, shop: store, id: store.League(0, settings).ID, format: f, random: random, diary: &[]string{calendar},
		tokens: map[string]string{}, claims: map[string]result{}, rulings: map[string][]ruling{},
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the season:\n%s\n%s", strings.Join(*s.diary, "\n"), s.now)
		}
	})
	s.outsider = store.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Name: "Outsider"}).Person
	s.exec("UPDATE leagues SET seed = ? WHERE id = ?", random.IntN(1000), s.id)
	for range 4 + random.IntN(4) {
		require.NoError(t, s.enter(settings.OneDay != nil && random.IntN(6) > 0))
	}
	s.now = s.read()
	return s
}

func (s *season) ctx() context.Context { return s.t.Context() }

// exec fixes what the server would leave to chance, so that a seed always plays the same season.
func (s *season) exec(statement string, args ...any) {
	require.NoError(s.t, s.shop.DB.Write(s.ctx(), func(tx *database.Tx) error { return tx.Exec(statement, args...).Error }))
}

// enter adds a player, or in a league of teams a whole one.
func (s *season) enter(checkedIn bool) error {
	s.entered++
	name, entrant := fmt.Sprintf("P%d", s.entered), ""
	inputs := []players.PlayerInput{{Name: name}}
	if s.format.settings.Sides != nil {
		inputs[0].Side = sides[s.entered%len(sides)]
	}
	if s.format.settings.Teams != nil {
		inputs = []players.PlayerInput{{Name: name + "a", Team: name}, {Name: name + "b", Team: name}}
	}
	for _, in := range inputs {
		added, err := s.shop.Players.Add(s.ctx(), s.shop.Staff, s.id, in)
		if err != nil {
			return err
		}
		entrant = cmp.Or(added.Team, added.ID)
		s.tokens[added.ID], s.tokens[entrant] = added.Token, added.Token
	}
	s.exec("UPDATE players SET lot = ? WHERE id = ?", name, entrant)
	if !checkedIn {
		return nil
	}
	return s.checkIn(entrant, true)
}

func (s *season) read() (now snapshot) {
	server, staff := s.shop, s.shop.Staff
	var err error
	now.league, err = server.Leagues.Get(s.ctx(), staff, s.id)
	require.NoError(s.t, err)
	listed, err := server.Attendance.List(s.ctx(), staff, s.id, everything)
	require.NoError(s.t, err)
	now.players = listed.Items
	for number := 1; number <= now.league.CurrentRound; number++ {
		round, err := server.Rounds.Get(s.ctx(), staff, s.id, number)
		require.NoError(s.t, err)
		slices.SortFunc(round.ByeDetails, func(a, b view.Bye) int { return cmp.Compare(a.Name, b.Name) })
		now.rounds = append(now.rounds, round)
	}
	for page := everything; ; {
		games, err := server.Reports.List(s.ctx(), staff, s.id, nil, page)
		require.NoError(s.t, err)
		if now.games, page.Cursor = append(now.games, games.Items...), games.NextCursor; page.Cursor == "" {
			break
		}
	}
	now.games = slices.DeleteFunc(now.games, s.setAside)
	slices.SortStableFunc(now.games, func(a, b view.Match) int { return cmp.Or(a.Round-b.Round, b.Boards-a.Boards, a.Table-b.Table) })
	if now.league.InBracket(now.league.CurrentRound) && now.league.CurrentRound > 0 {
		bracket, err := server.Rounds.Bracket(s.ctx(), staff, s.id)
		require.NoError(s.t, err)
		now.bracket = bracket.Rounds
	}
	now.standings, err = server.Standings.Get(s.ctx(), staff, s.id)
	require.NoError(s.t, err)
	return now
}

func (n snapshot) finished() bool { return n.league.Status == league.Finished }

// gamesWhere returns the games for which is holds, in the order of their rounds and tables.
func (n snapshot) gamesWhere(is func(view.Match) bool) []view.Match {
	return slices.DeleteFunc(slices.Clone(n.games), func(game view.Match) bool { return !is(game) })
}

func unfinished(game view.Match) bool { return game.Status != matches.Final }

// played reports whether people play the game themselves, which squads do not.
func played(game view.Match) bool { return game.Boards == 0 }

// inQuestion returns the games of a bracket that wait for staff to say whether they stand.
func (n snapshot) inQuestion() (ids []string) {
	for _, round := range n.bracket {
		for _, game := range round.Games {
			if game.NeedsRuling {
				ids = append(ids, game.Match)
			}
		}
	}
	return ids
}

// table words the standings by name, since a copy of the league has other ids.
func (n snapshot) table() (lines []string) {
	for _, row := range n.standings.Rows {
		lines = append(lines, fmt.Sprintf("%d %s: %v points, %d-%d-%d, %d byes, %v",
			row.Rank, row.Name, row.Points, row.Wins, row.Draws, row.Losses, row.Byes, row.Tiebreaks))
	}
	return lines
}

func (n snapshot) String() string {
	lines := []string{fmt.Sprintf("%s, in round %d of %d, and %d before any cut", n.league.Status, n.league.CurrentRound, n.league.TotalRounds, n.league.Rounds)}
	for _, p := range n.players {
		lines = append(lines, fmt.Sprintf("%s %s: joined %d, dropped %t, disqualified %t, stand-in %t, checked in %t, sits out %v",
			p.Name, p.ID, p.Joined, p.Dropped, p.Disqualified, p.StandIn, p.CheckedIn, p.SitsOut))
	}
	for _, game := range n.games {
		lines = append(lines, fmt.Sprintf("%s (%s) %v", label(game), game.Status, resultOf(game)))
	}
	for _, round := range n.rounds {
		for _, bye := range round.ByeDetails {
			lines = append(lines, fmt.Sprintf("round %d: a bye for %s", round.Number, bye.Name))
		}
	}
	return strings.Join(append(lines, n.table()...), "\n")
}

func label(game view.Match) string {
	names := make([]string, len(game.Seats))
	for i, seat := range game.Seats {
		names[i] = seat.Name
	}
	return fmt.Sprintf("round %d: %s", game.Round, strings.Join(names, " v "))
}

// pick returns one of some things, or false if there is none.
func pick[T any](s *season, things []T) (none T, _ bool) {
	if len(things) == 0 {
		return none, false
	}
	return things[s.random.IntN(len(things))], true
}

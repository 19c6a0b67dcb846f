package e2e_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/process"
	"github.com/muster/muster/internal/testkit/recount"
)

func TestMain(m *testing.M) { process.Main(m) }

// shop is a store on a running server.
type shop struct {
	t          *testing.T
	path       string
	staffToken string
	staff      client.Client
}

func openShop(t *testing.T, server *process.Server) shop {
	t.Helper()
	token := server.Token("owner@example.com")
	staff := client.New(t, server.URL).As(token)
	store := client.Want[client.Created](t, http.StatusCreated,
		staff.Post("/stores", client.Object{"name": "The Invented Emporium", "time_zone": "Europe/London"}))
	return shop{t: t, path: "/stores/" + store.ID, staffToken: token, staff: staff}
}

// season is a six-round league, with the test's own record of what counts in it.
type season struct {
	shop
	path   string
	tokens map[string]string
	ledger *recount.Table
}

func (s shop) newSeason(players int, roundLength string) season {
	s.t.Helper()
	league := client.Want[client.Created](s.t, http.StatusCreated, s.staff.Post(s.path+"/leagues",
		client.Object{"name": "Winter league", "ruleset": "dust-warfare", "round_length": roundLength}))
	l := season{shop: s, path: "/leagues/" + league.ID, tokens: map[string]string{}, ledger: recount.New()}
	for i := range players {
		player := client.Want[client.Created](s.t, http.StatusCreated,
			s.staff.Post(l.path+"/players", client.Object{"name": fmt.Sprintf("Player %d of %s", i+1, league.ID)}))
		l.tokens[player.ID] = player.Token
		l.ledger.Enter(player.ID)
	}
	return l
}

// startAt sets the start once everyone is in, so that a slow machine cannot leave a player out.
func (s season) startAt(start time.Time) client.League {
	s.t.Helper()
	return client.Want[client.League](s.t, http.StatusOK, s.staff.Send(http.MethodPatch, s.path, client.Object{"starts_at": start}))
}

func (s season) league() client.League {
	s.t.Helper()
	return client.Want[client.League](s.t, http.StatusOK, s.staff.Get(s.path))
}

func (s season) match(id string) client.Match {
	s.t.Helper()
	return client.Want[client.Match](s.t, http.StatusOK, s.staff.Get("/matches/"+id))
}

func (s season) await(what string, reached func(client.League) bool) {
	s.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !reached(s.league()); time.Sleep(50 * time.Millisecond) {
		require.True(s.t, time.Now().Before(deadline), "waited in vain for %s", what)
	}
}

// awaitRound returns a round once it is paired, and requires everyone to be in it once.
func (s season) awaitRound(number int) client.Round {
	s.t.Helper()
	s.await(fmt.Sprint("round ", number), func(l client.League) bool { return l.CurrentRound >= number })
	round := client.Want[client.Round](s.t, http.StatusOK, s.staff.Get(fmt.Sprintf("%s/rounds/%d", s.path, number)))
	placed := append([]string{}, round.Byes...)
	for _, match := range round.Matches {
		placed = append(placed, match.Seats[0].Player, match.Seats[1].Player)
	}
	require.ElementsMatch(s.t, s.ledger.Players, placed)
	require.Len(s.t, round.Byes, len(placed)%2)
	return round
}

// requireTable compares a reply of standings with the ledger, and returns them.
func (s season) requireTable(reply client.Reply) client.Standings {
	s.t.Helper()
	table := client.Want[client.Standings](s.t, http.StatusOK, reply)
	require.NoError(s.t, s.ledger.Compare(table), reply.Body)
	return table
}

var scoreFor = map[string]int{"win": 30, "draw": 10, "loss": 0}

// game is a match, and the result that its players mean to report.
type game struct {
	id     string
	seats  []client.Seat
	tokens []string
}

// game gives a match one of three results, by turn: the first seat wins, the second does, or they draw.
func (s season) game(match client.Match, turn int) game {
	g := game{id: match.ID}
	for i, outcome := range [][]string{{"win", "loss"}, {"loss", "win"}, {"draw", "draw"}}[turn%3] {
		player := match.Seats[i].Player
		g.seats = append(g.seats, client.Seat{Player: player, Outcome: outcome, Score: scoreFor[outcome]})
		g.tokens = append(g.tokens, s.tokens[player])
	}
	return g
}

func (g game) report(via client.Client, seat int) client.Reply {
	return via.As(g.tokens[seat]).Post("/matches/"+g.id+"/reports", client.Object{"seats": g.seats})
}

func (g game) confirm(via client.Client, seat int, body client.Object) client.Reply {
	return via.As(g.tokens[seat]).Post("/matches/"+g.id+"/confirm", body)
}

// reportAttack has the first seat report with a log. Three hits, less one for soft
// cover and one for armour, do one damage: any other claim is false.
func (g game) reportAttack(via client.Client, damage int) client.Reply {
	type object = client.Object
	rifle := object{"id": "rifle", "count": 4, "range": "16", "vs": object{"I2": "1/1"}}
	log := object{
		"ruleset": "dust-warfare",
		"sides": []object{
			{"id": g.seats[0].Player, "units": []object{{"id": "rifles", "class": "I2", "models": 5, "weapons": []object{rifle}}}},
			{"id": g.seats[1].Player, "units": []object{{"id": "guards", "class": "I2", "models": 5}}},
		},
		"events": []object{{
			"type": "attack", "unit": "rifles", "target": "guards", "distance": 11.5, "cover": "soft",
			"shots":      []object{{"weapon": "rifle", "roll": object{"dice": 4, "successes": 3}}},
			"armor_roll": object{"dice": 2, "successes": 1},
			"damage":     damage,
		}},
	}
	return via.As(g.tokens[0]).Post("/matches/"+g.id+"/reports", object{"seats": g.seats, "log": log})
}

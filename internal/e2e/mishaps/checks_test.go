package mishaps

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// takingBack begins the diary's line for a step that undoes the one before.
const takingBack = "  and take that back"

// step is an act that is ready to be tried.
type step struct {
	about string
	do    func() error
	// gives returns the result that a game must have afterwards. It may go by the result that the
	// game now has only where the server chooses. Without it, every game must keep what it had.
	gives func(game view.Match, was, now result) result
	// unattended marks the work that Muster does by itself.
	unattended bool
	// undo returns the steps that put the standings back, or none if this time nothing promises to.
	undo func(before snapshot) []*step
}

func (p *step) named(act string) *step {
	p.about = act + " " + p.about
	return p
}

// result is the state of a game. It has seats only if it counts.
type result struct {
	status  matches.Status
	seats   string
	forfeit league.Forfeit
	void    bool
}

var unplayed = result{status: matches.Open}

// ruling is what a game had before it was last made final.
type ruling struct {
	was       result
	byDefault bool
}

func resultOf(game view.Match) result {
	// What the boards of squads add up to is no result of its own, and checkSquads has it.
	if !played(game) && !game.Void && game.Forfeit == "" {
		return unplayed
	}
	if unfinished(game) || game.Void {
		return result{status: game.Status, void: game.Void}
	}
	seats := make(matches.Result, len(game.Seats))
	for i, seat := range game.Seats {
		seats[i].Outcome = seat.Outcome
		if seat.Score != nil {
			seats[i].Score = *seat.Score
		}
	}
	return final(seats, game.Forfeit)
}

func final(seats matches.Result, forfeit league.Forfeit) result {
	r := result{status: matches.Final, forfeit: forfeit}
	for _, seat := range seats {
		r.seats += fmt.Sprintf("%s %d;", seat.Outcome, seat.Score)
	}
	return r
}

// try does a step, checks the league, and returns the refusal if there was one.
func (s *season) try(next *step) error {
	before := s.now
	*s.diary = append(*s.diary, next.about)
	err := next.do()
	s.now = s.read()
	if err != nil {
		refusal := fault.From(err)
		(*s.diary)[len(*s.diary)-1] += ": refused as " + refusal.Code
		require.Less(s.t, refusal.Status, http.StatusInternalServerError, "%v", err)
		require.Equal(s.t, before, s.now, "a refused act changes nothing")
		return err
	}
	s.someoneWasAway = s.someoneWasAway || slices.ContainsFunc(before.players, func(p view.Attendance) bool {
		return p.Dropped && !strings.HasPrefix(next.about, takingBack) || before.league.OneDay && !p.CheckedIn
	})
	s.checkResults(before, next)
	s.checkRounds()
	s.checkSquads()
	s.checkStandings()
	return nil
}

// must is try for a step that staff have to be able to take.
func (s *season) must(next *step) { require.NoError(s.t, s.try(next), next.about) }

// undo takes back the step that led from before to now.
func (s *season) undo(done *step, before snapshot) {
	steps := done.undo(before)
	for _, back := range steps {
		s.must(back.named(takingBack))
	}
	// A bracket fills an empty place from those who are there now, who may not be those who were there then.
	if len(steps) > 0 && (before.bracket == nil || !s.someoneWasAway) {
		require.Equal(s.t, before.table(), s.now.table(), "an act and its undoing leave the standings as they were")
	}
}

// checkResults holds every game to the result that the acts so far must have given it.
func (s *season) checkResults(before snapshot, done *step) {
	had := map[string]result{}
	for _, game := range before.gamesWhere(func(game view.Match) bool { return game.Status != matches.Open }) {
		had[game.ID] = resultOf(game)
		at := slices.IndexFunc(s.now.games, func(now view.Match) bool { return now.ID == game.ID })
		if at < 0 {
			require.True(s.t, done.gives != nil && done.gives(game, had[game.ID], unplayed) == unplayed, "the result of %s is lost", label(game))
		} else if now := s.now.games[at]; now.Status != matches.Open {
			require.Equal(s.t, shop.Seats(game), shop.Seats(now), "the result of %s has changed hands", label(game))
		}
	}
	for _, game := range s.now.games {
		was, known := had[game.ID]
		if !known {
			was = unplayed
		}
		now, want, rulings := resultOf(game), was, len(s.rulings[game.ID])
		if done.gives != nil {
			want = done.gives(game, was, now)
		}
		require.Equal(s.t, want, now, label(game))
		if undone := len(s.rulings[game.ID]) < rulings; now != was && now.status == matches.Final && !undone {
			s.rulings[game.ID] = append(s.rulings[game.ID], ruling{was: was, byDefault: done.unattended && (now.forfeit != "" || now.void)})
		}
	}
}

// checkRounds holds the league to what is true in every format.
func (s *season) checkRounds() {
	l := s.now.league
	require.LessOrEqual(s.t, l.CurrentRound, l.TotalRounds)
	require.Equal(s.t, l.Closed && len(s.now.gamesWhere(unfinished)) == 0, s.now.finished(), "a league is finished when it has closed and every game is final")
	for _, round := range s.now.rounds {
		round = round.Paired()
		tables := map[int]bool{}
		for _, game := range round.Matches {
			require.False(s.t, tables[game.Table], "round %d has two games at table %d", round.Number, game.Table)
			tables[game.Table] = true
		}
		if placed := slices.Sorted(slices.Values(append(shop.Seats(round.Matches...), round.Byes...))); !l.OpenPlay(round.Number) {
			require.Len(s.t, slices.Compact(slices.Clone(placed)), len(placed), "somebody has two places in round %d", round.Number)
		}
	}
	for _, game := range s.now.gamesWhere(func(game view.Match) bool { return l.InBracket(game.Round) && game.PartOf == "" }) {
		require.True(s.t, slices.ContainsFunc(s.now.bracket[game.Round-s.now.bracket[0].Number].Games,
			func(place view.BracketGame) bool { return place.Match == game.ID }), "%s has no place in the bracket", label(game))
	}
	for _, round := range l.Schedule {
		require.True(s.t, round.OpensAt.Before(round.ClosesAt), "round %d opens before it closes: %v", round.Number, l.Schedule)
	}
}

func (s *season) checkStandings() {
	encoded, err := json.Marshal(s.now.standings)
	require.NoError(s.t, err)
	var shown client.Standings
	require.NoError(s.t, json.Unmarshal(encoded, &shown))
	require.NoError(s.t, s.ledger().Table().Compare(shown))
	for _, row := range s.now.standings.Rows {
		if slices.Contains(shown.Champions, row.Player) {
			first := row.Rank == 1
			if row.Group > 0 && s.now.league.Cut == 0 {
				first = row.GroupRank == 1
			}
			require.True(s.t, (s.now.finished() || s.now.bracket != nil) && first && !row.Disqualified, "%s cannot be champion", row.Name)
		}
	}
}

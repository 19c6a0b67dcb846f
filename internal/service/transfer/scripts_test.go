package transfer_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// scripts are seasons that between them give a value to every carried column.
var scripts = map[string]func(*testing.T, *shop.Shop) *season{
	"a scheduled league": scheduledLeague, "open play": openPlay, "a tournament with a cut": tournament, "lists and stories": listsAndStories,
	"divisions":         divisions,
	"second chances":    secondChances,
	"mishaps":           mishaps,
	"a reshaped league": reshaped,
	"ended by staff":    endedByStaff,
	"squads":            squadsInABracket,
	"cards of its own":  cardsOfItsOwn,
	"a late friendly":   lateFriendly,
	"named figures":     namedFigures,
	"an attached game":  attachedGame,
}

// attachedGame has a report of a game that was tracked outside the league.
func attachedGame(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:2], leagues.SettingsInput{})
	match := n.Pair().Matches[0]
	a, b := n.Seated(match)
	log := `{"ruleset": "dust-warfare", "sides": [
		{"id": "red", "units": [{"id": "scouts", "class": "I2"}]}, {"id": "blue", "units": [{"id": "guard", "class": "I2"}]}],
		"events": [{"type": "score", "side": "red", "points": 1}]}`
	n.did(s.Tracker.Attach(t.Context(), a.Actor, match.ID, tracker.AttachInput{
		Source: battlelog.Source{Log: []byte(log)}, Seats: map[string]string{"red": a.ID, "blue": b.ID},
	}))
	return n
}

// endedByStaff has no schedule, and is closed with its games unplayed.
func endedByStaff(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:4], leagues.SettingsInput{Rounds: new(1), Prizes: &league.PrizeRules{Places: new(0)}})
	n.Pair()
	n.did(s.Leagues.Close(t.Context(), s.Staff, n.ID))
	return n
}

// scheduledLeague stops late in round 2, with games in every state.
func scheduledLeague(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames, leagues.SettingsInput{
		StartsAt: new(s.Now().Add(time.Hour)), Deadlines: &leagues.DeadlinesInput{MissedLimit: new(1)},
	})
	p := n.Players
	couple{n, p[0], p[1]}.avoid()
	couple{n, p[0], p[1]}.shareDetails()
	couple{n, p[8], p[1]}.plan(view.AwardedBye)
	link, err := s.Players.SetTerms(t.Context(), s.Staff, n.ID, players.TermsInput{Capacity: new(20), Approval: new(true)})
	require.NoError(t, err)
	n.did(s.Players.SignUp(t.Context(), shop.Stranger, link.Code, players.SignUpInput{Name: "Hopeful Hélène", Faction: "SSU", Side: "East"}))

	n.Advance(time.Hour)
	first := n.games()
	n.at(first[0]).reportHonestly()
	n.at(first[0]).confirm()
	n.at(first[0]).mark()
	for _, faction := range []string{"Red Fleet", "Blue Host"} {
		n.did(s.Players.Update(t.Context(), s.Staff, first[0].Seats[0].Player, players.PlayerUpdate{Faction: &faction, Side: &faction, CorrectGames: faction == "Red Fleet"}))
	}
	n.at(first[1]).try()
	n.at(first[1]).ruleUnplayed()
	n.at(first[2]).reportFalsely()
	n.at(first[2]).accept()
	n.at(first[2]).rule()
	n.at(first[2]).undo()
	n.at(first[3]).extend()
	n.did(s.Leagues.DismissAlert(t.Context(), s.Staff, n.Alerts()[0].ID))
	n.did(s.Deadlines.Move(t.Context(), s.Staff, n.ID, 1, deadlines.MoveSeasonInput{ClosesAt: s.Now().Add(8 * shop.Day)}))
	n.Add(players.PlayerInput{Name: "The organiser", Self: true})

	n.Advance(8 * shop.Day)
	second := n.Round(2).Matches
	n.at(second[0]).report()
	n.at(second[0]).swapped().dispute()
	couple{n, p[2], p[3]}.friendly(s.Staff)
	couple{n, p[2], p[3]}.friendly(p[2].Actor)
	couple{n, p[2], p[3]}.reward()
	n.Advance(6 * shop.Day)
	n.at(second[1]).report()
	return n
}

// reshaped is a shortened round robin that lost its second round, finished early and was put away.
func reshaped(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:6], leagues.SettingsInput{Format: new(league.RoundRobin), StartsAt: new(s.Now().Add(time.Hour))})
	n.Advance(time.Hour)
	n.Play(n.games()...)
	n.Change(leagues.SettingsInput{Rounds: new(3)})
	n.Advance(shop.Week)
	n.TakeBack()
	n.did(s.Leagues.Finish(t.Context(), s.Staff, n.ID))
	n.did(s.Leagues.Archive(t.Context(), s.Staff, n.ID))
	return n
}

func openPlay(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:4], leagues.SettingsInput{Format: new(league.Open), StartsAt: new(s.Now().Add(time.Hour))})
	n.Advance(time.Hour)
	couple{n, n.Players[0], n.Players[1]}.challenge()
	in := shop.Win(n.Players[0], n.Players[1])
	in.Seats[0].Lost = new(12)
	n.at(n.games()[0]).submit(in)
	n.at(n.games()[0]).confirm()
	couple{n, n.Players[0], n.Players[2]}.challenge()
	couple{n, n.Players[3], n.Players[1]}.erase()
	n.Advance(6 * shop.Day)
	return n
}

// tournament has a final that was replayed after one correction, and left standing after another.
func tournament(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:7], leagues.SettingsInput{
		OneDay: new(true), Rounds: new(1), Cut: new(4), OddField: new(league.OddStandIn), Tiebreaks: &[]scoring.Tiebreak{},
	})
	n.did(s.Attendance.Update(t.Context(), s.Staff, n.Add(players.PlayerInput{Name: "Spare"}).ID, attendance.AttendanceUpdate{StandIn: new(true)}))
	n.CheckIn(n.Players...)
	n.Play(n.Pair().Matches...)
	n.did(s.Rounds.StartClock(t.Context(), s.Staff, n.ID, 1, rounds.StartInput{Minutes: new(90)}))
	n.did(s.Rounds.PauseClock(t.Context(), s.Staff, n.ID, 1))
	semis := n.Pair().Matches
	n.Play(semis...)
	n.Play(n.Pair().Matches...)
	for i, replay := range []bool{true, false} {
		n.at(semis[i]).swapped().rule()
		n.at(n.Round(3).Matches[0]).settleBracket(replay)
		if replay {
			n.Play(n.Round(3).Matches...)
		}
	}
	rows := n.League.Standings().Rows
	couple{season: n, a: n.Player(rows[len(rows)-1].Player)}.settleTie()
	return n
}

func listsAndStories(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:6], leagues.SettingsInput{Visibility: new(league.Private), Lists: &league.ListRules{Required: true}})
	games := n.Pair().Matches
	listed := n.at(games[0])
	for _, player := range []shop.Player{listed.a, listed.b} {
		couple{season: n, a: player}.list()
	}
	for _, player := range []shop.Player{listed.a, listed.b} {
		couple{season: n, a: player}.ready()
	}
	listed.reportByLists()
	listed.tell()
	n.at(games[1]).track()

	pasted, uploaded := couple{season: n, a: n.at(games[2]).a}, couple{season: n, a: n.at(games[2]).b}
	pasted.paste()
	n.did(s.Armies.Upload(t.Context(), s.Staff, uploaded.slot(), []byte(rosterFile)))
	n.did(s.Armies.Approve(t.Context(), s.Staff, pasted.slot()))
	pasted.ready()
	n.did(s.Armies.Unlock(t.Context(), s.Staff, pasted.slot()))
	// An earlier name of the erased player is that of a unit in a list and in the tracked game.
	gone := n.Add(players.PlayerInput{Name: "Drifters Rifles"})
	n.did(s.Players.Update(t.Context(), s.Staff, gone.ID, players.PlayerUpdate{Name: new("Short Stay")}))
	n.did(s.Players.Update(t.Context(), s.Staff, listed.a.ID, players.PlayerUpdate{Name: new("Ridge Runner")}))
	couple{season: n, a: gone}.erase()
	n.did(s.Stories.Write(t.Context(), listed.a.Actor, games[0].ID, stories.StoryInput{Markdown: "Well played, " + listed.b.Name}))
	couple{season: n, a: listed.b}.erase()
	return n
}

// rosterFile has a unit with no class, and a total that its units do not add up to.
const rosterFile = `<roster name="Raid" gameSystemName="Dust Warfare" battleScribeVersion="2.03">
<costs><cost name="pts" value="30"/></costs>
<forces><force name="Platoon"><selections>
<selection id="s1" name="Drifters" type="unit" number="1"><costs><cost name="pts" value="12"/></costs></selection>
</selections></force></forces></roster>`

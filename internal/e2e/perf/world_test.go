package perf

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/stores"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/scoring"
)

// world is a store in which every list is as many times longer as its size says.
// Worlds of any size have the same kinds of thing, in the same states.
type world struct {
	*shop.Shop
	t    *testing.T
	ctx  context.Context
	size int
	// regular plays in every league.
	regular shop.Player
	// named gives what may follow a part of a path: for "matches", the ids of one in each state.
	named map[string][]string
	// entries gives the regular's id in each league.
	entries map[string]string
}

func newWorld(t *testing.T, size int) *world {
	w := &world{Shop: shop.New(t, testkit.SQLite(t)), t: t, ctx: t.Context(), size: size, entries: map[string]string{}}
	w.named = map[string][]string{"stores": {w.Store.ID}}
	w.regular = w.League(1, leagues.SettingsInput{}).Players[0]
	w.name("people", w.regular.Person)
	for i := range size {
		w.addToStore(i)
		l := w.league(2, leagues.SettingsInput{})
		w.claim(l, l.Pair().Matches[0])
	}
	w.addSeason()
	w.addKnockout()
	w.addOpenPlay()
	w.addDivisions()
	w.addSquads()
	return w
}

func (w *world) name(part string, values ...string) { w.named[part] = append(w.named[part], values...) }

// did takes the results of a use case.
func (w *world) did(_ any, err error) {
	w.t.Helper()
	require.NoError(w.t, err)
}

// league makes one that the regular plays in.
func (w *world) league(entered int, settings leagues.SettingsInput) *shop.League {
	l := w.League(entered-1, settings)
	w.entries[l.ID] = l.Add(players.PlayerInput{Person: w.regular.Person, Faction: "Allies"}).ID
	return l
}

// claim has the first seat report a win with a log.
func (w *world) claim(l *shop.League, match view.Match) (winner, loser shop.Player) {
	winner, loser = l.Seated(match)
	w.Report(winner, match, shop.HonestWin(winner, loser))
	return winner, loser
}

// ownFirst puts the regular's game first.
func (w *world) ownFirst(games []view.Match) []view.Match {
	own := slices.IndexFunc(games, func(m view.Match) bool { return slices.Contains(shop.Seats(m), w.entries[m.League]) })
	return slices.Concat(games[own:], games[:own])
}

func (w *world) addToStore(i int) {
	w.did(w.Stores.Create(w.ctx, w.Staff, stores.StoreInput{Name: fmt.Sprint("Branch ", i), TimeZone: shop.TimeZone}))
	w.did(w.Accounts.CreateToken(w.ctx, w.Staff, accounts.TokenInput{Label: "Till"}))
	w.did(w.Notices.AddStoreWebhook(w.ctx, w.Staff, w.Store.ID, notices.WebhookInput{Kind: "signed", URL: fmt.Sprint("https://hooks.example.com/", i)}))
	w.did(w.Cards.Create(w.ctx, w.regular.Actor, w.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Unit: card.Unit{Name: fmt.Sprint("Tin ", i), Class: "V2"}}))
	w.invite(fmt.Sprintf("invited%d@example.com", i), "")
	w.did(w.Accounts.AcceptInvitation(w.ctx, shop.Stranger, w.invite(fmt.Sprintf("colleague%d@example.com", i), ""), invitee))
}

var invitee = accounts.InviteeInput{Name: "Val", Password: "three invented words"}

func (w *world) invite(email, leagueID string) (token string) {
	invitation, err := w.Accounts.Invite(w.ctx, w.Staff, w.Store.ID, accounts.InvitationInput{Email: email, League: leagueID})
	require.NoError(w.t, err)
	return invitation.Token
}

// addSeason is on a schedule, and its last round has games in every state.
func (w *world) addSeason() {
	l := w.league(12*w.size, leagues.SettingsInput{
		Rounds: new(w.size + 2), StartsAt: new(w.Now().Add(time.Hour)), Extras: &scoring.Extras{Painted: scoring.Point},
	})
	w.name("leagues", l.ID)
	w.name("players", w.entries[l.ID])
	for round := range w.size {
		games := w.ownFirst(l.Pair().Matches)
		w.tell(l, games[0])
		l.Play(games[1:]...)
		if round == 0 {
			w.name("matches", games[0].ID)
		}
	}
	last := l.Pair()
	for i, games := range slices.Collect(slices.Chunk(w.ownFirst(last.Matches), 6)) {
		w.unsettle(l, games)
		w.addToSeason(l, i)
		if i == 0 {
			w.name("matches", games[0].ID, games[1].ID, games[2].ID, games[3].ID)
		}
	}
	w.addLists(l, last)
}

// tell finishes a game, with stories and photos.
func (w *world) tell(l *shop.League, match view.Match) {
	winner, loser := w.claim(l, match)
	confirmed, err := w.Reports.Confirm(w.ctx, loser.Actor, match.ID, reports.AnswerInput{})
	require.NoError(w.t, err)
	if w.named["reports"] == nil {
		w.name("reports", confirmed.Reports[0].ID)
	}
	w.did(w.Stories.Write(w.ctx, winner.Actor, match.ID, stories.StoryInput{Markdown: "A rout"}))
	for i := range w.size {
		w.did(w.Stories.AddNote(w.ctx, winner.Actor, match.ID, stories.NoteInput{Text: "They ran", Round: &i}))
		photo, err := w.Stories.AddPhoto(w.ctx, winner.Actor, match.ID, stories.PhotoInput{File: picture.JPEG(8+i, 6)})
		require.NoError(w.t, err)
		w.named["photos"] = []string{photo.ID}
	}
}

// unsettle leaves six games open, disputed, ruled on, reported, held and unarranged.
func (w *world) unsettle(l *shop.League, games []view.Match) {
	first, second := l.Seated(games[1])
	for i := range w.size + 1 {
		in := shop.Win(first, second)
		in.Seats[0].Score += i
		w.Report(first, games[1], in)
	}
	w.Report(second, games[1], shop.Win(second, first))
	w.did(w.Reports.Rule(w.ctx, w.Staff, games[2].ID, reports.RulingInput{Seats: shop.Win(l.Seated(games[2])).Seats, Reason: "Seen"}))
	w.claim(l, games[3])
	first, second = l.Seated(games[4])
	w.Report(first, games[4], shop.FalseWin(first, second))
	first, _ = l.Seated(games[5])
	w.did(w.Deadlines.Tried(w.ctx, first.Actor, games[5].ID, deadlines.TriedInput{Note: "No answer"}))
}

func (w *world) addToSeason(l *shop.League, i int) {
	player, regular := l.Players[i], w.entries[l.ID]
	w.did(w.Reports.RecordFriendly(w.ctx, player.Actor, l.ID, reports.FriendlyInput{Opponent: regular, Outcome: matches.Win}))
	w.did(w.Prizes.Adjust(w.ctx, w.Staff, l.ID, prizes.AdjustmentInput{Player: player.ID, Points: scoring.Point, Reason: "Built a hill"}))
	w.did(w.Prizes.GiveAward(w.ctx, w.Staff, l.ID, prizes.AwardInput{Player: player.ID, Title: fmt.Sprint("Award ", i)}))
	w.did(w.Attendance.Update(w.ctx, w.Staff, player.ID, attendance.AttendanceUpdate{Avoid: &[]string{regular}}))
	w.did(w.Deadlines.Share(w.ctx, player.Actor, l.ID, view.Contact{Contact: "Ask at the till"}))
	w.did(w.Notices.AddLeagueWebhook(w.ctx, w.Staff, l.ID, notices.WebhookInput{Kind: "signed", URL: fmt.Sprint("https://hooks.example.com/league/", i)}))
	w.did(w.Accounts.AcceptInvitation(w.ctx, shop.Stranger, w.invite(fmt.Sprintf("volunteer%d@example.com", i), l.ID), invitee))
	terms, err := w.Players.SetTerms(w.ctx, w.Staff, l.ID, players.TermsInput{Approval: new(true)})
	require.NoError(w.t, err)
	hopeful, err := w.Players.SignUp(w.ctx, shop.Stranger, terms.Code, players.SignUpInput{Name: fmt.Sprint("Hopeful ", i)})
	require.NoError(w.t, err)
	w.named["join"], w.named["sign-ups"] = []string{terms.Code}, []string{hopeful.ID}
}

// addLists gives everyone an army, and begins to track the regular's game.
func (w *world) addLists(l *shop.League, round view.Round) {
	var sides strings.Builder
	for _, side := range []string{"north", "south"} {
		fmt.Fprintf(&sides, "side %s\n", side)
		for i := range w.size {
			fmt.Fprintf(&sides, "unit %s%d I2 models 5 points 17\n  weapon rifle range 16 I2 1/1\n", side, i)
		}
	}
	own := w.ownFirst(round.Matches)[0]
	picks := w.Stock("dust-warfare", sides.String(), own)
	w.name("cards", picks[0].Card)
	w.name("rulesets", "dust-warfare")
	w.Tap(own, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
	for i := range w.size {
		in := tracker.CasualInput{Source: battlelog.Source{LogText: "ruleset dust-warfare\n" + sides.String()}, Key: fmt.Sprint(i)}
		game, err := w.Tracker.AddCasual(w.ctx, w.regular.Actor, in)
		if w.did(game, err); i == 0 {
			w.name("casual-games", game.ID)
		}
	}
	var list armies.ListInput
	for _, pick := range picks {
		list.Units = append(list.Units, armies.UnitInput{Card: pick.Card})
	}
	for _, player := range l.Players {
		w.did(w.Armies.Register(w.ctx, w.Staff, armies.Slot{Player: player.ID, Round: 1}, list))
	}
}

// addKnockout is a one-day event in its second round.
func (w *world) addKnockout() {
	l := w.league(8*w.size, leagues.SettingsInput{Format: new(league.Elimination), OneDay: new(true)})
	l.CheckIn(l.Players...)
	for _, match := range l.Pair().Matches {
		winner, loser := l.Seated(match)
		if loser.Person == w.regular.Person {
			winner, loser = loser, winner
		}
		w.Report(winner, match, shop.Win(winner, loser))
		w.Report(loser, match, shop.Win(winner, loser))
	}
	l.Pair()
	w.name("leagues", l.ID)
}

func (w *world) addDivisions() {
	l := w.league(4*w.size+4, leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2), Cut: new(4)})
	l.Pair()
	w.name("leagues", l.ID)
}

// addSquads has the regular as a reserve, and every match matched up.
func (w *world) addSquads() {
	l := w.TeamLeague(2*w.size, league.Squads, w.size+1, leagues.SettingsInput{})
	own := l.Add(players.PlayerInput{Person: w.regular.Person, Team: "Team 1"})
	w.entries[l.ID] = own.ID
	for _, match := range l.Pair().Matches {
		if w.Decide(w.MatchUp(match)[0], 0); slices.Contains(shop.Seats(match), own.Team) {
			w.name("matches", match.ID)
		}
	}
	w.name("leagues", l.ID)
	w.name("teams", own.Team)
}

func (w *world) addOpenPlay() {
	l := w.league(4*w.size, leagues.SettingsInput{Format: new(league.Open)})
	l.Pair()
	w.name("leagues", l.ID)
	for i := range w.size {
		started, err := w.Rounds.StartGame(w.ctx, w.Staff, l.ID, rounds.GameInput{Player: l.Players[2*i].ID, Opponent: l.Players[2*i+1].ID})
		require.NoError(w.t, err)
		if i == 0 {
			w.name("matches", started.ID)
		}
	}
}

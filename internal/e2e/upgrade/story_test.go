package upgrade

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/database/stash"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/scoring"
)

// What the story tells, and every fixture holds. Add to these; never change one.
const (
	ownerEmail    = "staff@example.com"
	ownerPassword = "three invented words"
	seasonName    = "Invented season"
	eventName     = "Invented event"
	words         = "Ça va? <i>It's</i> \"over\" 🎲\nSecond line"
	// elapsed is how long after shop.Opening the story ends.
	elapsed = time.Hour + 13*shop.Day
)

const twoSquads = `side a
unit rifles I2 models 5 points 17
  weapon rifle range 16 I2 1/1
side b
unit guards I2 models 5 points 17
  weapon rifle range 16 I2 1/1
`

// story uses a shop until every table has a row.
type story struct {
	*shop.Shop
	t   *testing.T
	ctx context.Context
}

// tell returns the private link of the event's winner.
func tell(t *testing.T, s *shop.Shop) (link string) {
	t.Helper()
	n := story{s, t, t.Context()}
	require.NoError(t, s.Start(n.ctx))
	n.owner()
	link = n.event()
	n.season()
	return link
}

// did takes the results of a use case.
func (n story) did(_ any, err error) {
	n.t.Helper()
	require.NoError(n.t, err)
}

func (n story) owner() {
	token, err := n.Accounts.BeginSetup(n.ctx)
	require.NoError(n.t, err)
	n.did(n.Accounts.CompleteSetup(n.ctx, accounts.SetupInput{Token: token, Name: "Olive Owner", Email: ownerEmail, Password: ownerPassword}))
}

// event has two games, of which one is played and told, and the other is being tracked.
func (n story) event() (winnersLink string) {
	l := n.League(4, leagues.SettingsInput{Name: new(eventName), Rounds: new(1), OneDay: new(true), Tiebreaks: &[]scoring.Tiebreak{}})
	l.CheckIn(l.Players...)
	games := l.Pair().Matches
	n.did(n.Rounds.StartClock(n.ctx, n.Staff, l.ID, 1, rounds.StartInput{Minutes: new(90)}))

	winner, loser := l.Seated(games[0])
	n.did(n.Players.Update(n.ctx, n.Staff, winner.ID, players.PlayerUpdate{Name: new("Zoë O'Example")}))
	n.Report(winner, games[0], shop.HonestWin(winner, loser))
	n.did(n.Reports.Confirm(n.ctx, loser.Actor, games[0].ID, reports.AnswerInput{}))
	n.did(n.Stories.Write(n.ctx, winner.Actor, games[0].ID, stories.StoryInput{Markdown: words}))
	n.did(n.Stories.AddNote(n.ctx, winner.Actor, games[0].ID, stories.NoteInput{Text: "The bridge holds", Round: new(2)}))
	n.did(n.Stories.AddPhoto(n.ctx, winner.Actor, games[0].ID, stories.PhotoInput{File: picture.JPEG(24, 16), Caption: "L'assaut"}))
	n.did(n.Prizes.SettleTie(n.ctx, n.Staff, l.ID, prizes.DecisionInput{Winner: l.Standings().Rows[2].Player, Reason: words}))

	n.Explain("dust-warfare", "Tea break", "rerolls_misses")
	picks := n.Stock("dust-warfare", twoSquads, games[1])
	n.Tap(games[1], tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
	slot := armies.Slot{Player: picks[0].Player, Round: 1}
	n.did(n.Armies.Register(n.ctx, n.Staff, slot, armies.ListInput{Units: []armies.UnitInput{{Card: picks[0].Card}}}))
	n.did(n.Armies.Ready(n.ctx, l.Player(slot.Player).Actor, slot))

	invitation, err := n.Accounts.Invite(n.ctx, n.Staff, n.Store.ID, accounts.InvitationInput{Email: "volunteer@example.com", League: l.ID})
	require.NoError(n.t, err)
	n.did(n.Accounts.AcceptInvitation(n.ctx, shop.Stranger, invitation.Token, accounts.InviteeInput{Name: "Val Volunteer", Password: ownerPassword}))
	return winner.Token
}

// season stops a day before its second round closes.
func (n story) season() {
	l := n.League(9, leagues.SettingsInput{
		Name: new(seasonName), StartsAt: new(n.Now().Add(time.Hour)), Deadlines: &leagues.DeadlinesInput{MissedLimit: new(1)},
	})
	p := l.Players
	n.did(n.Attendance.Update(n.ctx, n.Staff, p[0].ID, attendance.AttendanceUpdate{Avoid: &[]string{p[1].ID}}))
	n.Plan(p[8], 1, view.AwardedBye)
	n.did(n.Deadlines.Share(n.ctx, p[0].Actor, l.ID, view.Contact{Contact: "Ask at the till"}))
	n.did(n.Tracker.AddCasual(n.ctx, p[0].Actor, tracker.CasualInput{Source: battlelog.Source{LogText: "ruleset dust-warfare\nside red\nunit rifles I2 x5\nside blue\nunit guards I2 x5\n"}}))
	n.did(n.Notices.ChooseMail(n.ctx, p[0].Actor, p[0].ID, notices.MailInput{Email: "player@example.com", Topics: []view.Topic{view.TopicReminder}}))
	n.did(n.Notices.ReplaceCalendarToken(n.ctx, n.Staff, l.ID))
	terms, err := n.Players.SetTerms(n.ctx, n.Staff, l.ID, players.TermsInput{Approval: new(true)})
	require.NoError(n.t, err)
	n.did(n.Players.SignUp(n.ctx, shop.Stranger, terms.Code, players.SignUpInput{Name: "Hopeful Hélène"}))

	n.Advance(time.Hour)
	first := l.Round(1).Matches
	l.Play(first[0], first[1])
	tried, _ := l.Seated(first[2])
	n.did(n.Deadlines.Tried(n.ctx, tried.Actor, first[2].ID, deadlines.TriedInput{Note: words}))
	n.did(n.Deadlines.RuleUnplayed(n.ctx, n.Staff, first[2].ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: tried.ID}))
	n.did(n.Deadlines.Extend(n.ctx, n.Staff, first[3].ID, deadlines.ExtensionInput{Deadline: n.Now().Add(20 * shop.Day)}))
	n.Advance(7 * shop.Day)
	n.Advance(6 * shop.Day)

	n.did(n.Reports.RecordFriendly(n.ctx, n.Staff, l.ID, reports.FriendlyInput{Player: p[2].ID, Opponent: p[3].ID, Outcome: matches.Win, Score: 9}))
	n.did(n.Prizes.Adjust(n.ctx, n.Staff, l.ID, prizes.AdjustmentInput{Player: p[2].ID, Points: -25, Reason: words}))
	n.did(n.Prizes.TickFees(n.ctx, n.Staff, l.ID, prizes.FeesInput{Paid: []string{p[2].ID}}))
	n.did(idempotency.Once(n.ctx, n.Receipts, idempotency.Request{Caller: n.Staff, Key: "award"}, func(ctx context.Context) (view.Award, error) {
		return n.Prizes.GiveAward(ctx, n.Staff, l.ID, prizes.AwardInput{Player: p[3].ID, Title: "Best painted"})
	}))
	n.did(nil, n.Stash.Put(n.ctx, n.Staff, stash.Key{Secret: "browser", Name: "draft"}, []byte(words)))
	n.did(n.Accounts.Invite(n.ctx, n.Staff, n.Store.ID, accounts.InvitationInput{Email: "invited@example.com"}))

	twice, err := n.Players.SignUp(n.ctx, shop.Stranger, terms.Code, players.SignUpInput{Name: "Twice Over"})
	require.NoError(n.t, err)
	n.did(n.People.Merge(n.ctx, n.Staff, p[4].Person, people.MergeInput{Person: twice.Person}))

	gone, err := n.Players.SignUp(n.ctx, shop.Stranger, terms.Code, players.SignUpInput{Name: "Gone Painted"})
	require.NoError(n.t, err)
	n.did(n.People.Erase(n.ctx, n.Staff, gone.Person))
	// The webhook comes last, and no test gives the shop a sender, so its notice stays queued.
	n.did(n.Notices.AddLeagueWebhook(n.ctx, n.Staff, l.ID, notices.WebhookInput{Kind: "signed", URL: "https://hooks.example.com/muster"}))
	game := l.Round(2).Matches[0]
	winner, loser := l.Seated(game)
	n.Report(winner, game, shop.Win(winner, loser))
	n.did(n.Reports.Rule(n.ctx, n.Staff, game.ID, reports.RulingInput{Seats: shop.Win(winner, loser).Seats, Reason: words}))
}

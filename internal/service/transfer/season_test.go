package transfer_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/card"
)

// awkwardNames has two players of one name, apostrophes, accents, emoji, and what a careless format would mangle.
var awkwardNames = []string{
	"Sam O'Neill", "Sam O'Neill", "Zoë d’Aubigné", "🎲 Dice 👩‍👩‍👧", "Zoe\u0308 (decomposed)", "李 小龙", `"Ace" <b>&amp; \n`, "=SUM(A1)", "نور",
}

const words = "Ça va? <i>It's</i> \"over\" 🎲\nSecond line"

// season is a league that a test plays through the use cases, as its people would.
type season struct {
	*shop.Shop
	*shop.League
	t    *testing.T
	card string
	// tolerant lets a step be refused, as many random ones are.
	tolerant bool
}

func newSeason(t *testing.T, s *shop.Shop, names []string, settings leagues.SettingsInput) *season {
	t.Helper()
	n := &season{Shop: s, League: s.League(0, settings), t: t}
	for i, name := range names {
		n.Add(players.PlayerInput{Name: name, Faction: []string{"Allies", "", "Axis ⚙"}[i%3], Side: []string{"West", "East"}[i%2]})
	}
	var unit card.Unit
	require.NoError(t, json.Unmarshal([]byte(`{"id": "rifles", "class": "I2", "models": 5, "points": 17,
		"weapons": [{"id": "rifle", "count": 5, "range": "16", "vs": {"I2": "1/1"}}]}`), &unit))
	unit.Name = "Rifles " + strings.ToUpper(n.ID)
	made, err := s.Cards.Create(t.Context(), s.Staff, s.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Faction: "Allies", Unit: unit})
	require.NoError(t, err)
	n.card = made.ID
	return n
}

func (n *season) ctx() context.Context { return n.t.Context() }

// did takes the results of a use case.
func (n *season) did(_ any, err error) {
	n.t.Helper()
	if err != nil && (!n.tolerant || fault.From(err).Status >= http.StatusInternalServerError) {
		require.NoError(n.t, err)
	}
}

func (n *season) games() []view.Match {
	n.t.Helper()
	page, err := n.Reports.List(n.ctx(), n.Staff, n.ID, nil, view.PageRequest{})
	require.NoError(n.t, err)
	return page.Items
}

// unitOf is what a player calls the unit in their list.
func (n *season) unitOf(player shop.Player) string {
	return fmt.Sprint("rifles", slices.Index(shop.IDs(n.Players...), player.ID))
}

func (n *season) pair() {
	n.did(n.Rounds.Pair(n.ctx(), n.Staff, n.ID, rounds.PairInput{Number: n.Get().CurrentRound + 1}))
}

// table is a game with its first two players.
type table struct {
	*season
	match view.Match
	a, b  shop.Player
}

func (n *season) at(match view.Match) table {
	a, b := n.Seated(match)
	return table{n, match, a, b}
}

// swapped is the same table from the other side.
func (g table) swapped() table { return table{g.season, g.match, g.b, g.a} }

// win is a's win, over everyone else at the table.
func (g table) win(in reports.ReportInput) reports.ReportInput {
	for _, seat := range g.match.Seats[2:] {
		in.Seats = append(in.Seats, matches.Seat{Player: seat.Player, Outcome: matches.Loss, Score: 7})
	}
	return in
}

func (g table) submit(in reports.ReportInput) {
	g.did(g.Reports.Submit(g.ctx(), g.a.Actor, g.match.ID, g.win(in)))
}

func (g table) report() {
	in := shop.Win(g.a, g.b)
	in.Story, in.Seats[1].Lost = words, new(0)
	g.submit(in)
}

func (g table) reportHonestly() { g.submit(shop.HonestWin(g.a, g.b)) }

func (g table) reportFalsely() { g.submit(shop.FalseWin(g.a, g.b)) }

// reportByLists has a log that names sides in an event, and a finding that names a player.
func (g table) reportByLists() {
	in := shop.Win(g.a, g.b)
	in.UnitsLost = map[string][]string{g.a.ID: {g.unitOf(g.a)}, g.b.ID: {}}
	in.Log = fmt.Appendf(nil, `{"sides": [{"id": %[1]q}, {"id": %[2]q, "units": [{"id": "ringers", "class": "I2"}]}],
		"events": [{"type": "score", "side": %[1]q, "points": 2}]}`, g.a.ID, g.b.ID)
	g.submit(in)
}

func (g table) confirm() {
	g.did(g.Reports.Confirm(g.ctx(), g.b.Actor, g.match.ID, reports.AnswerInput{}))
}

func (g table) play() {
	g.report()
	g.confirm()
}

func (g table) accept() {
	g.did(g.Reports.Accept(g.ctx(), g.a.Actor, g.match.ID, reports.AnswerInput{}))
}

func (g table) dispute() {
	in := g.win(shop.Win(g.a, g.b))
	in.Reason = words
	g.did(g.Reports.Dispute(g.ctx(), g.a.Actor, g.match.ID, in))
}

func (g table) rule() {
	g.did(g.Reports.Rule(g.ctx(), g.Staff, g.match.ID, reports.RulingInput{Seats: g.win(shop.Win(g.a, g.b)).Seats, Reason: words}))
}

func (g table) ruleUnplayed() {
	g.did(g.Deadlines.RuleUnplayed(g.ctx(), g.Staff, g.match.ID, deadlines.UnplayedInput{Ruling: league.OneTried, Player: g.a.ID}))
}

func (g table) undo() {
	g.did(g.Reports.Undo(g.ctx(), g.Staff, g.match.ID, reports.UndoInput{Reason: words}))
}

func (g table) try() {
	g.did(g.Deadlines.Tried(g.ctx(), g.a.Actor, g.match.ID, deadlines.TriedInput{Note: words}))
}

func (g table) extend() {
	g.did(g.Deadlines.Extend(g.ctx(), g.Staff, g.match.ID, deadlines.ExtensionInput{Deadline: g.Now().Add(20 * shop.Day)}))
}

func (g table) mark() {
	g.did(g.Prizes.Mark(g.ctx(), g.Staff, g.match.ID, prizes.MarksInput{Player: g.b.ID, Painted: new(true), Conceded: new(true), Faction: new("Voles")}))
}

func (g table) settleBracket(replay bool) {
	g.did(g.Rounds.RuleOnBracket(g.ctx(), g.Staff, g.ID, rounds.BracketRulingInput{Match: g.match.ID, Replay: replay, Reason: words}))
}

// tell stores its rows directly, since developing photos would slow the property test.
func (g table) tell() {
	var large, small bytes.Buffer
	require.NoError(g.t, jpeg.Encode(&large, image.NewGray(image.Rect(0, 0, 12, 8)), nil))
	require.NoError(g.t, jpeg.Encode(&small, image.NewGray(image.Rect(0, 0, 6, 4)), nil))
	require.NoError(g.t, g.DB.Write(g.ctx(), func(tx *database.Tx) error {
		errs := []error{tx.Where("match_id = ?", g.match.ID).Delete(&model.Story{}).Error}
		for _, author := range []*string{&g.a.ID, nil} {
			story := model.Story{ID: ids.New(), LeagueID: g.ID, MatchID: g.match.ID, PlayerID: author, Markdown: words, WrittenAt: tx.Now}
			errs = append(errs, tx.Create(&story).Error, tx.Create(&model.Photo{
				ID: ids.New(), LeagueID: g.ID, MatchID: g.match.ID, PlayerID: author, Caption: "L'assaut 🎲", CreatedAt: tx.Now,
				GameRound: 2, Width: 12, Height: 8, Image: large.Bytes(), Thumbnail: small.Bytes(),
			}).Error, tx.Create(&model.Note{
				ID: ids.New(), LeagueID: g.ID, MatchID: g.match.ID, PlayerID: author, GameRound: 3, Text: words, CreatedAt: tx.Now,
			}).Error)
		}
		return errors.Join(errs...)
	}))
}

func (g table) track() {
	row := model.TrackedGame{MatchID: g.match.ID, LeagueID: g.ID, Revision: 2, UpdatedAt: g.Now()}
	require.NoError(g.t, json.Unmarshal(shop.HonestWin(g.a, g.b).Log, &row.Log))
	require.NoError(g.t, g.DB.Write(g.ctx(), func(tx *database.Tx) error { return tx.Clauses(database.UnlessPresent).Create(&row).Error }))
}

// couple is two players, who need not have a game.
type couple struct {
	*season
	a, b shop.Player
}

func (c couple) slot() armies.Slot {
	return armies.Slot{Player: c.a.ID, Round: max(c.Get().CurrentRound, 1)}
}

func (c couple) list() {
	c.did(c.Armies.Register(c.ctx(), c.a.Actor, c.slot(), armies.ListInput{Units: []armies.UnitInput{{Card: c.card, ID: c.unitOf(c.a)}}}))
}

func (c couple) ready() { c.did(c.Armies.Ready(c.ctx(), c.a.Actor, c.slot())) }

func (c couple) paste() {
	c.did(c.Armies.Register(c.ctx(), c.a.Actor, c.slot(), armies.ListInput{Text: words, Points: new(300)}))
}

func (c couple) avoid() {
	c.did(c.Attendance.Update(c.ctx(), c.Staff, c.a.ID, attendance.AttendanceUpdate{Avoid: &[]string{c.b.ID}}))
}

func (c couple) plan(plan view.Plan) {
	in := attendance.PlansInput{Rounds: []attendance.RoundPlan{{Round: c.Get().CurrentRound + 1, Plan: plan}}}
	c.did(c.Attendance.Plan(c.ctx(), c.Staff, c.a.ID, in))
}

func (c couple) drop() { c.did(c.Attendance.Drop(c.ctx(), c.Staff, c.a.ID)) }

func (c couple) reinstate() { c.did(c.Attendance.Reinstate(c.ctx(), c.Staff, c.a.ID)) }

func (c couple) challenge() {
	c.did(c.Rounds.StartGame(c.ctx(), c.a.Actor, c.ID, rounds.GameInput{Opponent: c.b.ID}))
}

func (c couple) friendly(by auth.Actor) {
	c.did(c.Reports.RecordFriendly(c.ctx(), by, c.ID, reports.FriendlyInput{
		Player: c.a.ID, Opponent: c.b.ID, Outcome: matches.Win, Score: 9, OpponentScore: 4, Painted: true, OpponentPainted: true,
	}))
}

func (c couple) reward() {
	c.did(c.Prizes.Adjust(c.ctx(), c.Staff, c.ID, prizes.AdjustmentInput{Player: c.a.ID, Points: -25, Reason: words}))
	c.did(c.Prizes.GiveAward(c.ctx(), c.Staff, c.ID, prizes.AwardInput{Player: c.b.ID, Title: "Best général 🎨"}))
	c.did(c.Prizes.TickFees(c.ctx(), c.Staff, c.ID, prizes.FeesInput{Paid: []string{c.a.ID}}))
}

func (c couple) settleTie() {
	c.did(c.Prizes.SettleTie(c.ctx(), c.Staff, c.ID, prizes.DecisionInput{Winner: c.a.ID, Reason: words}))
}

func (c couple) shareDetails() {
	c.did(c.Deadlines.Share(c.ctx(), c.a.Actor, c.ID, view.Contact{Contact: "Ask at the till"}))
	c.did(c.Notices.ChooseMail(c.ctx(), c.a.Actor, c.a.ID, notices.MailInput{Email: "player@example.com", Topics: []view.Topic{view.TopicReminder}}))
}

func (c couple) erase() { c.did(c.People.Erase(c.ctx(), c.Staff, c.a.Person)) }

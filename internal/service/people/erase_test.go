package people_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/idempotency"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

func TestErasureLeavesTheGamesAndNoTraceInAnyTable(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, leagues.SettingsInput{})
		code := shop.OpenSignUp(t, s, l, players.TermsInput{})
		in := players.SignUpInput{Name: "Zoë O'Quill", Email: "quill@example.com"}
		signUpOnce := func() (view.SignedUp, error) {
			return idempotency.Once(ctx, s.Receipts, idempotency.Request{Key: "once"}, func(ctx context.Context) (view.SignedUp, error) {
				return s.Players.SignUp(ctx, shop.Stranger, code, in)
			})
		}
		done, err := signUpOnce()
		require.NoError(t, err)
		zoe, other := shop.Player{Player: view.Player{ID: done.Player}, Actor: s.Holder(done.Token)}, l.Players[0]
		shop.SignUp(t, s, zoe.Actor, shop.OpenSignUp(t, s, s.League(0, leagues.SettingsInput{}), players.TermsInput{Approval: new(true)}), players.SignUpInput{Faction: "secret-faction"})

		game := l.Pair().Matches[0]
		require.NoError(t, shop.Failure(s.Deadlines.Share(ctx, zoe.Actor, l.ID, view.Contact{Contact: "secret-phone"})))
		require.NoError(t, shop.Failure(s.Deadlines.Tried(ctx, zoe.Actor, game.ID, deadlines.TriedInput{Note: "secret-note"})))
		require.NoError(t, shop.Failure(s.Deadlines.Tried(ctx, other.Actor, game.ID, deadlines.TriedInput{Note: "Rang twice"})))
		own, theirs := shop.HonestWin(zoe, other), shop.Win(zoe, other)
		own.Story, theirs.Story = "secret-story", "Well played!"
		own.Log = bytes.Replace(own.Log, []byte(`"events": [`), []byte(`"events": [{"type": "note", "text": "secret-log"},`), 1)
		s.Report(zoe, game, own)
		s.Report(other, game, theirs)
		require.NoError(t, shop.Failure(s.Prizes.Adjust(ctx, s.Staff, l.ID, prizes.AdjustmentInput{Player: zoe.ID, Points: 100, Reason: "secret-reason"})))
		require.NoError(t, shop.Failure(s.Accounts.RequestRecovery(ctx, view.EmailInput{Email: in.Email})))

		traces := []string{"quill", "secret-faction", "secret-phone", "secret-note", "secret-story", "secret-log", "secret-reason", auth.HashToken(done.Token)}
		stored, before := strings.ToLower(s.Dump()), l.Standings().Rows[0]
		require.Contains(t, s.Dump("deliveries"), done.Person)
		require.NoError(t, shop.Failure(s.People.Erase(ctx, zoe.Actor, done.Person)))
		left := strings.ToLower(s.Dump())
		for _, trace := range traces {
			require.Contains(t, stored, trace)
			assert.NotContains(t, left, trace)
		}
		assert.NotContains(t, s.Dump("deliveries"), done.Person)
		assert.Contains(t, left, "well played!", "others keep their words")

		after := l.Standings().Rows[0]
		assert.Equal(t, "Former player", after.Name)
		assert.Equal(t, before.Player, after.Player)
		assert.Equal(t, before.Points, after.Points)
		assert.Equal(t, matches.Final, s.Match(game.ID).Status)

		shop.Refused(t, shop.Failure(signUpOnce()), "idempotency_key_reused")
		shop.Refused(t, shop.Failure(s.People.ShowLink(ctx, s.Staff, zoe.ID)), "person_erased")
		shop.Refused(t, shop.Failure(s.Players.Update(ctx, s.Staff, zoe.ID, players.PlayerUpdate{Name: &in.Name})), "person_erased")
		shop.Invalid(t, shop.Failure(s.Players.Add(ctx, s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.PlayerInput{Person: done.Person})), "person")
	})
}

func TestErasureTakesAPlayersListsAndLeavesTheOpponentTheirs(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(1, leagues.SettingsInput{})
		zoe, other := l.Add(players.PlayerInput{Name: "Zoë O'Quill"}), l.Players[0]
		game := l.Pair().Matches[0]
		picks := s.Stock("dust-warfare", "side a\nunit scouts I2 x5\nside b\nunit sentries I2 x3\n", game)
		s.Tap(game, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}})
		for player, text := range map[*shop.Player]string{&zoe: "secret-list", &other: "Tanks lent by Zoë O'Quill"} {
			require.NoError(t, shop.Failure(s.Armies.Register(ctx, player.Actor, armies.Slot{Player: player.ID, Round: 2}, armies.ListInput{Text: text, Points: new(90)})))
		}

		tracked := s.Dump("tracked_games")
		require.Contains(t, s.Dump(), "secret-list")
		require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, zoe.Person)))
		assert.NotContains(t, s.Dump(), "secret-list")
		assert.Contains(t, s.Dump("army_lists"), "Tanks lent by Zoë O'Quill")
		assert.Equal(t, tracked, s.Dump("tracked_games"), "the opponent has yet to report it")
	})
}

func TestErasureTakesTheNameOutOfWhatIsTheirsAndMustStay(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		l := s.League(0, leagues.SettingsInput{})
		zoe, other := l.Add(players.PlayerInput{Name: "Zoë O'Quill", Faction: "Quill's Lancers"}), l.Add(players.PlayerInput{Name: "Bo"})
		game, report := l.Pair().Matches[0], shop.FalseWin(zoe, other)
		report.Log = bytes.ReplaceAll(report.Log, []byte("carbine"), []byte("oquills-carbine"))
		s.Report(zoe, game, report)
		require.NoError(t, shop.Failure(s.Players.Update(ctx, s.Staff, zoe.ID, players.PlayerUpdate{Faction: new("Zoë's Own")})))
		own := cards.CardInput{Ruleset: "dust-warfare", Unit: card.Unit{Name: "Zoë O'Quill's guard", Class: "I2"}}
		require.NoError(t, shop.Failure(s.Cards.Create(ctx, zoe.Actor, s.Store.ID, own)))
		before := s.Match(game.ID).Reports[0]

		require.NoError(t, shop.Failure(s.People.Erase(ctx, zoe.Actor, zoe.Person)))
		assert.NotRegexp(t, "(?i)quill|zoë", s.Dump())
		after := s.Match(game.ID).Reports[0]
		again, err := rules.Verify(after.Log)
		require.NoError(t, err)
		assert.Equal(t, before.Verification.Verdict, again.Verdict)
		assert.Len(t, again.Findings, len(before.Verification.Findings))
	})
}

func TestErasingAnImportedPlayerKeepsTiesInTheirOrder(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		players := []string{`{"id": "zelda"}`}
		for i := range 40 {
			players = append(players, fmt.Sprintf(`{"id": "p%d"}`, i))
		}
		made, err := s.Transfer.Import(t.Context(), s.Staff, s.Store.ID, []byte(`{"seed": 7, "players": [`+strings.Join(players, ",")+`]}`))
		require.NoError(t, err)
		order := func() (playerIDs []string) {
			table, err := s.Standings.Get(t.Context(), s.Staff, made.ID)
			require.NoError(t, err)
			for _, row := range table.Rows {
				playerIDs = append(playerIDs, row.Player)
			}
			return playerIDs
		}
		before := order()
		entered, err := s.Players.List(t.Context(), s.Staff, made.ID, view.PageRequest{})
		require.NoError(t, err)
		require.NoError(t, shop.Failure(s.People.Erase(t.Context(), s.Staff, entered.Items[0].Person)))
		assert.NotContains(t, s.Dump(), "zelda")
		assert.Equal(t, before, order())
	})
}

func TestErasedBytesLeaveTheSQLiteFileAndItsLog(t *testing.T) {
	address := testkit.SQLite(t)
	s, ctx := shop.New(t, address), t.Context()
	onDisk := func() string {
		var all []byte
		for _, suffix := range []string{"", "-wal"} {
			content, err := os.ReadFile(address + suffix)
			require.NoError(t, err)
			all = append(all, content...)
		}
		return string(all)
	}
	l := s.League(1, leagues.SettingsInput{})
	zoe, other := l.Add(players.PlayerInput{Name: "Earlier Inkwell"}), l.Players[0]
	require.NoError(t, shop.Failure(s.Players.Update(ctx, s.Staff, zoe.ID, players.PlayerUpdate{Name: new("Zelda Quartz")})))
	game := l.Pair().Matches[0]
	own, theirs := shop.Win(zoe, other), shop.Win(zoe, other)
	own.Story, theirs.Story = strings.Repeat("secret-story ", 1000), "Well played, Zelda"
	s.Report(zoe, game, own)
	s.Report(other, game, theirs)
	holds := func(traces ...string) (found []string) {
		content := onDisk()
		return slices.DeleteFunc(traces, func(trace string) bool { return !strings.Contains(content, trace) })
	}
	require.Len(t, holds("Inkwell", "Quartz", "secret-story"), 3)

	require.NoError(t, shop.Failure(s.People.Erase(ctx, zoe.Actor, zoe.Person)))
	assert.Empty(t, holds("Inkwell", "Quartz", "secret-story"))
	strike(t, s, "Zelda")
	assert.Empty(t, holds("Zelda", "zelda"))

	// A version that did not overwrite what it deleted may have left more, which the job removes.
	require.NoError(t, s.DB.Write(ctx, func(tx *database.Tx) error {
		return tx.Exec("PRAGMA secure_delete = off; CREATE TABLE old AS SELECT 'left' || '-over' AS words; DROP TABLE old").Error
	}))
	require.NotEmpty(t, holds("left-over"))
	s.Advance(time.Hour)
	assert.Empty(t, holds("left-over"))
}

func TestAnErasedPlayerIsNeverPairedAgain(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx := t.Context()
		running := s.League(4, leagues.SettingsInput{})
		require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, running.Players[0].Person)))
		shop.Refused(t, shop.Failure(s.Attendance.Reinstate(ctx, s.Staff, running.Players[0].ID)), "person_erased")

		over := s.League(4, leagues.SettingsInput{Rounds: new(1)})
		over.Play(over.Pair().Matches...)
		winner := over.Player(over.Standings().Rows[0].Player)
		require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, winner.Person)))
		require.NoError(t, shop.Failure(s.Leagues.Update(ctx, s.Staff, over.ID, leagues.SettingsInput{Cut: new(2)})))
		for _, seat := range over.Pair().Matches[0].Seats {
			assert.NotEqual(t, winner.ID, seat.Player)
		}
	})
}

func TestNoImportBringsAnErasedPersonBack(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(0, leagues.SettingsInput{})
		list := []byte("Name,Email\nBo,\nZelda Quartz,zq@example.com\n")
		sheet := spreadsheets.ImportInput{File: []byte("Round,Player 1,Player 2,Winner\n1,Zelda Quartz,Bo,Bo\n"), AddPlayers: true}
		entered, err := s.Players.Import(ctx, s.Staff, l.ID, players.ImportInput{File: list})
		require.NoError(t, err)
		require.NoError(t, shop.Failure(idempotency.Once(ctx, s.Receipts, idempotency.Request{Key: "sheet"}, func(ctx context.Context) (spreadsheets.ImportedResults, error) {
			return s.Spreadsheets.Import(ctx, s.Staff, l.ID, sheet)
		})))
		zelda := entered.Players[1]
		plain, err := s.Standings.File(ctx, shop.Stranger, l.ID)
		require.NoError(t, err)
		full, err := s.Transfer.Export(ctx, s.Staff, l.ID, transfer.ExportOptions{})
		require.NoError(t, err)
		require.NoError(t, shop.Failure(s.Players.Update(ctx, s.Staff, zelda.ID, players.PlayerUpdate{Name: new("Zelda Flint")})))
		require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, zelda.Person)))

		next, rival := s.League(0, leagues.SettingsInput{}), s.Rival()
		for name, err := range map[string]error{
			"the list again":       shop.Failure(s.Players.Import(ctx, s.Staff, l.ID, players.ImportInput{File: list})),
			"another spelling":     shop.Failure(s.Players.Import(ctx, s.Staff, next.ID, players.ImportInput{File: []byte("Name\n\"FLINT, Zelda\"\n")})),
			"only the address":     shop.Failure(s.Players.Import(ctx, s.Staff, next.ID, players.ImportInput{File: []byte("Name,Email\nZ,zq@example.com\n")})),
			"results":              shop.Failure(s.Spreadsheets.Import(ctx, s.Staff, next.ID, sheet)),
			"the plain file":       shop.Failure(s.Transfer.Import(ctx, s.Staff, s.Store.ID, plain.Content)),
			"the export":           shop.Failure(s.Transfer.Import(ctx, s.Staff, s.Store.ID, full.Content)),
			"a file of other ids":  shop.Failure(s.Transfer.Import(ctx, s.Staff, s.Store.ID, []byte(`{"players": [{"id": "z", "name": "Zelda Quartz"}]}`))),
			"the file elsewhere":   shop.Failure(s.Transfer.Import(ctx, rival.Staff, rival.Store.ID, plain.Content)),
			"the export elsewhere": shop.Failure(s.Transfer.Import(ctx, rival.Staff, rival.Store.ID, full.Content)),
		} {
			require.Error(t, err, name)
			assert.Contains(t, fmt.Sprint(shop.Refused(t, err, "invalid").Fields), "was erased", name)
		}
		repeated, err := s.Spreadsheets.Import(ctx, s.Staff, l.ID, sheet)
		require.NoError(t, err, "the league's own sheet still imports")
		assert.Zero(t, repeated.Added)
		assert.NotRegexp(t, "(?i)zelda|quartz|flint|zq@", s.Dump())

		require.NoError(t, shop.Failure(s.Players.Import(ctx, s.Staff, next.ID, players.ImportInput{File: []byte("Name,Email\nZelda Flint,another@example.com\n")})), "a namesake")
		next.Add(players.PlayerInput{Name: "Zelda Quartz"})
		require.NoError(t, shop.Failure(s.Spreadsheets.Import(ctx, s.Staff, next.ID, sheet)), "someone who was added by hand")
	})
}

func TestErasureTakesTheAccountOfStaffWhoHaveLeftAndOfNoOthers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(0, leagues.SettingsInput{})
		for email, left := range map[string]bool{"gone@example.com": true, "stays@example.com": false} {
			colleague, _ := shop.Recruit(t, s, email, "")
			self, err := s.Players.Add(ctx, colleague, l.ID, players.PlayerInput{Self: true})
			require.NoError(t, err)
			if left {
				require.NoError(t, shop.Failure(s.Accounts.RemoveStaff(ctx, s.Staff, s.Store.ID, colleague.Account)))
			}
			require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, self.Person)))
			assert.Equal(t, !left, strings.Contains(s.Dump(), email), email)
		}
	})
}

//go:build unix

package perf

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

// importInto measures a file of each size going into an empty database of each kind.
// prepare returns the import, so that making the file is not timed.
func importInto(b *testing.B, sizes []int, prepare func(b *testing.B, s *shop.Shop, size int) func() error) {
	b.Helper()
	for _, kind := range []struct {
		name    string
		address func(testing.TB) string
	}{{"sqlite", testkit.SQLite}, {"postgres", testkit.Postgres}} {
		for _, size := range sizes {
			b.Run(fmt.Sprint(kind.name, "/", size), func(b *testing.B) {
				var cpu, elapsed samples
				for b.Loop() {
					work := prepare(b, shop.New(b, kind.address(b)), size)
					cpu.measure(b, func() error {
						defer func(start time.Time) { elapsed.add(time.Since(start)) }(time.Now())
						return work()
					})
				}
				report(b, cpu)
				b.ReportMetric(elapsed.median(), "elapsed-ms")
			})
		}
	}
}

func BenchmarkImportCatalogueMB(b *testing.B) {
	sample, err := os.ReadFile("../../files/cardfile/testdata/tin.cat")
	require.NoError(b, err)
	system, err := os.ReadFile("../../files/cardfile/testdata/toybox.gst")
	require.NoError(b, err)
	head, rest, _ := strings.Cut(string(sample), "<selectionEntries>")
	end := strings.LastIndex(rest, "</selectionEntries>")
	importInto(b, []int{1, 4}, func(b *testing.B, s *shop.Shop, megabytes int) func() error {
		b.Helper()
		catalogue := head + "<selectionEntries>" + strings.Repeat(rest[:end], megabytes<<20/end) + rest[end:]
		in := cards.ImportInput{Ruleset: "dust-1947", File: []byte(catalogue), GameSystem: system}
		return func() error {
			_, err := s.Cards.Import(b.Context(), s.Staff, s.Store.ID, in)
			return err
		}
	})
}

func BenchmarkImportPlayersCSV(b *testing.B) { importPlayers(b, sheet.WriteCSV) }

func BenchmarkImportPlayersXLSX(b *testing.B) {
	importPlayers(b, func(rows [][]sheet.Value) ([]byte, error) { return sheet.WriteXLSX("Players", rows) })
}

func importPlayers(b *testing.B, write func([][]sheet.Value) ([]byte, error)) {
	b.Helper()
	importInto(b, []int{1_000, 10_000}, func(b *testing.B, s *shop.Shop, size int) func() error {
		b.Helper()
		rows := [][]sheet.Value{sheet.Texts("Name", "Email")}
		for i := range size {
			rows = append(rows, sheet.Texts(fmt.Sprint("Player ", i), fmt.Sprintf("player%d@example.com", i)))
		}
		file, err := write(rows)
		require.NoError(b, err)
		l := s.League(0, leagues.SettingsInput{})
		return func() error {
			_, err := s.Players.Import(b.Context(), s.Staff, l.ID, players.ImportInput{File: file})
			return err
		}
	})
}

// BenchmarkImportPlayersPreviewed is a form's answers, previewed and then committed as a page does it.
func BenchmarkImportPlayersPreviewed(b *testing.B) {
	importInto(b, []int{1_000, 10_000}, func(b *testing.B, s *shop.Shop, size int) func() error {
		b.Helper()
		in := players.ImportInput{File: []byte("Timestamp,Username,Tell us your name,Pick a faction,Paid\n"), Suggest: true}
		for i := range size {
			in.File = fmt.Appendf(in.File, "3/2/2031 9:00:00,player%[1]d@example.com,Player %[1]d,Moles,yes\n", i)
		}
		l := s.League(0, leagues.SettingsInput{})
		return previewed(b, func(ctx context.Context) (players.ImportedPlayers, error) {
			return s.Players.Import(ctx, s.Staff, l.ID, in)
		})
	})
}

// BenchmarkImportCardsPreviewed is the same for a spreadsheet of units with two weapons each.
func BenchmarkImportCardsPreviewed(b *testing.B) {
	importInto(b, []int{1_000}, func(b *testing.B, s *shop.Shop, size int) func() error {
		b.Helper()
		in := cards.ImportInput{Ruleset: "dust-1947", File: []byte("Unit,Class,Models,Weapon,Range,I1\n")}
		for i := range size {
			in.File = fmt.Appendf(in.File, "Squad %d,I2,5,Popgun,16,2/1\n,,,Spoon,C,1/1\n", i)
		}
		return previewed(b, func(ctx context.Context) (cards.ImportedCards, error) {
			return s.Cards.Import(ctx, s.Staff, s.Store.ID, in)
		})
	})
}

func previewed[T any](b *testing.B, run func(context.Context) (T, error)) func() error {
	b.Helper()
	return func() error {
		change, _, err := previews.Of(b.Context(), nil, run)
		if err == nil {
			_, err = previews.Commit(b.Context(), nil, change.Fingerprint, run)
		}
		return err
	}
}

// resultsFile has a full Swiss round for every so many games.
func resultsFile(games, rounds int) spreadsheets.ImportInput {
	in := spreadsheets.ImportInput{File: []byte("Week,Player 1,Player 2,Result\n"), AddPlayers: true}
	for i, tables := 0, games/rounds; i < games; i++ {
		in.File = fmt.Appendf(in.File, "%d,Home %d,Away %d,12-7\n", 1+i/tables, i%tables, (i+i/tables)%tables)
	}
	return in
}

func BenchmarkImportResults(b *testing.B) {
	importInto(b, []int{500, 5_000}, func(b *testing.B, s *shop.Shop, games int) func() error {
		b.Helper()
		in, l := resultsFile(games, 5), s.League(0, leagues.SettingsInput{})
		return func() error { return shop.Failure(s.Spreadsheets.Import(b.Context(), s.Staff, l.ID, in)) }
	})
}

// BenchmarkImportResultsPreviewed has headings that say nothing, and is previewed and then committed as a page does it.
func BenchmarkImportResultsPreviewed(b *testing.B) {
	importInto(b, []int{500, 5_000}, func(b *testing.B, s *shop.Shop, games int) func() error {
		b.Helper()
		in, l := resultsFile(games, 5), s.League(0, leagues.SettingsInput{})
		in.File, in.Suggest = bytes.Replace(in.File, []byte("Week,Player 1,Player 2,Result"), []byte("Ronde,Coach A,Coach B,Uitslag"), 1), true
		return previewed(b, func(ctx context.Context) (spreadsheets.ImportedResults, error) {
			return s.Spreadsheets.Import(ctx, s.Staff, l.ID, in)
		})
	})
}

// BenchmarkImportHoldsTheWriter gives the longest that any other write waits on SQLite while the largest file of results is previewed and committed.
func BenchmarkImportHoldsTheWriter(b *testing.B) {
	for _, rounds := range []int{12, 3} {
		b.Run(fmt.Sprint(rounds, "-rounds"), func(b *testing.B) { holdWriter(b, 24_576, rounds) })
	}
}

func holdWriter(b *testing.B, games, rounds int) {
	b.Helper()
	var waits samples
	for b.Loop() {
		s := shop.New(b, testkit.SQLite(b))
		in, l, done := resultsFile(games, rounds), s.League(0, leagues.SettingsInput{Rounds: new(rounds)}), make(chan error, 1)
		run := previewed(b, func(ctx context.Context) (spreadsheets.ImportedResults, error) {
			return s.Spreadsheets.Import(ctx, s.Staff, l.ID, in)
		})
		go func() { done <- run() }()
		var longest time.Duration
		for ; len(done) == 0; time.Sleep(time.Millisecond) {
			start := time.Now()
			require.NoError(b, s.DB.Write(b.Context(), func(*database.Tx) error { return nil }))
			longest = max(longest, time.Since(start))
		}
		require.NoError(b, <-done)
		waits.add(longest)
	}
	b.ReportMetric(waits.median(), "longest-wait-ms")
}

//go:build unix

package perf

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/spreadsheets"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

// publicPages are what a stranger can ask of a public league, below its address.
var publicPages = strings.Fields(`/ /rounds /teams /ranks /cross-table /factions /battle-reports /floor /lists /prizes /digest /screen
	/print/tables /print/names /print/slips /print/standings /file /spreadsheets/standings.csv /spreadsheets/standings.xlsx`)

// BenchmarkPublicPagesOf4096 has a stranger ask for each page of a league with five rounds played
// and the sixth paired: first after a change, and then again.
func BenchmarkPublicPagesOf4096(b *testing.B) {
	const tables, played = 2048, 5
	s := shop.New(b, testkit.SQLite(b))
	l, server := s.League(0, leagues.SettingsInput{Rounds: new(played + 2)}), wire.New(b, s.App)
	in := spreadsheets.ImportInput{File: []byte("Week,Player 1,Player 2,Result\n"), AddPlayers: true}
	for i := range tables * played {
		in.File = fmt.Appendf(in.File, "%d,Home %d,Away %d,%d-%d\n", 1+i/tables, i%tables, (i+i/tables)%tables, i%17, i%13)
	}
	_, err := s.Spreadsheets.Import(b.Context(), s.Staff, l.ID, in)
	require.NoError(b, err)
	l.Pair()
	changes := 0
	for _, page := range publicPages {
		request := wire.Request{Method: http.MethodGet, Path: strings.TrimSuffix("/leagues/"+l.ID+page, "/"), Header: http.Header{"Accept-Encoding": {"gzip"}}}
		b.Run(page, func(b *testing.B) {
			var first, again samples
			for b.Loop() {
				changes++
				_, err := s.Leagues.Update(b.Context(), s.Staff, l.ID, leagues.SettingsInput{Name: new(fmt.Sprint("League ", changes))})
				require.NoError(b, err)
				for _, cpu := range []*samples{&first, &again} {
					cpu.measure(b, func() error {
						reply := server.Send(b, request)
						require.Equal(b, http.StatusOK, reply.Status)
						b.ReportMetric(float64(len(reply.Body))/1000, "KB")
						return nil
					})
				}
			}
			report(b, again)
			b.ReportMetric(first.median(), "first-cpu-ms")
		})
	}
}

package web_test

import (
	"fmt"
	"net/http"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

func TestALargeLeaguesPagesAreShortAndLeaveNobodyOut(t *testing.T) {
	const size = 261
	s := shop.New(t, testkit.SQLite(t))
	l, server := s.League(0, leagues.SettingsInput{}), wire.New(t, s.App)
	file := []byte("Name\n")
	for i := range size {
		file = fmt.Appendf(file, "Entrant %d\n", i)
	}
	_, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: file})
	require.NoError(t, err)
	l.Pair()

	entrant := regexp.MustCompile(`Entrant \d+`)
	for page, want := range map[string]struct{ pages, named int }{"/rounds": {2, size}, "/floor": {2, size}, "/print/slips": {3, size - 1}} {
		everyone := map[string]bool{}
		for number := 1; number <= want.pages; number++ {
			assert.Less(t, len(everyone), want.named, "%s ends before page %d", page, number)
			reply := server.Send(t, wire.Request{Method: http.MethodGet, Path: fmt.Sprintf("/leagues/%s%s?page=%d", l.ID, page, number)})
			assert.Contains(t, reply.Body, fmt.Sprintf("?page=%d", want.pages), page)
			for _, name := range entrant.FindAllString(reply.Body, -1) {
				everyone[name] = true
			}
		}
		assert.Len(t, everyone, want.named, page)
	}
}

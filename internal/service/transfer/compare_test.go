package transfer_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func export(t require.TestingT, s *shop.Shop, leagueID string) []byte {
	file, err := s.Transfer.Export(context.Background(), s.Staff, leagueID, transfer.ExportOptions{})
	require.NoError(t, err)
	return file.Content
}

func importInto(t require.TestingT, s *shop.Shop, content []byte) view.ImportedLeague {
	imported, err := s.Transfer.Import(context.Background(), s.Staff, s.Store.ID, content)
	require.NoError(t, err)
	return imported
}

// tree is decoded JSON, which a test can search and edit.
type tree = map[string]any

func decode(t require.TestingT, content []byte) (top tree) {
	require.NoError(t, json.Unmarshal(content, &top))
	return top
}

func encode[T any](t require.TestingT, value T) string {
	content, err := json.Marshal(value)
	require.NoError(t, err)
	return string(content)
}

// moved is a league and its imported copy.
type moved struct {
	from, to     *shop.Shop
	fromID, toID string
	renamed      map[string]string
}

// move exports a league and imports it at the same instant. It requires the
// copy to export as the same file, but for its ids and the record of the import.
func move(t require.TestingT, from, to *shop.Shop, leagueID string) moved {
	to.Clock.Advance(from.Now().Sub(to.Now()))
	content := export(t, from, leagueID)
	m := moved{from, to, leagueID, importInto(t, to, content).ID, map[string]string{from.Store.ID: to.Store.ID}}

	copied := decode(t, export(t, to, m.toID))
	history, _ := copied["history"].([]any)
	require.Contains(t, encode(t, history[len(history)-1]), "league.imported")
	copied["history"] = history[:len(history)-1]
	original := decode(t, content)
	m.pairIDs(original, copied)
	require.Equal(t, takeLots(original), takeLots(copied))
	require.JSONEq(t, m.translate(encode(t, original)), encode(t, copied))
	return m
}

// takeLots removes the one place where a copy keeps the old ids, and returns what each player draws by.
func takeLots(file tree) (lots []any) {
	players, _ := file["players"].([]any)
	for _, player := range players {
		player, _ := player.(tree)
		lots = append(lots, cmp.Or(player["lot"], player["id"]))
		delete(player, "lot")
		lots = append(lots, takeLots(tree{"players": player["members"]})...)
	}
	return lots
}

// pairIDs notes which id of the copy stands where each of the original's does.
func (m moved) pairIDs(original, copied any) {
	switch original := original.(type) {
	case []any:
		copied, _ := copied.([]any)
		for i := range min(len(original), len(copied)) {
			m.pairIDs(original[i], copied[i])
		}
	case tree:
		copied, _ := copied.(tree)
		for key, value := range original {
			if id, ok := value.(string); ok && (key == "id" || key == "subject") && m.renamed[id] == "" {
				m.renamed[id], _ = copied[key].(string)
			}
			m.pairIDs(value, copied[key])
		}
	}
}

func (m moved) translate(text string) string {
	return ids.Replace(text, func(id string) string { return m.renamed[id] })
}

// requireSameViews requires that staff are shown the same league, table and games.
func (m moved) requireSameViews(t require.TestingT) {
	require.JSONEq(t, m.translate(views(t, m.from, m.fromID)), views(t, m.to, m.toID))
}

func views(t require.TestingT, s *shop.Shop, leagueID string) string {
	ctx := context.Background()
	shown, err := s.Leagues.Get(ctx, s.Staff, leagueID)
	require.NoError(t, err)
	standings, err := s.Standings.Get(ctx, s.Staff, leagueID)
	require.NoError(t, err)
	shown.StoreName, standings.Revision = "", ""
	games, err := s.Reports.List(ctx, s.Staff, leagueID, nil, view.PageRequest{})
	require.NoError(t, err)
	// A file has boards inside their squads' matches, so it does not keep the order in which they were made.
	boardKey := func(m view.Match) string {
		if m.PartOf == "" {
			return ""
		}
		return fmt.Sprint(m.Round, m.Table, m.Void)
	}
	slices.SortStableFunc(games.Items, func(a, b view.Match) int { return cmp.Compare(boardKey(a), boardKey(b)) })
	details := make([]view.MatchDetail, len(games.Items))
	for i, game := range games.Items {
		details[i], err = s.Reports.Match(ctx, s.Staff, game.ID)
		require.NoError(t, err)
	}
	return "[" + encode(t, shown) + "," + encode(t, standings) + "," + encode(t, details) + "]"
}

// requireRanksAlike requires that a file, read as `muster standings` reads it, ranks as a server's league does.
func requireRanksAlike(t require.TestingT, content []byte, s *shop.Shop, leagueID string) {
	file, err := league.ParseFile(content)
	require.NoError(t, err)
	rows, err := file.Standings()
	require.NoError(t, err)
	standings, err := s.Standings.Get(players.WithStoredNames(context.Background()), s.Staff, leagueID)
	require.NoError(t, err)
	require.Len(t, standings.Rows, len(rows))
	for i, row := range rows {
		named := file.Players[slices.IndexFunc(file.Players, func(p league.Player) bool { return p.ID == row.Player })]
		require.Equal(t, cmp.Or(named.Name, named.ID), standings.Rows[i].Name)
		row.Player = standings.Rows[i].Player
		require.JSONEq(t, encode(t, row), encode(t, standings.Rows[i].Row))
	}
}

// eachRoute runs test from a new SQLite server to a new server of each kind.
func eachRoute(t *testing.T, test func(t *testing.T, from, to *shop.Shop)) {
	t.Helper()
	shop.Each(t, func(t *testing.T, to *shop.Shop) { test(t, shop.New(t, testkit.SQLite(t)), to) })
}

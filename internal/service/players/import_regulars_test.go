package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestLastSeasonsListEntersTheSamePeople(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const list = "Name,Email\nAnn Example,ann@example.com\nBo Sample,\n"
		winter, spring := s.League(0, leagues.SettingsInput{}), s.League(0, leagues.SettingsInput{})
		first, err := s.Players.Import(t.Context(), s.Staff, winter.ID, players.ImportInput{File: []byte(list)})
		require.NoError(t, err)
		link, err := s.People.ShowLink(t.Context(), s.Staff, first.Players[0].ID)
		require.NoError(t, err)
		second, err := s.Players.Import(t.Context(), s.Staff, spring.ID, players.ImportInput{File: []byte(list)})
		require.NoError(t, err)
		again, err := s.People.ShowLink(t.Context(), s.Staff, second.Players[0].ID)
		require.NoError(t, err)
		assert.Equal(t, s.Holder(link.Token).People, s.Holder(again.Token).People)
	})
}

func TestNoTabsPlayersAreLeftOutInSilence(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	importWith := func(second string) error {
		book := excelize.NewFile()
		_, err := book.NewSheet("Late")
		require.NoError(t, err)
		require.NoError(t, book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Ann", "Bo"}))
		require.NoError(t, book.SetSheetCol("Late", "A1", &[]string{"Player", second}))
		file, err := book.WriteToBuffer()
		require.NoError(t, err)
		_, err = s.Players.Import(t.Context(), s.Staff, s.League(0, leagues.SettingsInput{}).ID, players.ImportInput{File: file.Bytes()})
		return err
	}
	assert.NoError(t, importWith("BO"))
	assert.ErrorContains(t, importWith("Cy"), `the tab "Late" lists "Cy"`)
}

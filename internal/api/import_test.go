package api_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

func TestADoubtfulListIsRefusedWithTheParametersThatSettleIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		api, l := wire.New(t, s.App), s.League(0, leagues.SettingsInput{})
		send := func(query string) wire.Reply {
			return api.Send(t, wire.Request{
				Method: http.MethodPost, Path: wire.Root + "/leagues/" + l.ID + "/players/import" + query, Token: s.StaffToken,
				Body: "Handle,Side,Fee\n\xa3ucja,Moles,10\nJo,Moles,10\nKit,Newts,10\nLu,Newts,10\n",
			})
		}
		bare := send("")
		assert.Equal(t, http.StatusUnprocessableEntity, bare.Status)
		assert.Regexp(t, `"field":"encoding".*encoding=windows-1250.*"field":"columns".*columns=A:name`, bare.Body)
		assert.Zero(t, l.Get().Players)

		imported := wire.Want[players.ImportedPlayers](t, http.StatusCreated, send("?encoding=windows-1250&columns=A:name,B:faction&skip=3&skip=5"))
		assert.Equal(t, []string{"Łucja", "Newts"}, []string{imported.Players[0].Name, imported.Players[1].Faction})
		assert.Len(t, imported.Reading.Sheets[0].LeftOut, 2)
	})
}

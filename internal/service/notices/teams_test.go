package notices_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestEachPartnerIsToldOfTheirTeamsGame(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.TeamLeague(4, league.Doubles, 2, leagues.SettingsInput{})
		w.subscribe(l.Players...)
		w.mails()
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		mails := w.mails()
		assert.Len(t, mails, 8)
		assert.Contains(t, mails[address(ours[1])].Body, "Table 1: "+match.Seats[0].Name+" v "+match.Seats[1].Name)

		w.Report(ours[0], match, shop.Win(l.Team(match.Seats[0]), l.Team(match.Seats[1])))
		mails = w.mails()
		assert.Len(t, mails, 2)
		for _, opponent := range theirs {
			assert.Contains(t, mails[address(opponent)].Subject, "a result to confirm")
		}
	})
}

func TestASquadsMembersAreToldOfTheMatchAndThenOfTheirBoard(t *testing.T) {
	eachWired(t, func(t *testing.T, w wired) {
		l := w.TeamLeague(2, league.Squads, 3, leagues.SettingsInput{})
		w.subscribe(l.Players...)
		w.mails()
		match := l.Pair().Matches[0]
		last := l.Members(match.Seats[1].Player)[2]
		assert.Contains(t, w.mails()[address(last)].Body, "Tables 1–3: ")
		board := w.MatchUp(match)[2]
		assert.Contains(t, w.mails()[address(last)].Body, "Table 3: "+board.Seats[0].Name+" v "+last.Name)
	})
}

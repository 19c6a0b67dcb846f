package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/inbox"
	"github.com/muster/muster/internal/testkit/process"
)

func TestANoticeCutOffByAKillComesAgainUnderTheSameID(t *testing.T) {
	t.Parallel()
	testkit.EachDatabase(t, func(t *testing.T, address string) {
		t.Parallel()
		box, receiver := inbox.NewMailbox(t), inbox.NewReceiver(t)
		server := process.Serve(t, address, "--tick", "100ms", "--base-url", "http://league.example.com", "--webhook-allow", "127.0.0.1",
			"--smtp", box.Address, "--smtp-security", "none", "--mail-from", "league@example.com")
		l := openShop(t, server).newSeason(2, "1w")
		reader := l.ledger.Players[0]
		client.Want[client.Object](t, http.StatusOK,
			l.staff.As(l.tokens[reader]).Send(http.MethodPut, "/players/"+reader+"/mail", client.Object{"email": "ada@example.com", "topics": pairingsOnly}))
		hook := client.Want[struct{ Secret string }](t, http.StatusCreated,
			l.staff.Post(l.path+"/webhooks", client.Object{"kind": "signed", "url": receiver.URL, "topics": pairingsOnly}))

		// Both receivers take the notice, and the server dies before it hears so.
		taken := make(chan struct{}, 2)
		stall := func() {
			taken <- struct{}{}
			<-t.Context().Done()
		}
		box.Stall(stall)
		receiver.Answer(inbox.Answer{Status: http.StatusOK, Before: stall})
		l.startAt(time.Now().Add(time.Second))
		require.Eventually(t, func() bool { return len(taken) == 2 }, time.Minute, 10*time.Millisecond)
		server.Kill()
		server.Start()

		for deadline := time.Now().Add(time.Minute); l.undelivered() > 0; time.Sleep(100 * time.Millisecond) {
			require.True(t, time.Now().Before(deadline), "the notices were never sent again")
		}
		mails, calls := box.Take(), receiver.Take()
		require.Len(t, mails, 2)
		assert.NotEmpty(t, mails[0].ID)
		assert.Equal(t, mails[0].ID, mails[1].ID)
		require.Len(t, calls, 2)
		assert.Equal(t, calls[0].ID, calls[1].ID)
		assert.JSONEq(t, string(calls[0].Body), string(calls[1].Body))
		assert.NoError(t, calls[1].Verify(hook.Secret))
	})
}

var pairingsOnly = []string{"round.paired"}

func (s season) undelivered() int {
	s.t.Helper()
	return len(client.Want[struct{ Items []client.Object }](s.t, http.StatusOK, s.staff.Get(s.path+"/deliveries")).Items)
}

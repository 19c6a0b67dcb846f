package notify_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/testkit/inbox"
)

var toAda = notify.Letter{Address: "ada@example.com"}

func mailer(t *testing.T, server notify.SMTP) *notify.Mailer {
	t.Helper()
	m, err := notify.NewMailer(server)
	require.NoError(t, err)
	return m
}

func TestMailsShareOneEncryptedConnectionAndOneSignIn(t *testing.T) {
	for _, security := range []notify.Security{notify.StartTLS, notify.ImplicitTLS} {
		box := inbox.NewMailboxWith(t, security)
		m := mailer(t, box.SMTP())
		var senders errgroup.Group
		for range 8 {
			senders.Go(func() error {
				assert.Zero(t, m.Send(t.Context(), toAda, now))
				return nil
			})
		}
		require.NoError(t, senders.Wait())
		mails := box.Take()
		require.Len(t, mails, 8)
		for _, mail := range mails {
			assert.True(t, mail.Encrypted && mail.SignedIn)
		}
		assert.Equal(t, []string{"PLAIN"}, box.SignIns(), "though CRAM-MD5 is offered first")
	}
}

func TestAConnectionThatTheServerHasClosedIsMadeAgain(t *testing.T) {
	box := inbox.NewMailbox(t)
	m := mailer(t, box.SMTP())
	require.Zero(t, m.Send(t.Context(), toAda, now))
	box.HangUp()
	require.Zero(t, m.Send(t.Context(), toAda, now))
	assert.Len(t, box.Take(), 2)
}

func TestASlowAcknowledgementIsWaitedFor(t *testing.T) {
	t.Parallel()
	box := inbox.NewMailbox(t)
	box.Stall(func() { time.Sleep(17 * time.Second) })
	assert.Zero(t, mailer(t, box.SMTP()).Send(t.Context(), toAda, now))
	assert.Len(t, box.Take(), 1)
}

func TestAStoppingServerDoesNotSitOutTheWait(t *testing.T) {
	box := inbox.NewMailbox(t)
	ctx, stop := context.WithCancel(t.Context())
	box.Stall(func() {
		stop()
		<-t.Context().Done()
	})
	assert.True(t, mailer(t, box.SMTP()).Send(ctx, toAda, now).Failed())
}

func TestATokenSignsInWhereNoPasswordDoes(t *testing.T) {
	box := inbox.NewMailbox(t)
	box.Offer("XOAUTH2")
	assert.Contains(t, mailer(t, box.SMTP()).Send(t.Context(), toAda, now).Failure, "It offers XOAUTH2")

	server := box.SMTP()
	server.Password, server.OAuth = "", box.OAuth()
	m := mailer(t, server)
	for range 2 {
		require.Zero(t, m.Send(t.Context(), toAda, now))
		assert.True(t, box.Take()[0].SignedIn)
		box.HangUp()
	}
	assert.Equal(t, 1, box.TokensIssued())

	box.RevokeTokens()
	assert.Contains(t, m.Send(t.Context(), toAda, now).Failure, "535")
	assert.Zero(t, m.Send(t.Context(), toAda, now), "a refused token is not tried again")

	server.OAuth.Secret = "expired"
	refused := mailer(t, server).Send(t.Context(), toAda, now)
	assert.Contains(t, refused.Failure, "invalid_client: The secret is not known.")
	assert.True(t, refused.Closed)
}

func TestMailIsNotSentUnencryptedOrWithoutItsSignIn(t *testing.T) {
	box, plain := inbox.NewMailbox(t), inbox.NewMailboxWith(t, notify.NoTLS)
	for says, spoil := range map[string]func(*notify.SMTP){
		"does not offer STARTTLS":         func(s *notify.SMTP) { s.Address = plain.Address },
		"certificate is not trusted":      func(s *notify.SMTP) { s.Roots = nil },
		"535 5.7.8 Authentication failed": func(s *notify.SMTP) { s.Password = "wrong" },
	} {
		server := box.SMTP()
		spoil(&server)
		outcome := mailer(t, server).Send(t.Context(), toAda, now)
		assert.Contains(t, outcome.Failure, says)
		assert.True(t, outcome.Closed, says)
		assert.False(t, outcome.Final, "the operator can mend it")
	}
	assert.Empty(t, append(box.Take(), plain.Take()...))
	assert.Empty(t, plain.SignIns())
}

func TestARefusalIsOfOneMailOrOfAll(t *testing.T) {
	box := inbox.NewMailbox(t)
	m := mailer(t, box.SMTP())
	for code, want := range map[int]notify.Outcome{451: {}, 550: {Final: true}, 421: {Closed: true}, 432: {Closed: true}, 530: {Closed: true}} {
		box.Refuse(code)
		outcome := m.Send(t.Context(), toAda, now)
		assert.Equal(t, want, notify.Outcome{Final: outcome.Final, Closed: outcome.Closed}, code)
		assert.Contains(t, outcome.Failure, "No mail for (address)")
		assert.NotContains(t, outcome.Detail, "ada@")
	}
	foreign := m.Send(t.Context(), notify.Letter{Address: "zoë@example.com"}, now)
	assert.Contains(t, foreign.Failure, "ASCII")
	assert.False(t, foreign.Closed)
}

func TestARefusalOfTheSenderLosesNoMailHoweverLateItComes(t *testing.T) {
	box := inbox.NewMailbox(t)
	m := mailer(t, box.SMTP())
	for status, ofTheSender := range map[[3]int]bool{
		{5, 1, 8}: true, {5, 7, 60}: true, {5, 2, 252}: true, {5, 4, 5}: true,
		{5, 1, 1}: false, {5, 2, 2}: false, {5, 7, 606}: false,
	} {
		box.RefuseWith(550, status, "No mail for")
		outcome := m.Send(t.Context(), toAda, now)
		assert.Equal(t, ofTheSender, outcome.Closed, status)
		assert.Equal(t, !ofTheSender, outcome.Final, status)
	}
	for words, ofTheSender := range map[string]bool{"Relay access denied": true, "Relaying denied": true, "relay not permitted": true, "Recipient blocked": false} {
		box.RefuseWith(554, [3]int{5, 7, 1}, words)
		assert.Equal(t, ofTheSender, m.Send(t.Context(), toAda, now).Closed, words)
	}
}

func TestNamesStayTextInMailHeaders(t *testing.T) {
	box := inbox.NewMailbox(t)
	for _, name := range []string{"Ada\r\nBcc: spy@example.com", `A" <spy@example.com>, "B`, `Zoë "\ 🎲, <spy@example.com>`, "=?utf-8?q?=0ABcc:?="} {
		letter := notify.Letter{Message: notify.Message{ID: "id", Subject: name, Lines: []string{".", name}}, Name: name, Address: "ada@example.com"}
		require.Zero(t, box.Senders(t).Mail.Send(t.Context(), letter, now), name)
		mail, shown := box.Take()[0], strings.NewReplacer("\r\n", " ", "=?", "= ?").Replace(name)
		assert.Equal(t, "ada@example.com", mail.To)
		assert.Equal(t, shown, mail.Subject)
		assert.Empty(t, mail.Header.Get("Bcc"))
		to, err := mail.Header.AddressList("To")
		require.NoError(t, err, name)
		require.Len(t, to, 1, name)
		assert.Equal(t, "ada@example.com", to[0].Address)
		assert.Equal(t, shown, to[0].Name)
	}
}

func TestBadMailSettingsAreNamed(t *testing.T) {
	_, err := notify.NewMailer(notify.SMTP{Address: "smtp.example.com", From: "a@example.com"})
	require.ErrorContains(t, err, "host and port")
	_, err = notify.NewMailer(notify.SMTP{Address: "smtp.example.com:587"})
	require.ErrorContains(t, err, "address to come from")
	server := notify.SMTP{Address: "smtp.example.com:587", From: "a@example.com", Security: notify.StartTLS, OAuth: notify.OAuth{Client: "id"}}
	_, err = notify.NewMailer(server)
	require.ErrorContains(t, err, "needs a token URL")
	server.Username, server.OAuth = "a@example.com", notify.OAuth{URL: "http://login.example.com", Client: "id", Secret: "secret"}
	_, err = notify.NewMailer(server)
	require.ErrorContains(t, err, "https")
}

package notify_test

import (
	"net/http"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/testkit/inbox"
)

var now = time.Date(2030, time.January, 7, 12, 0, 0, 0, time.UTC)

func TestTheDialerJudgesWhatANameResolvesTo(t *testing.T) {
	receiver := inbox.NewReceiver(t)
	byName := strings.Replace(receiver.URL, "127.0.0.1", "localhost", 1)

	refused := notify.NewPoster(nil).Discord(t.Context(), byName, "Hello", now)
	assert.Contains(t, refused.Failure, "private or local")
	assert.True(t, refused.Final)
	assert.Empty(t, receiver.Take())

	assert.Zero(t, notify.NewPoster(inbox.Loopback).Discord(t.Context(), byName, "Hello", now))
	assert.Len(t, receiver.Take(), 1)
}

func TestARedirectIsNotFollowed(t *testing.T) {
	first, second := inbox.NewReceiver(t), inbox.NewReceiver(t)
	first.Answer(inbox.Answer{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {second.URL}}})
	outcome := notify.NewPoster(inbox.Loopback).Signed(t.Context(), first.URL, notify.NewSecret(), "id", []byte("{}"), now)
	assert.Contains(t, outcome.Failure, "redirects")
	assert.Empty(t, second.Take())
}

func TestASignatureSatisfiesTheSpecificationsLibrary(t *testing.T) {
	receiver, secret := inbox.NewReceiver(t), notify.NewSecret()
	require.Zero(t, notify.NewPoster(inbox.Loopback).Signed(t.Context(), receiver.URL, secret, "id", []byte(`{"type":"é"}`), now))
	call := receiver.Take()[0]
	require.NoError(t, call.Verify(secret))
	require.Error(t, call.Verify(notify.NewSecret()))
	assert.Equal(t, "1894017600", call.Header.Get("Webhook-Timestamp"))
}

func TestNamesStayTextInDiscord(t *testing.T) {
	parts := notify.DiscordParts(notify.Message{
		Subject: "**Cup**", Lines: []string{"- @everyone <@&1> [x](https://example.com)\n# ||a_b||"}, URL: "https://league.example.com/x",
	})
	assert.Equal(t, []string{
		`**\*\*Cup\*\***` + "\n\\- @\u200beveryone \\<@\u200b&1\\> \\[x\\](https:\u200b//example.com) " + `\# \|\|a\_b\|\|` + "\nhttps://league.example.com/x",
	}, parts)

	receiver := inbox.NewReceiver(t)
	require.Zero(t, notify.NewPoster(inbox.Loopback).Discord(t.Context(), receiver.URL+"?thread_id=7", "Hello", now))
	call := receiver.Take()[0]
	assert.JSONEq(t, `{"content": "Hello", "flags": 4, "allowed_mentions": {"parse": []}}`, string(call.Body))
	assert.Equal(t, "thread_id=7&wait=true", call.Query)
}

func TestALongMessageIsSplitWithinDiscordsLimit(t *testing.T) {
	message := notify.Message{Subject: strings.Repeat("*", 3000), Lines: []string{strings.Repeat("🎲", 3000), strings.Repeat("@", 3000)}}
	for range 100 {
		message.Lines = append(message.Lines, "Table "+strings.Repeat("🎲", 40))
	}
	parts := notify.DiscordParts(message)
	for _, part := range parts {
		assert.LessOrEqual(t, len(utf16.Encode([]rune(part))), 2000)
	}
	assert.Equal(t, 100, strings.Count(strings.Join(parts, ""), "Table"))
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

func TestMailIsNotSentUnencryptedOrWithoutItsSignIn(t *testing.T) {
	box := inbox.NewMailbox(t)
	for name, spoil := range map[string]func(*notify.SMTP){
		"STARTTLS":              func(s *notify.SMTP) { s.Security = notify.StartTLS },
		"Authentication failed": func(s *notify.SMTP) { s.Password = "wrong" },
	} {
		server := box.SMTP()
		spoil(&server)
		mailer, err := notify.NewMailer(server)
		require.NoError(t, err)
		outcome := mailer.Send(t.Context(), notify.Letter{Address: "ada@example.com"}, now)
		assert.Contains(t, outcome.Detail, name)
		assert.False(t, outcome.Final, "the operator can mend it")
		assert.Empty(t, box.Take())
	}
}

func TestBadMailSettingsAreNamed(t *testing.T) {
	_, err := notify.NewMailer(notify.SMTP{Address: "smtp.example.com", From: "a@example.com"})
	require.ErrorContains(t, err, "host and port")
	_, err = notify.NewMailer(notify.SMTP{Address: "smtp.example.com:587"})
	require.ErrorContains(t, err, "address to come from")
}

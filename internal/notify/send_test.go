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

	refused := notify.NewPoster(nil).Discord(t.Context(), byName, notify.Post{Content: "Hello"}, now)
	assert.Contains(t, refused.Failure, "private or local")
	assert.True(t, refused.Final)
	assert.Empty(t, receiver.Take())

	assert.Zero(t, notify.NewPoster(inbox.Loopback).Discord(t.Context(), byName, notify.Post{Content: "Hello"}, now))
	assert.Len(t, receiver.Take(), 1)
}

func TestARedirectIsNotFollowed(t *testing.T) {
	first, second := inbox.NewReceiver(t), inbox.NewReceiver(t)
	first.Answer(inbox.Answer{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {second.URL}}})
	outcome := notify.NewPoster(inbox.Loopback).Signed(t.Context(), first.URL, []string{notify.NewSecret()}, "id", []byte("{}"), now)
	assert.Contains(t, outcome.Failure, "redirects")
	assert.Empty(t, second.Take())
}

func TestASignatureSatisfiesTheSpecificationsLibrary(t *testing.T) {
	receiver, secret := inbox.NewReceiver(t), notify.NewSecret()
	require.Zero(t, notify.NewPoster(inbox.Loopback).Signed(t.Context(), receiver.URL, []string{secret}, "id", []byte(`{"type":"é"}`), now))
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
		`**\*\*Cup\*\***` + "\n\\- @\u200beveryone \\<@\u200b&1\\> \\[x\\](https:\u200b//example.\u200bcom) " + `\# \|\|a\_b\|\|` + "\nhttps://league.example.com/x",
	}, parts)

	receiver := inbox.NewReceiver(t)
	require.Zero(t, notify.NewPoster(inbox.Loopback).Discord(t.Context(), receiver.URL+"?thread_id=7", notify.Post{Content: "Hello"}, now))
	call := receiver.Take()[0]
	assert.JSONEq(t, `{"content": "Hello", "flags": 4, "allowed_mentions": {"parse": []}}`, string(call.Body))
	assert.Equal(t, "thread_id=7&wait=true", call.Query)
	assert.Regexp(t, `^DiscordBot \(https://\S+, \S+\)$`, call.Header.Get("User-Agent"))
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

func TestABareHostInANameIsNoLink(t *testing.T) {
	for _, host := range []string{"discord.gg/x", "DISCORD.COM/invite/x", "www.example.com", "пример.рф"} {
		defused := notify.Defuse(host)
		assert.NotRegexp(t, `\.\pL`, defused)
		assert.Equal(t, host, strings.ReplaceAll(defused, "\u200b", ""))
	}
	assert.Equal(t, "1. A.J. Sample, 2.5 points", notify.Defuse("1. A.J. Sample, 2.5 points"))
}

func TestOnlyAWebhooksAnswerCountsAsDelivered(t *testing.T) {
	receiver, poster := inbox.NewReceiver(t), notify.NewPoster(inbox.Loopback)
	for body, delivered := range map[string]struct{ discord, signed bool }{
		"":                            {true, true},
		`{"id": "1", "content": "x"}`: {true, true},
		`{"ok": true}`:                {false, true},
		"ok":                          {false, true},
		"\n<!DOCTYPE html><title>Welcome</title>": {false, false},
		"<h1>It works</h1>":                       {false, false},
		"\ufeff<?xml version='1.0'?><html>":       {false, false},
		"<?xml version='1.0'?><Response/>":        {false, true},
		"<!-- parked --><HTML lang=en>":           {false, false},
	} {
		answer := inbox.Answer{Status: http.StatusOK, Header: http.Header{"Content-Type": {"text/html"}}, Body: body}
		receiver.Answer(answer, answer)
		assert.Equal(t, delivered.discord, !poster.Discord(t.Context(), receiver.URL, notify.Post{Content: "x"}, now).Failed(), body)
		assert.Equal(t, delivered.signed, !poster.Signed(t.Context(), receiver.URL, []string{notify.NewSecret()}, "id", []byte("{}"), now).Failed(), body)
	}
}

func TestDiscordsRefusalsAreQuotedAndOnlyALostWebhookIsGone(t *testing.T) {
	receiver := inbox.NewReceiver(t)
	for _, refusal := range []struct {
		status     int
		body, says string
		gone       bool
	}{
		{http.StatusNotFound, `{"code": 10015, "message": "Unknown Webhook"}`, "no such webhook", true},
		{http.StatusUnauthorized, `{"code": 50027, "message": "Invalid Webhook Token"}`, "no such webhook", true},
		{http.StatusNotFound, `{"code": 10003, "message": "Unknown Channel"}`, "404: Unknown Channel", false},
		{http.StatusBadRequest, `{"code": 200000, "message": "Blocked by moderation"}`, "400: Blocked by moderation", false},
	} {
		receiver.Answer(inbox.Answer{Status: refusal.status, Body: refusal.body})
		outcome := notify.NewPoster(inbox.Loopback).Discord(t.Context(), receiver.URL, notify.Post{Content: "x"}, now)
		assert.Contains(t, outcome.Failure, refusal.says)
		assert.True(t, outcome.Final, refusal.body)
		assert.Equal(t, refusal.gone, outcome.Gone, refusal.body)
	}
}

func TestSpellingsOfOneAddressAreOneReceiver(t *testing.T) {
	assert.True(t, notify.SameReceiver("https://discord.com/api/webhooks/1/key", "https://PTB.discordapp.com/api/v9/webhooks/1/key/?wait=true"))
	assert.True(t, notify.SameReceiver("https://example.com/hook", "https://Example.com:443/hook#x"))
	assert.False(t, notify.SameReceiver("https://discord.com/api/webhooks/1/key", "https://discord.com/api/webhooks/1/key?thread_id=7"))
	assert.False(t, notify.SameReceiver("https://example.com/hook", "https://example.com/Hook"))
}

package notify

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode/utf16"
)

const (
	// discordLimit is the most characters in one message.
	discordLimit = 2000
	// maxLine is the most runes kept of a line. Escaping at most doubles them.
	maxLine        = 900
	suppressEmbeds = 1 << 2
)

var (
	discordHost = regexp.MustCompile(`(?i)(^|\.)discord(app)?\.com$`)
	discordPath = regexp.MustCompile(`^/api(/v\d+)?/webhooks/`)

	markdown = regexp.MustCompile("[\\\\*_~`|<>#\\[\\]]|^[-+]")
	// A zero-width space breaks a mention or a link, and leaves it looking the same.
	defuser = strings.NewReplacer("@", "@\u200b", "://", ":\u200b//")
)

// Defuse keeps text from mentioning anyone, or becoming a link, when it is put in a chat.
func Defuse(text string) string { return defuser.Replace(text) }

// DiscordParts returns a message as the contents of as many Discord messages as it needs.
func DiscordParts(m Message) []string {
	lines := []string{"**" + discordLine(m.Subject) + "**"}
	for _, line := range m.Lines {
		lines = append(lines, discordLine(line))
	}
	var parts []string
	for _, line := range append(lines, m.URL) {
		if last := len(parts) - 1; last >= 0 && units(parts[last])+1+units(line) <= discordLimit {
			parts[last] += "\n" + line
		} else if line != "" {
			parts = append(parts, line)
		}
	}
	return parts
}

func discordLine(text string) string {
	runes := []rune(oneLine(text))
	if len(runes) > maxLine {
		runes = append(runes[:maxLine], '…')
	}
	return Defuse(markdown.ReplaceAllString(string(runes), `\$0`))
}

// units counts as the strictest reader of "characters" would.
func units(text string) int { return len(utf16.Encode([]rune(text))) }

type discordMessage struct {
	Content         string `json:"content"`
	Flags           int    `json:"flags"`
	AllowedMentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

// Discord posts one of [DiscordParts], and reads the rate limit from the reply.
func (p *Poster) Discord(ctx context.Context, address, content string, now time.Time) Outcome {
	body, _ := json.Marshal(discordMessage{Content: content, Flags: suppressEmbeds}) // strings and numbers always encode
	r := p.post(ctx, executeURL(address), http.Header{}, body, now)
	if r.header.Get("X-RateLimit-Remaining") == "0" {
		r.Wait = max(r.Wait, retryAfter(r.header.Get("X-RateLimit-Reset-After"), now))
	}
	switch r.status {
	case http.StatusTooManyRequests:
		var limited struct {
			RetryAfter json.Number `json:"retry_after"`
		}
		if json.Unmarshal(r.body, &limited) == nil {
			r.Wait = max(r.Wait, retryAfter(limited.RetryAfter.String(), now))
		}
	// Discord bans a sender that keeps repeating refused requests.
	case http.StatusNotFound:
		r.Failure, r.Final, r.Gone = "Discord knows no such webhook.", true, true
	case http.StatusBadRequest, http.StatusUnauthorized, http.StatusForbidden:
		r.Final = true
	}
	return r.Outcome
}

// executeURL asks Discord to answer only once the message is saved, and names a
// version of its API. The address that Discord hands out names none, and so gets
// one whose Retry-After is in milliseconds.
func executeURL(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	if discordHost.MatchString(parsed.Hostname()) {
		parsed.Path = discordPath.ReplaceAllString(parsed.Path, "/api/v10/webhooks/")
	}
	query := parsed.Query()
	query.Set("wait", "true")
	parsed.RawQuery = query.Encode()
	return parsed.String()
}

package notify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxReply = 64 << 10
	// maxWait bounds what a receiver can ask for.
	maxWait = 7 * 24 * time.Hour
	// breather is how long to wait when a receiver says that it is overloaded but gives no Retry-After.
	breather = 5 * time.Second
)

// underLoad are the statuses after which Standard Webhooks asks a sender to slow down.
var underLoad = []int{http.StatusTooManyRequests, http.StatusBadGateway, http.StatusGatewayTimeout}

// isWebPage reports whether a reply is HTML. Many sites answer any request with a page, so
// one shows that the address is not a webhook. The Content-Type cannot show that, because
// web frameworks label even a plain "ok" as text/html.
func isWebPage(body []byte) bool {
	return strings.HasPrefix(http.DetectContentType(prologue.ReplaceAll(body, nil)), "text/html")
}

// prologue matches what may come before a page's first tag, and would have it taken for plain text or XML.
var prologue = regexp.MustCompile(`^(\x{feff}|<\?xml.*?\?>)+`)

// Poster calls webhooks.
type Poster struct {
	Reach  Reach
	client *http.Client
}

// NewPoster returns a poster that connects only to addresses within reach.
func NewPoster(reach Reach) *Poster {
	dialer := &net.Dialer{Control: reach.control}
	return &Poster{Reach: reach, client: &http.Client{
		Timeout: timeout,
		// There is no Proxy: through one, the dialer would judge the proxy and not the receiver.
		Transport:     &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, MaxResponseHeaderBytes: maxReply},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// reply is a receiver's answer. Its status is 0 where there was none.
type reply struct {
	Outcome
	status int
	header http.Header
	body   []byte
}

func (p *Poster) post(ctx context.Context, address string, header http.Header, body []byte, now time.Time) reply {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return reply{Outcome: Outcome{Failure: "The address cannot be read.", Final: true}}
	}
	request.Header = header
	header.Set("Content-Type", "application/json")
	response, err := p.client.Do(request)
	if err != nil {
		return reply{Outcome: unreached(err)}
	}
	defer func() { _ = response.Body.Close() }()

	r := reply{status: response.StatusCode, header: response.Header}
	// Where the body breaks off, the status has already said what happened.
	if body, err := io.ReadAll(io.LimitReader(response.Body, maxReply)); err == nil {
		r.body = body
	}
	switch r.status / 100 {
	case 2:
		if isWebPage(r.body) {
			r.Failure, r.Final = "The address leads to a web page, not to a webhook. Copy the webhook's URL again.", true
		}
	case 3:
		r.Failure, r.Final = "The receiver redirects, and Muster follows no redirect. Give its final address.", true
	default:
		r.Failure = fmt.Sprintf("The receiver answered %d.", r.status)
		if r.Wait = retryAfter(r.header.Get("Retry-After"), now); r.Wait == 0 && slices.Contains(underLoad, r.status) {
			r.Wait = breather
		}
		r.Gone = r.status == http.StatusGone
		r.Final = r.Gone
	}
	return r
}

// unreached describes a request that got no answer. It never uses the
// error's own text, because that quotes the URL, which is a secret.
func unreached(err error) Outcome {
	_, unknown := errors.AsType[*net.DNSError](err)
	switch {
	case errors.Is(err, errNotPublic):
		return Outcome{Failure: "The address is private or local, and the server's operator has not allowed it.", Final: true}
	case timedOut(err):
		return Outcome{Failure: "The receiver did not answer in time.", Wait: silence}
	case unknown:
		return Outcome{Failure: "The receiver's name could not be found."}
	case untrusted(err):
		return Outcome{Failure: "The receiver's certificate is not trusted."}
	}
	return Outcome{Failure: "The receiver could not be reached."}
}

// retryAfter reads a number of seconds or a date. Anything else is no wait.
func retryAfter(value string, now time.Time) time.Duration {
	if date, err := http.ParseTime(value); err == nil {
		return min(max(date.Sub(now), 0), maxWait)
	}
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, maxWait.Seconds()) * float64(time.Second))
	}
	return 0
}

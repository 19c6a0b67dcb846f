package notify

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/textproto"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/wneessen/go-mail"
)

// linger is how long a connection waits for another mail, so that a round's mails need one sign-in.
const linger = 2 * time.Second

// Security is how the connection to a mail server is encrypted.
type Security string

// With StartTLS, a server that does not offer it is sent nothing.
const (
	StartTLS    Security = "starttls"
	ImplicitTLS Security = "tls"
	NoTLS       Security = "none"
)

// SMTP is how to reach a mail server.
type SMTP struct {
	// Address is a host and port.
	Address            string
	Security           Security
	Username, Password string
	// OAuth, if it has a URL, stands in for the password.
	OAuth OAuth
	// From is an address, with or without a name.
	From string
	// Roots are the certificate authorities to trust, if not the system's.
	Roots *x509.CertPool
}

// Mailer sends mail through one server, over one connection at a time.
type Mailer struct {
	server SMTP
	host   string
	from   *netmail.Address
	tokens *tokenSource

	mutex sync.Mutex
	// idle is the connection that the last mail left open, until hangUp fires.
	idle   *session
	hangUp *time.Timer
}

// NewMailer checks the settings. It does not connect, so Muster starts while the mail server is down.
func NewMailer(server SMTP) (*Mailer, error) {
	host, port, err := net.SplitHostPort(server.Address)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil || host == "" {
		return nil, errors.New("the mail server must be a host and port, such as smtp.example.com:587")
	}
	from, err := netmail.ParseAddress(server.From)
	if err != nil {
		return nil, fmt.Errorf("mail needs an address to come from, such as league@example.com, not %q", server.From)
	}
	if server.Security != StartTLS && server.Security != ImplicitTLS && server.Security != NoTLS {
		return nil, fmt.Errorf("the mail server's security must be starttls, tls or none, not %q", server.Security)
	}
	tokens, err := newTokenSource(server)
	if err != nil {
		return nil, err
	}
	return &Mailer{server: server, host: host, from: from, tokens: tokens}, nil
}

// Letter is a message for one mailbox.
type Letter struct {
	Message
	Name, Address string
	// Unsubscribe, if set, is the link that stops such mail.
	Unsubscribe string
}

// Send mails a letter as plain text.
func (m *Mailer) Send(ctx context.Context, letter Letter, now time.Time) Outcome {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	s, err := m.resume(ctx)
	if err != nil {
		return m.explain(err, letter, true)
	}
	defer s.endWith(ctx)()
	if err := s.begin(m.from.Address, letter.Address); err != nil {
		s.quit()
		return m.explain(err, letter, true)
	}
	if err := s.deliver(letter.Address, m.compose(letter, now)); err != nil {
		s.quit()
		return m.explain(err, letter, false)
	}
	m.idle, m.hangUp = s, time.AfterFunc(linger, func() {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		if m.idle == s {
			m.idle = nil
			s.quit()
		}
	})
	return Outcome{}
}

// resume returns the idle connection if it still answers, and otherwise makes one.
func (m *Mailer) resume(ctx context.Context) (*session, error) {
	if s := m.idle; s != nil {
		m.idle = nil
		m.hangUp.Stop()
		if s.within(courtesyWait).Noop() == nil {
			return s, nil
		}
		_ = s.conn.Close()
	}
	return m.connect(ctx)
}

// explain turns an error into an Outcome that staff can read. Pass general as true if the error
// came before the recipient was named, since any other mail would then have failed too.
func (m *Mailer) explain(err error, letter Letter, general bool) Outcome {
	secrets := []string{letter.URL, letter.Unsubscribe, m.server.Password, m.server.OAuth.Secret}
	outcome := Outcome{Closed: true, Detail: quote(err.Error(), secrets...)}
	reply, answered := errors.AsType[*textproto.Error](err)
	refusal, signingIn := errors.AsType[*signInError](err)
	switch {
	case signingIn:
		outcome.Failure = "Muster could not sign in to the mail server: " + quote(refusal.reason, secrets...)
		outcome.Wait = refusal.wait
	case answered:
		outcome.Failure = "The mail server answered: " + quote(replyText(reply), secrets...)
		outcome.Closed = general || aboutTheSession[reply.Code] || aboutTheSender.MatchString(reply.Msg)
		outcome.Final = !outcome.Closed && permanent(reply)
	case errors.Is(err, errNoUTF8):
		outcome = Outcome{Failure: "The mail server takes no address with letters beyond plain ASCII.", Final: true}
	case errors.Is(err, errNoStartTLS):
		outcome.Failure = "The mail server does not offer STARTTLS, so Muster sends it nothing."
	case untrusted(err):
		outcome.Failure = "The mail server's certificate is not trusted."
	case timedOut(err):
		outcome.Failure = "The mail server did not answer in time."
	default:
		outcome.Failure = "The mail server could not be reached, or hung up."
	}
	return outcome
}

// aboutTheSession holds the reply codes that concern the connection and not one mail, at whatever step they come: the
// server is closing (RFC 5321), has too many connections (Microsoft 365), or wants a sign-in (RFC 4954).
var aboutTheSession = map[int]bool{421: true, 432: true, 530: true}

// aboutTheSender matches the enhanced status codes that would meet any mail, though servers may give them only after
// the recipient or the text: a bad sender's address (X.1.7 and X.1.8 of RFC 3463), a sender whom the mailbox may
// not send as (5.7.60 and 5.2.252 at Microsoft 365), and congestion (X.4.5), which is also Gmail's daily limit.
// A refusal to relay has no code of its own, so it is known by its words.
var aboutTheSender = regexp.MustCompile(`(?i)^[45]\.(1\.[78]|7\.60|2\.252|4\.5)\b|\brelay(ing)? (access )?(denied|not permitted)|\bunable to relay`)

func permanent(reply *textproto.Error) bool { return reply.Code/100 == 5 }

func replyText(reply *textproto.Error) string { return strconv.Itoa(reply.Code) + " " + reply.Msg }

func (m *Mailer) compose(letter Letter, now time.Time) *mail.Msg {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(m.from)
	message.ToMailAddress(&netmail.Address{Name: headerText(letter.Name), Address: letter.Address})
	message.Subject(headerText(letter.Subject))
	message.SetDateWithValue(now)
	message.SetMessageIDWithValue(letter.ID + "@" + domain(m.from))
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	body := letter.Text()
	if letter.Unsubscribe != "" {
		body += "\n\n-- \nTo stop these mails: " + letter.Unsubscribe
		message.SetListUnsubscribe(letter.Unsubscribe)
		if strings.HasPrefix(letter.Unsubscribe, "https:") {
			message.SetListUnsubscribePost()
		}
	}
	message.SetBodyString(mail.TypeTextPlain, body+"\n")
	return message
}

func domain(address *netmail.Address) string {
	return address.Address[strings.LastIndex(address.Address, "@")+1:]
}

// headerText also breaks what a mail reader would decode as an encoded word.
func headerText(text string) string { return strings.ReplaceAll(oneLine(text), "=?", "= ?") }

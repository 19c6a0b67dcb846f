package notify

import (
	"context"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/wneessen/go-mail"
)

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
	// From is an address, with or without a name.
	From string
}

// Mailer sends mail through one server.
type Mailer struct {
	client *mail.Client
	from   *netmail.Address
}

// NewMailer checks the settings. It does not connect, so Muster starts while the mail server is down.
func NewMailer(server SMTP) (*Mailer, error) {
	host, portText, err := net.SplitHostPort(server.Address)
	port, portErr := strconv.Atoi(portText)
	if err != nil || portErr != nil {
		return nil, errors.New("the mail server must be a host and port, such as smtp.example.com:587")
	}
	from, err := netmail.ParseAddress(server.From)
	if err != nil {
		return nil, fmt.Errorf("mail needs an address to come from, such as league@example.com, not %q", server.From)
	}
	options, signIn := []mail.Option{mail.WithPort(port), mail.WithTimeout(timeout), mail.WithHELO(domain(from))}, mail.SMTPAuthAutoDiscover
	switch server.Security {
	case StartTLS:
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory))
	case ImplicitTLS:
		options = append(options, mail.WithSSL())
	case NoTLS:
		// Unencrypted, this gives the password to no server but one on this computer.
		options, signIn = append(options, mail.WithTLSPolicy(mail.NoTLS)), mail.SMTPAuthPlain
	default:
		return nil, fmt.Errorf("the mail server's security must be starttls, tls or none, not %q", server.Security)
	}
	if server.Username != "" {
		options = append(options, mail.WithSMTPAuth(signIn), mail.WithUsername(server.Username), mail.WithPassword(server.Password))
	}
	client, err := mail.NewClient(host, options...)
	if err != nil {
		return nil, fmt.Errorf("set up mail: %w", err)
	}
	return &Mailer{client: client, from: from}, nil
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
	connection, err := m.client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		outcome := Outcome{Failure: "The mail server could not be reached, or refused Muster's sign-in.", Detail: err.Error()}
		if timedOut(err) {
			outcome.Wait = silence
		}
		return outcome
	}
	defer func() {
		if m.client.CloseWithSMTPClient(connection) != nil {
			_ = connection.Close()
		}
	}()
	message := m.compose(letter, now)
	// What goes wrong once the server has taken the mail must not send it twice.
	if err = m.client.SendWithSMTPClient(connection, message); err == nil || message.IsDelivered() {
		return Outcome{}
	}
	if refusal, ok := errors.AsType[*mail.SendError](err); ok && refusal.ErrorCode() != 0 {
		return Outcome{Failure: fmt.Sprintf("The mail server answered %d.", refusal.ErrorCode()), Final: !refusal.IsTemp()}
	}
	return Outcome{Failure: "The mail server did not take the mail."}
}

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

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Package inbox gives tests real receivers on loopback: an SMTP server and a
// webhook endpoint, which keep what they are sent and can be made to refuse it.
package inbox

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/http"
	"net/http/httptest"
	"net/mail"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/notify"
)

// The sign-in that a Mailbox accepts. It takes mail without one too.
const (
	Username = "muster"
	Password = "correct horse"
)

// Mail is one mail as its reader would see it.
type Mail struct {
	// To is the envelope's recipients, joined by commas.
	To            string
	ID            string
	Subject, Body string
	Header        mail.Header
	// Encrypted and SignedIn describe the connection that it came over.
	Encrypted, SignedIn bool
}

// Mailbox is an SMTP server that offers STARTTLS. It lists CRAM-MD5 first among its
// sign-ins, and like many real servers cannot check that one.
type Mailbox struct {
	// Address is its host and port.
	Address string

	identity *httptest.Server
	security notify.Security

	mutex    sync.Mutex
	mails    []Mail
	refusals []smtp.SMTPError
	stall    func()
	gate
}

// NewMailbox starts a server that stops with the test.
func NewMailbox(tb testing.TB) *Mailbox {
	tb.Helper()
	return NewMailboxWith(tb, notify.StartTLS)
}

// NewMailboxWith is NewMailbox with another kind of encryption.
func NewMailboxWith(tb testing.TB, security notify.Security) *Mailbox {
	tb.Helper()
	listener, err := new(net.ListenConfig).Listen(tb.Context(), "tcp", "127.0.0.1:0")
	require.NoError(tb, err)
	box := &Mailbox{Address: listener.Addr().String(), security: security}
	box.password, box.methods = Password, []string{"CRAM-MD5", sasl.Plain, xoauth2}
	box.identity = httptest.NewTLSServer(http.HandlerFunc(box.issueToken))
	tb.Cleanup(box.identity.Close)

	server := smtp.NewServer(smtp.BackendFunc(func(conn *smtp.Conn) (smtp.Session, error) { return &session{box: box, conn: conn}, nil }))
	server.AllowInsecureAuth = true
	server.ErrorLog = log.New(io.Discard, "", 0)
	encryption := &tls.Config{Certificates: box.identity.TLS.Certificates}
	switch security {
	case notify.StartTLS:
		server.TLSConfig = encryption
	case notify.ImplicitTLS:
		listener = tls.NewListener(listener, encryption)
	case notify.NoTLS:
	}
	go func() { _ = server.Serve(listener) }()
	tb.Cleanup(func() {
		_ = server.Close()
		_ = listener.Close() // in case Serve had not yet begun
	})
	return box
}

// SMTP returns the settings that reach the server.
func (b *Mailbox) SMTP() notify.SMTP {
	roots := x509.NewCertPool()
	roots.AddCert(b.identity.Certificate())
	return notify.SMTP{Address: b.Address, Security: b.security, Roots: roots, Username: Username, Password: Password, From: "Muster <league@example.com>"}
}

// Senders returns what mails this server, and lets webhooks reach loopback.
func (b *Mailbox) Senders(tb testing.TB) notify.Senders {
	tb.Helper()
	mailer, err := notify.NewMailer(b.SMTP())
	require.NoError(tb, err)
	return notify.Senders{Mail: mailer, Webhooks: notify.NewPoster(Loopback)}
}

// Refuse has the next recipients refused, one with each of these SMTP codes.
func (b *Mailbox) Refuse(codes ...int) {
	for _, code := range codes {
		b.RefuseWith(code, smtp.EnhancedCodeNotSet, "No mail for")
	}
}

// RefuseWith has one more recipient refused, with an SMTP code, an enhanced status code such as 5.1.1, and words before the address.
func (b *Mailbox) RefuseWith(code int, status [3]int, words string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.refusals = append(b.refusals, smtp.SMTPError{Code: code, EnhancedCode: status, Message: words})
}

// Stall has the next mail kept, and its sender left without an answer until wait returns.
func (b *Mailbox) Stall(wait func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.stall = wait
}

// keep stores a mail, and returns what to wait for before answering, if anything.
func (b *Mailbox) keep(mail Mail) (stall func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.mails = append(b.mails, mail)
	stall, b.stall = b.stall, nil
	return stall
}

// Take returns the mails that have come since it was last called.
func (b *Mailbox) Take() (mails []Mail) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	mails, b.mails = b.mails, nil
	return mails
}

type session struct {
	box      *Mailbox
	conn     *smtp.Conn
	signedIn bool
	to       []string
}

func (s *session) Reset()                             { s.to = nil }
func (*session) Logout() error                        { return nil }
func (*session) Mail(string, *smtp.MailOptions) error { return nil }

func (s *session) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.box.mutex.Lock()
	defer s.box.mutex.Unlock()
	if len(s.box.refusals) > 0 {
		refusal := s.box.refusals[0]
		refusal.Message += " " + to
		s.box.refusals = s.box.refusals[1:]
		return &refusal
	}
	s.to = append(s.to, to)
	return nil
}

func (s *session) Data(r io.Reader) error {
	raw, err := io.ReadAll(r)
	if err != nil {
		return err
	}
	message, err := mail.ReadMessage(bytes.NewReader(raw))
	if err != nil {
		return err
	}
	subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	if err != nil {
		return err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	if err != nil {
		return err
	}
	_, encrypted := s.conn.TLSConnectionState()
	stall := s.box.keep(Mail{
		Encrypted: encrypted, SignedIn: s.signedIn,
		To: strings.Join(s.to, ","), ID: message.Header.Get("Message-Id"), Header: message.Header,
		Subject: subject, Body: strings.ReplaceAll(string(body), "\r\n", "\n"),
	})
	if stall != nil {
		stall()
	}
	return nil
}

// Package notify sends one message to one receiver: by mail, to Discord, or as a
// signed webhook. It knows no database, and leaves retrying to its caller.
package notify

import (
	"errors"
	"net"
	"strings"
	"time"
)

// timeout bounds each exchange with a receiver.
const timeout = 15 * time.Second

// Senders are the ways out of a server.
type Senders struct {
	// Mail is nil on a server that sends none.
	Mail     *Mailer
	Webhooks *Poster
}

// Message is what a notice says. Subject and Lines may hold anything that users
// typed, and every sender keeps them plain text.
type Message struct {
	// ID is the same at every attempt, so that a receiver can drop a repeat.
	ID      string
	Subject string
	Lines   []string
	// URL is the page to act on.
	URL string
}

// Text returns the message less its subject.
func (m Message) Text() string {
	return strings.TrimSpace(strings.Join(m.Lines, "\n") + "\n\n" + m.URL)
}

// Outcome is what came of an attempt to send. The zero value is success.
type Outcome struct {
	// Failure says why the message was not taken. It holds no address, and nothing that the receiver wrote.
	Failure string
	// Detail is more about a failure, for the operator alone.
	Detail string
	// Final marks a failure that another attempt would not mend.
	Final bool
	// Gone marks a receiver that wants nothing more.
	Gone bool
	// Wait is how long the receiver must be left alone, even after a success.
	Wait time.Duration
}

// Failed reports whether the message was not taken.
func (o Outcome) Failed() bool { return o.Failure != "" }

// silence is the Wait after a timeout, so that a queue does not sit through one for each message.
const silence = time.Minute

func timedOut(err error) bool {
	failure, ok := errors.AsType[net.Error](err)
	return ok && failure.Timeout()
}

package view

import "time"

// Topic is what a notice is about.
type Topic string

// The topics. Players and webhooks choose among the first six. Staff alone are
// mailed alerts, and the last three are sent only when someone asks.
const (
	TopicPairings   Topic = "round.paired"
	TopicReport     Topic = "report.awaiting"
	TopicReminder   Topic = "game.reminder"
	TopicDeadline   Topic = "deadline.moved"
	TopicRuling     Topic = "match.ruled"
	TopicDigest     Topic = "league.digest"
	TopicAlert      Topic = "staff.alert"
	TopicRecovery   Topic = "access.recovery"
	TopicInvitation Topic = "staff.invitation"
	TopicTest       Topic = "webhook.test"
)

// Topics returns those that a player or a webhook may choose among.
func Topics() []Topic {
	return []Topic{TopicPairings, TopicReport, TopicReminder, TopicDeadline, TopicRuling, TopicDigest}
}

// Label names the topic for people.
func (t Topic) Label() string {
	return map[Topic]string{
		TopicPairings: "Pairings", TopicReport: "A report to confirm", TopicReminder: "Reminders", TopicRuling: "Rulings",
		TopicDeadline: "Changed deadlines", TopicDigest: "The weekly digest", TopicAlert: "Alerts to staff",
		TopicRecovery: "A link to get back in", TopicInvitation: "An invitation", TopicTest: "A test message",
	}[t]
}

// Channel is a way to tell someone.
type Channel string

// The channels. A webhook is one of the last two.
const (
	ByMail    Channel = "mail"
	ByDiscord Channel = "discord"
	BySigned  Channel = "signed"
)

// Webhook is an address that is told of a store's leagues, or of one.
type Webhook struct {
	ID          string     `json:"id"`
	Store       string     `json:"store"`
	League      string     `json:"league,omitempty" doc:"Absent for a webhook that hears of every league of the store."`
	Kind        Channel    `json:"kind" enum:"discord,signed"`
	Host        string     `json:"host" doc:"The rest of the address is a secret, and is never shown."`
	Topics      []Topic    `json:"topics" doc:"Empty once the receiver has said that the webhook is gone."`
	Secret      string     `json:"secret,omitempty" doc:"The signing key. It is shown once, when the webhook is made."`
	DeliveredAt *time.Time `json:"delivered_at,omitempty" doc:"When the receiver last took a notice."`
}

// WithoutSecrets returns what may be stored and shown again.
func (w Webhook) WithoutSecrets() Webhook {
	w.Secret = ""
	return w
}

// Delivery is one notice on its way to one receiver.
type Delivery struct {
	ID       string     `json:"id" doc:"The same at every attempt."`
	Store    string     `json:"store"`
	League   string     `json:"league,omitempty"`
	Topic    Topic      `json:"topic"`
	Channel  Channel    `json:"channel"`
	To       string     `json:"to" doc:"A person's name, or a webhook's host."`
	Attempts int        `json:"attempts"`
	Error    string     `json:"error,omitempty" doc:"Why the last attempt failed."`
	QueuedAt time.Time  `json:"queued_at"`
	FailedAt *time.Time `json:"failed_at,omitempty" doc:"Set once Muster has given up."`
}

// MailChoices is where a player is mailed, and about what.
type MailChoices struct {
	Player string  `json:"player"`
	Name   string  `json:"name"`
	League string  `json:"league"`
	Email  string  `json:"email"`
	Topics []Topic `json:"topics"`
	MailOn bool    `json:"mail_on" doc:"Whether this server sends mail at all."`
}

// Subscription is whether the holder of an unsubscribe link is mailed.
type Subscription struct {
	Subscribed bool `json:"subscribed"`
}

// Digest is a league's week, ready to paste into a chat.
type Digest struct {
	Text string `json:"text"`
}

// CalendarLink is the address of a league's calendar.
type CalendarLink struct {
	URL    string `json:"link,omitempty"`
	Token  string `json:"token,omitempty" doc:"Reads the calendar of a private league, and nothing else."`
	League string `json:"league"`
}

// WithoutSecrets returns what may be stored and shown again.
func (c CalendarLink) WithoutSecrets() CalendarLink { return CalendarLink{League: c.League} }

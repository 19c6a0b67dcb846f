package notices

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

// place is what differs between a store's page of notices and a league's.
type place struct {
	route string
	// own refuses anyone but staff, and returns the way back and the time zone.
	own        func(*request.Request) (ui.Link, string, error)
	webhooks   func(*notices.Service, context.Context, auth.Actor, string) (view.Page[view.Webhook], error)
	add        func(*notices.Service, context.Context, auth.Actor, string, notices.WebhookInput) (view.Webhook, error)
	deliveries func(*notices.Service, context.Context, auth.Actor, string, view.PageRequest) (view.Page[view.Delivery], error)
}

var storePlace = place{
	route: "/stores",
	own: func(v *request.Request) (ui.Link, string, error) {
		store, err := v.OwnStore()
		return ui.Link{Label: store.Name, URL: paths.Store(store.ID)}, store.TimeZone, err
	},
	webhooks: (*notices.Service).StoreWebhooks, add: (*notices.Service).AddStoreWebhook, deliveries: (*notices.Service).StoreDeliveries,
}

var leaguePlace = place{
	route: "/leagues",
	own: func(v *request.Request) (ui.Link, string, error) {
		l, err := v.OwnLeague()
		return ui.Link{Label: l.Name, URL: paths.League(l.ID, "organise")}, l.TimeZone, err
	},
	webhooks: (*notices.Service).LeagueWebhooks, add: (*notices.Service).AddLeagueWebhook, deliveries: (*notices.Service).LeagueDeliveries,
}

// overview is what the page shows.
type overview struct {
	path, zone string
	// league is empty on a store's page.
	league     string
	mailOn     bool
	webhooks   []view.Webhook
	deliveries view.Page[view.Delivery]
}

func (p place) path(v *request.Request) string { return p.route + "/" + v.ID() + "/notices" }

func (p place) show(v *request.Request) error {
	back, zone, err := p.own(v)
	if err != nil {
		return err
	}
	webhooks, err := p.webhooks(v.App.Notices, v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	o := overview{path: p.path(v), zone: zone, mailOn: v.App.Notices.MailOn(), webhooks: webhooks.Items}
	if o.deliveries, err = p.deliveries(v.App.Notices, v.Context(), v.Actor, v.ID(), v.PageRequest()); err != nil {
		return err
	}
	if p.route == leaguePlace.route {
		o.league = v.ID()
	}
	if v.Form.All("url") == nil {
		v.Form.Set("kind", string(view.ByDiscord))
		setTopics(v.Form, view.Topics())
	}
	return v.Render(ui.Page{Title: "Notices", Lead: "How players hear what has happened.", Back: back}, overviewPage(v.Form, o))
}

func (p place) addWebhook(v *request.Request) error {
	in := notices.WebhookInput{Kind: view.Channel(v.Form.Get("kind")), URL: v.Form.Get("url"), Topics: readTopics(v.Form)}
	hook, err := request.Write(v, func(ctx context.Context) (view.Webhook, error) { return p.add(v.App.Notices, ctx, v.Actor, v.ID(), in) })
	if err != nil {
		return err
	}
	if hook.Secret == "" {
		return v.Done(p.path(v), "The webhook is added.")
	}
	return v.Render(ui.Page{Title: "The webhook is added", Back: ui.Link{Label: "Notices", URL: p.path(v)}}, secretPage(hook))
}

func (p place) testWebhook(v *request.Request) error {
	return p.act(v, v.App.Notices.TestWebhook, "A test message is on its way.")
}

func (p place) removeWebhook(v *request.Request) error {
	v.AskBefore("Remove the webhook?", "Its address, its key and its unsent notices are forgotten.", "Remove it", p.path(v))
	return p.act(v, v.App.Notices.RemoveWebhook, "The webhook is removed.")
}

func (p place) retry(v *request.Request) error {
	return p.act(v, v.App.Notices.Retry, "The notice is on its way again.")
}

func (p place) discard(v *request.Request) error {
	v.AskBefore("Discard the notice?", "It will never be sent.", "Discard it", p.path(v))
	return p.act(v, v.App.Notices.Discard, "The notice is discarded.")
}

// act does something to the route's :item, and returns to the page.
func (p place) act(v *request.Request, useCase func(context.Context, auth.Actor, string) (view.Done, error), done string) error {
	if _, _, err := p.own(v); err != nil {
		return err
	}
	if _, err := request.Act(v, useCase, v.Param("item")); err != nil {
		return err
	}
	return v.Done(p.path(v), done)
}

func topicOptions() (options []form.Option) {
	for _, topic := range view.Topics() {
		options = append(options, form.Option{Value: string(topic), Label: topic.Label()})
	}
	return options
}

func setTopics(f *form.Form, topics []view.Topic) {
	values := make([]string, len(topics))
	for i, topic := range topics {
		values[i] = string(topic)
	}
	f.Set("topics", values...)
}

// readTopics is never nil, which would choose them all.
func readTopics(f *form.Form) []view.Topic {
	topics := []view.Topic{}
	for _, value := range f.All("topics") {
		topics = append(topics, view.Topic(value))
	}
	return topics
}

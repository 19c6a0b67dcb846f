package notices

import (
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

func showMail(v *request.Request) error {
	choices, err := v.App.Notices.MailChoices(v.Context(), v.Actor, v.Param("player"))
	if err != nil {
		return err
	}
	if choices.League != v.ID() {
		return fault.NotFound("player")
	}
	if v.Form.Fresh() {
		v.Form.Set("email", choices.Email)
		setTopics(v.Form, choices.Topics)
	}
	page := ui.Page{Title: "Mail and calendar", Lead: choices.Name, Back: ui.Link{Label: "My games", URL: paths.MyGames}}
	return v.Render(page, mailPage(v.Form, choices))
}

// saveMail keeps no receipt: a repeat is harmless, and a receipt would hold the address.
func saveMail(v *request.Request) error {
	in := notices.MailInput{Email: v.Form.Get("email"), Topics: readTopics(v.Form)}
	if _, err := v.App.Notices.ChooseMail(v.Context(), v.Actor, v.Param("player"), in); err != nil {
		return err
	}
	return v.Done(paths.MyGames, "Your choices are saved.")
}

func showSubscription(v *request.Request) error {
	subscription, err := v.App.Notices.Subscription(v.Context(), v.Actor, v.Param("key"))
	if err != nil {
		return err
	}
	return v.Render(ui.Page{Title: "Mail from Muster", Width: ui.Narrow}, subscriptionPage(subscription))
}

// saveSubscription also takes a mail app's one-click POST, which must not be redirected.
func saveSubscription(v *request.Request) error {
	in := notices.SubscriptionInput{Subscribed: v.Form.Checked("subscribed")}
	if _, err := v.App.Notices.Subscribe(v.Context(), v.Actor, v.Param("key"), in); err != nil {
		return err
	}
	if !v.Form.Filled(form.KeyField) {
		v.AnswerAtOnce()
	}
	return showSubscription(v)
}

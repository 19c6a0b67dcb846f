package notices

import (
	"net/url"
	"strings"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showDigest(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	digest, err := v.App.Notices.Digest(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	return v.Render(under(l, "This week's digest"), digestPage(digest))
}

func showCalendar(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	link, err := v.App.Notices.CalendarLink(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	return v.Render(under(l, "Calendar"), calendarPage(l, link, v.App.Links.Public()))
}

func replaceCalendarToken(v *request.Request) error {
	v.AskBefore("Replace the address?", "Everyone's subscription ends, and the TV needs its new address.", "Replace it", paths.League(v.ID(), "calendar"))
	if _, err := request.Act(v, v.App.Notices.ReplaceCalendarToken, v.ID()); err != nil {
		return err
	}
	return v.Done(paths.League(v.ID(), "calendar"), "The old address no longer works.")
}

func under(l view.League, title string) ui.Page {
	return ui.Page{Title: title, Back: ui.Link{Label: l.Name, URL: paths.League(l.ID)}}
}

// webcal is the address that opens a calendar app. It is safe because it begins with the base URL's host.
func webcal(link view.CalendarLink) string {
	_, rest, _ := strings.Cut(link.URL, "://")
	return "webcal://" + rest
}

// googleCalendar is the page on which Google offers to subscribe to a feed.
func googleCalendar(link view.CalendarLink) string {
	return "https://calendar.google.com/calendar/r?cid=" + url.QueryEscape(webcal(link))
}

package stories

import (
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
)

const feedLength = 12

func showFeed(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	part := v.PageRequest()
	part.Limit = feedLength
	feed, err := v.App.Stories.Feed(v.Context(), v.Actor, l.ID, part)
	if err != nil {
		return err
	}
	return v.Render(ui.LeaguePage(l, "battle-reports"), feedPage(l, feed))
}

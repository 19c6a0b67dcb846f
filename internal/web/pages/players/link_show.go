package players

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
)

// showLink keeps no receipt: a repeat is harmless, and a receipt holds no link to show.
func showLink(v *request.Request) error {
	link, err := v.App.People.ShowLink(v.Context(), v.Actor, v.Param("player"))
	if err != nil {
		return err
	}
	return v.Render(frame(link.Player), linkPage(link))
}

func replaceLink(v *request.Request) error {
	v.AskBefore("Replace their link?", "Every earlier link and phone of theirs stops working.", "Replace it", paths.Player(v.ID(), v.Param("player")))
	link, err := request.Act(v, v.App.People.ReplaceLink, v.Param("player"))
	if err != nil {
		return err
	}
	if link.URL == "" {
		return showLink(v)
	}
	return v.Render(frame(link.Player), linkPage(link))
}

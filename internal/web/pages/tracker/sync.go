package tracker

import (
	"encoding/json"
	"net/http"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/assets"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/request"
)

// confirmed is a game as the server has it, for a phone to keep and play on from.
type confirmed struct {
	Table    board.Table `json:"table"`
	Version  string      `json:"version"`
	Mark     string      `json:"mark"`
	SetAside int         `json:"set_aside"`
	Unchosen int         `json:"unchosen"`
	Module   string      `json:"module"`
}

func confirm(t tracker.Opened) confirmed {
	return confirmed{
		Table: tableOf(t), Version: versionText(t.TrackerVersion), Mark: t.Mark,
		SetAside: t.SetAside, Unchosen: t.Unchosen, Module: assets.URL("board.wasm"),
	}
}

// synced is the answer to a phone's outbox. An open page of the last release reads it too, so a key keeps its meaning.
type synced struct {
	Game       *confirmed `json:"game,omitempty"`
	Merged     bool       `json:"merged"`
	SetAside   bool       `json:"set_aside"`
	Refused    []string   `json:"refused,omitempty"`
	Unreported string     `json:"unreported,omitempty"`
	// Refusal says why nothing was taken.
	Refusal string `json:"refusal,omitempty"`
}

// takeOutbox answers tracker-outbox.js, whose one field is a batch as JSON.
func takeOutbox(v *request.Request) error {
	var in tracker.SyncInput
	if json.Unmarshal([]byte(v.Form.Get("scripted")), &in) != nil {
		return request.JSON(v, http.StatusUnprocessableEntity, synced{Refusal: "The taps that this phone kept could not be read."})
	}
	done, opened, err := v.App.Tracker.SyncAndOpen(v.Context(), v.Actor, v.ID(), in)
	switch refusal := fault.From(err); {
	case err == nil:
	case refusal.Code == "stale_tap":
		// The other phones kept getting in first, and the next try may not meet that.
		return request.JSON(v, http.StatusTooManyRequests, synced{})
	case refusal.Status == http.StatusConflict, refusal.Status == http.StatusUnprocessableEntity:
		return request.JSON(v, refusal.Status, synced{Refusal: refusal.Message})
	default:
		return err
	}
	reply := synced{Game: new(confirm(opened)), Merged: done.Merged, SetAside: done.SetAside, Unreported: done.Unreported}
	for _, tap := range done.Refused {
		reply.Refused = append(reply.Refused, tap.Message)
	}
	if in.Report != nil && done.Unreported == "" {
		v.Flash(reportedWords)
	}
	return request.JSON(v, http.StatusOK, reply)
}

const reportedWords = "The game is reported."

// refuseOutbox follows a refusal of the caller, for which no page can be shown.
func refuseOutbox(v *request.Request) error {
	v.AnswerAtOnce()
	return show(v)
}

func showServiceWorker(v *request.Request) error {
	var pages []string
	for _, link := range rulesetLinks("") {
		pages = append(pages, link.URL)
	}
	source, err := assets.ServiceWorker(pages)
	if err != nil {
		return err
	}
	return v.Script(source)
}

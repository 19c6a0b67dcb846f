// Package ui holds the layout and the components that pages share. It draws
// what it is given, and calls no use case.
package ui

import (
	"strconv"
	"time"

	"github.com/muster/muster/internal/localtime"
)

// Page is what the layout says of a page.
type Page struct {
	Title string
	// Lead is a line under the title.
	Lead string
	// Back leads to the page that this one belongs under.
	Back  Link
	Tabs  []Link
	Width Width
	// Preview is for a page that anyone may read.
	Preview *Preview
}

// Width is how much of a large screen a page takes. The zero value suits reading.
type Width string

// The other widths. A page with a Split is wide by itself.
const (
	// Narrow is for a page that is one short form.
	Narrow Width = "narrow"
	Wide   Width = "wide"
)

// Preview is what a chat shows of a link to the page. Its addresses are absolute.
type Preview struct {
	Title, Description, URL string
	// Image may be empty.
	Image, ImageAlt         string
	ImageWidth, ImageHeight int
}

// Link is an address and what to call it.
type Link struct {
	Label, URL string
	// Current marks the tab of the page being shown.
	Current bool
}

// Frame is what the layout says of the request.
type Frame struct {
	Staff, Player bool
	// Visitor keeps what one person typed from the next to use the browser.
	Visitor string
	// Unchecked means that an outage has left the visitor unknown.
	Unchecked bool
	// Flash tells the outcome of the form that led here.
	Flash string
	// Refused marks a page that shows a form again, with its problems.
	Refused bool
}

// Tone is the colour of a badge or a notice. The words always say the same.
type Tone string

// The tones.
const (
	Plain Tone = "plain"
	Good  Tone = "good"
	Info  Tone = "info"
	Warn  Tone = "warn"
	Bad   Tone = "bad"
)

// Zone returns a store's time zone, which was checked when it was saved.
func Zone(name string) *time.Location {
	zone, err := localtime.Zone(name)
	if err != nil {
		return time.UTC
	}
	return zone
}

// Count writes a number with its noun: "1 player", "2 players".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func (p Page) documentTitle(frame Frame) string {
	title := p.Title
	for _, tab := range p.Tabs {
		if tab.Current {
			title = tab.Label + " · " + title
		}
	}
	if frame.Refused {
		title = "Problem: " + title
	}
	return title + " · Muster"
}

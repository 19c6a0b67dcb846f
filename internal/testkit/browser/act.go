package browser

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

//go:embed find.js
var findScript string

// query and match are the types of the same names in find.js.
type query struct {
	Want  string `json:"want"`
	Text  string `json:"text"`
	Scope string `json:"scope"`
	Value string `json:"value"`
}

type match struct {
	Found bool    `json:"found"`
	Value string  `json:"value"`
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
}

// In narrows Fill, Value and Click to the smallest fieldset, form, row or card
// that holds both text and the control.
func (p *Page) In(text string) *Page {
	scoped := *p
	scoped.scope = text
	return &scoped
}

// Fill sets the field with that label. The value of a select is an option's text.
func (p *Page) Fill(label, value string) {
	p.tb.Helper()
	p.find(query{Want: "fill", Text: label, Value: value})
}

// Attach puts a file with that content in the file field with that label.
func (p *Page) Attach(label, content string) {
	p.tb.Helper()
	p.find(query{Want: "attach", Text: label, Value: content})
}

// Value returns what the field with that label holds.
func (p *Page) Value(label string) string {
	p.tb.Helper()
	return p.find(query{Want: "value", Text: label}).Value
}

// Click presses the button, link, summary or label with that text, and waits for
// what it loads. The whole text is preferred, but its beginning will do.
func (p *Page) Click(text string) {
	p.tb.Helper()
	target := p.find(query{Want: "click", Text: text})
	Run(p, chromedp.MouseClickXY(target.X, target.Y))
	p.await("the page to load", func() bool {
		// One response may set off another request, so look twice.
		if !p.idle() {
			return false
		}
		time.Sleep(50 * time.Millisecond)
		return p.idle()
	})
}

// Text returns the visible text of all that a CSS selector matches, a line or more each.
func (p *Page) Text(selector string) string {
	p.tb.Helper()
	return strings.Join(p.Texts(selector), "\n")
}

// Texts returns the visible text of each element that a CSS selector matches.
func (p *Page) Texts(selector string) []string {
	p.tb.Helper()
	return Run(p, chromedp.Evaluate[[]string](fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.innerText)", selector)))
}

// Expect waits until the page shows text.
func (p *Page) Expect(text string) {
	p.tb.Helper()
	p.find(query{Want: "text", Text: text})
}

// find waits for what q asks for. Errors are retried, as a page that is being replaced gives them.
func (p *Page) find(q query) (found match) {
	p.tb.Helper()
	q.Scope = p.scope
	argument, err := json.Marshal(q)
	require.NoError(p.tb, err)
	p.await(string(argument), func() bool {
		found, err = try(p, chromedp.Evaluate[match](fmt.Sprintf("(%s)(%s)", findScript, argument)))
		return err == nil && found.Found
	})
	return found
}

// idle reports whether nothing is loading. Asking the page first lets its earlier events arrive.
func (p *Page) idle() bool {
	ready, err := try(p, chromedp.Evaluate[bool](`document.readyState === "complete"`))
	return err == nil && ready && !p.watch.busy()
}

package browser

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// screenshotsVariable names the folder in which screenshots are kept.
const screenshotsVariable = "MUSTER_TEST_SCREENSHOTS"

// Page is one person's device, with cookies of its own.
type Page struct {
	tb    testing.TB
	ctx   context.Context
	base  string
	watch *watch
	// scope is text that the part of the page being worked on holds.
	scope string
}

// NewPage opens a blank page for the server at base, such as http://127.0.0.1:8080.
func (b *Browser) NewPage(base string, screen Screen) *Page {
	b.tb.Helper()
	w := newWatch(base)
	ctx, closePage := w.open(b.ctx, chromedp.WithNewBrowserContext())
	b.tb.Cleanup(func() {
		closePage()
		for _, problem := range w.takeProblems() {
			b.tb.Errorf("in the browser: %s", problem)
		}
	})
	page := &Page{tb: b.tb, ctx: ctx, base: base, watch: w}
	page.Resize(screen)
	return page
}

// For returns the same page, reporting its failures to a subtest.
func (p *Page) For(tb testing.TB) *Page {
	tb.Helper()
	lent := *p
	lent.tb = tb
	return &lent
}

// DisableScripts stops the pages visited from now on from running JavaScript.
func (p *Page) DisableScripts() {
	p.tb.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	require.NoError(p.tb, err)
}

// ExpectOutages stops failed connections from failing the test, for one that cuts them.
func (p *Page) ExpectOutages() {
	p.watch.mu.Lock()
	defer p.watch.mu.Unlock()
	p.watch.outages = true
}

// Visit goes to a path on the server, or to a whole address, and returns the HTTP status.
func (p *Page) Visit(address string) int {
	p.tb.Helper()
	if strings.HasPrefix(address, "/") {
		address = p.base + address
	}
	return int(Run(p, chromedp.NavigateResponse(address)).Status)
}

// Back presses the browser's Back button, and waits for the page that it leads to.
func (p *Page) Back() {
	p.tb.Helper()
	Run(p, chromedp.Evaluate[bool]("window.leaving = true, addEventListener('pagehide', () => delete window.leaving), history.back(), true"))
	p.await("the page before", func() bool {
		arrived, err := try(p, chromedp.Evaluate[bool]("!window.leaving"))
		return err == nil && arrived && p.idle()
	})
}

// Path returns the page's address without the server's.
func (p *Page) Path() string {
	p.tb.Helper()
	return strings.TrimPrefix(Run(p, chromedp.Location()), p.base)
}

// Overflows reports whether the page is wider than the screen.
func (p *Page) Overflows() bool {
	p.tb.Helper()
	return Run(p, chromedp.Evaluate[bool]("document.documentElement.scrollWidth > document.documentElement.clientWidth"))
}

// KeepsScreenshots reports whether a folder is named for screenshots.
func KeepsScreenshots() bool { return os.Getenv(screenshotsVariable) != "" }

// Screenshot saves the whole page as name.png, if a folder is named for screenshots. The name may begin with a subfolder.
func (p *Page) Screenshot(name string) {
	p.tb.Helper()
	if !KeepsScreenshots() {
		return
	}
	const lossless = 100
	file := filepath.Join(os.Getenv(screenshotsVariable), name+".png")
	require.NoError(p.tb, os.MkdirAll(filepath.Dir(file), 0o750))
	require.NoError(p.tb, os.WriteFile(file, Run(p, chromedp.FullScreenshot(lossless)), 0o600))
}

// Run does what a Page has no method for, and fails the test if it cannot.
func Run[T any](p *Page, action chromedp.Action[T]) T {
	p.tb.Helper()
	result, err := try(p, action)
	require.NoError(p.tb, err)
	return result
}

func try[T any](p *Page, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// await polls until done, and otherwise fails the test with what the page shows.
func (p *Page) await(what string, done func() bool) {
	p.tb.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.tb.Fatalf("waited in vain for %s. %s shows:\n%s", what, p.Path(), p.Text("body"))
		}
	}
}

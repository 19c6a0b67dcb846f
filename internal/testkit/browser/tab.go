package browser

import (
	"context"
	"strings"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// plainHost is another name for this machine, which a browser does not trust as it does localhost.
const plainHost = "plain.test"

// Plain returns a test server's address as a shop's plain-HTTP one, where there is no service worker.
func Plain(base string) string { return strings.Replace(base, "127.0.0.1", plainHost, 1) }

// open makes a tab that is watched. When a page asks whether to leave it, the answer is yes.
func (w *watch) open(parent context.Context, options ...chromedp.ContextOption) (tab context.Context, closeTab context.CancelFunc) {
	tab, closeTab = chromedp.NewContext(parent, append(options, chromedp.WithListener(func(event any) {
		w.observe(event)
		if asked, ok := event.(*page.EventJavascriptDialogOpening); ok && asked.Type == "beforeunload" {
			go func() {
				_, _ = chromedp.Call(tab, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
			}()
		}
	}))...)
	return tab, closeTab
}

// NewTab opens a blank tab on the same device, with its cookies and storage. Close it to see what outlasts it.
func (p *Page) NewTab(screen Screen) (tab *Page, closeTab context.CancelFunc) {
	p.tb.Helper()
	ctx, cancel := p.watch.open(p.ctx)
	p.tb.Cleanup(cancel)
	tab = &Page{tb: p.tb, ctx: ctx, base: p.base, watch: p.watch}
	tab.Resize(screen)
	return tab, func() {
		cancel()
		p.watch.mu.Lock()
		defer p.watch.mu.Unlock()
		clear(p.watch.fetches)
	}
}

// Await waits until an expression of JavaScript, which may use await, is true. The page may be replaced meanwhile.
func (p *Page) Await(condition string) {
	p.tb.Helper()
	p.await(condition, func() bool {
		met, err := try(p, chromedp.Evaluate[bool]("(async () => Boolean("+condition+"))()", chromedp.EvalAwaitPromise))
		return err == nil && met
	})
}

// BeforeEachPage runs a script before those of every page that is visited from now on.
func (p *Page) BeforeEachPage(script string) {
	p.tb.Helper()
	_, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	require.NoError(p.tb, err)
}

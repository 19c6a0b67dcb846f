package browser

import (
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
)

// watch follows a page's events, to know when it is loading and what has gone wrong.
type watch struct {
	base string

	mu         sync.Mutex
	navigating bool
	outages    bool
	fetches    map[network.RequestID]bool
	// replies are the requests for pages and fragments. A test may mean one to be refused.
	replies  map[network.RequestID]bool
	problems []string
}

func newWatch(base string) *watch {
	return &watch{base: base, fetches: map[network.RequestID]bool{}, replies: map[network.RequestID]bool{}}
}

func (w *watch) observe(event any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	switch e := event.(type) {
	case *page.EventFrameRequestedNavigation, *page.EventFrameStartedLoading:
		w.navigating = true
	case *page.EventFrameStoppedLoading, *page.EventNavigatedWithinDocument:
		w.navigating = false
	case *page.EventFrameNavigated:
		clear(w.fetches)
	case *network.EventRequestWillBeSent:
		w.requested(e)
	case *network.EventLoadingFinished:
		delete(w.fetches, e.RequestID)
	case *network.EventLoadingFailed:
		delete(w.fetches, e.RequestID)
	case *log.EventEntryAdded:
		w.logged(e.Entry)
	case *runtime.EventExceptionThrown:
		w.problems = append(w.problems, "uncaught: "+describe(e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" {
			w.problems = append(w.problems, "console.error: "+describe(e.Args...))
		}
	}
}

func (w *watch) requested(e *network.EventRequestWillBeSent) {
	address := e.Request.URL
	if strings.HasPrefix(address, "http") && !strings.HasPrefix(address, w.base+"/") {
		w.problems = append(w.problems, "a request to another host: "+address)
	}
	if e.Type == network.ResourceTypeFetch || e.Type == network.ResourceTypeXHR {
		w.fetches[e.RequestID] = true
	}
	w.replies[e.RequestID] = w.fetches[e.RequestID] || e.Type == network.ResourceTypeDocument
}

// logged notes the browser's own errors, among them broken policies and missing files.
func (w *watch) logged(entry *log.Entry) {
	refused := w.replies[entry.NetworkRequestID] && strings.Contains(entry.Text, "status of 4")
	cutOff := w.outages && (strings.Contains(entry.Text, "net::ERR_") || strings.Contains(entry.Text, "status of 503"))
	if entry.Level == "error" && !refused && !cutOff && !strings.HasSuffix(entry.URL, "/favicon.ico") {
		w.problems = append(w.problems, entry.Text+" "+entry.URL)
	}
}

func (w *watch) busy() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.navigating || len(w.fetches) > 0
}

func (w *watch) takeProblems() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	problems := w.problems
	w.problems = nil
	return problems
}

func describe(values ...*runtime.RemoteObject) string {
	var words []string
	for _, value := range values {
		if value != nil {
			words = append(words, value.Description+string(value.Value))
		}
	}
	return strings.Join(words, " ")
}

// Package browser drives real Chromium as a person would: by labels and visible
// text. A test fails if a page logs an error, breaks its content security policy,
// or asks another host for anything.
package browser

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// pathVariable names a browser that is not on PATH.
const pathVariable = "MUSTER_TEST_CHROMIUM"

// patience bounds every wait. It is long because it is only ever used up by a failure.
const patience = 45 * time.Second

// Screen is the size of a page in CSS pixels.
type Screen struct {
	Width, Height int64
	Mobile        bool
}

// The screens that pages are tested on.
var (
	Phone   = Screen{Width: 360, Height: 740, Mobile: true}
	Desktop = Screen{Width: 1280, Height: 800}
)

// Browser is a running Chromium.
type Browser struct {
	tb  testing.TB
	ctx context.Context
}

// Start runs Chromium until the test ends. It skips the test where there is none.
func Start(tb testing.TB) *Browser {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(executable(tb)),
		chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// No other name resolves, so neither a page nor Chromium itself can leave the machine.
		chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root with it
	}
	allocator, stop := chromedp.NewExecAllocator(context.WithoutCancel(tb.Context()), options...)
	tb.Cleanup(stop)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	tb.Cleanup(closeBrowser)
	require.NoError(tb, chromedp.Do(ctx), "start Chromium")
	return &Browser{tb: tb, ctx: ctx}
}

func executable(tb testing.TB) string {
	tb.Helper()
	if path := os.Getenv(pathVariable); path != "" {
		return path
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	tb.Skipf("no Chromium on PATH: install it, or name it in %s", pathVariable)
	return ""
}

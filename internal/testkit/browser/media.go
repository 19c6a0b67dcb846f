package browser

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// Medium is what a page is drawn for.
type Medium struct{ kind, scheme string }

// The media that stylesheets tell apart.
var (
	Light = Medium{"screen", "light"}
	Dark  = Medium{"screen", "dark"}
	Print = Medium{"print", "light"}
)

// Use draws this page and later ones for a medium. It asks for reduced motion, so that colours change at once.
func (p *Page) Use(medium Medium) {
	p.tb.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media:    medium.kind,
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: medium.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	require.NoError(p.tb, err)
}

// Resize moves the page to another screen.
func (p *Page) Resize(screen Screen) {
	p.tb.Helper()
	var options []chromedp.EmulateViewportOption
	if screen.Mobile {
		options = append(options, chromedp.EmulateMobile)
	}
	require.NoError(p.tb, chromedp.Do(p.ctx, chromedp.EmulateViewport(screen.Width, screen.Height, options...)))
}

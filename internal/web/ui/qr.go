package ui

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/a-h/templ"
	qr "github.com/piglig/go-qr"
)

// quietZone is the blank border that scanners need, in modules.
const quietZone = 4

// QR draws text as a QR code. It is part of the page, so a private link gets no
// second address to leak from, and is black on white in either theme.
func QR(text, label string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		code, err := qr.EncodeText(text, qr.Medium)
		if err != nil {
			return fmt.Errorf("draw a QR code: %w", err)
		}
		var modules strings.Builder
		for y := range code.Size() {
			for x := range code.Size() {
				if code.Module(x, y) {
					fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
				}
			}
		}
		_, err = fmt.Fprintf(w, `<svg class="qr" role="img" aria-label="%s" viewBox="0 0 %[2]d %[2]d" shape-rendering="crispEdges">`+
			`<rect width="%[2]d" height="%[2]d" fill="#fff"/><path d="%s" fill="#000"/></svg>`,
			templ.EscapeString(label), code.Size()+2*quietZone, modules.String())
		return err
	})
}

package request

import (
	"bytes"

	"github.com/a-h/templ"
)

// RenderDocument sends a page that brings its own frame. Nothing is written unless all of it could be drawn.
func (v *Request) RenderDocument(document templ.Component) error {
	var drawn bytes.Buffer
	if err := document.Render(v.Context(), &drawn); err != nil {
		return err
	}
	return v.send(drawn.Bytes())
}

package request

import "net/http"

// JSON answers a script of the page.
func JSON[T any](v *Request, status int, value T) error {
	v.c.JSON(status, value)
	return nil
}

// Script sends JavaScript that is not an asset.
func (v *Request) Script(source []byte) error {
	v.c.Data(http.StatusOK, "text/javascript; charset=utf-8", source)
	return nil
}

// Flash has the next page say what a script has done.
func (v *Request) Flash(message string) { v.setFlash(message) }

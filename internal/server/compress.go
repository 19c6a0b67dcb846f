package server

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// textTypes are worth compressing. Photos and workbooks already are, and assets see to themselves.
var textTypes = []string{"text/html", "text/plain", "text/csv", "text/calendar", "application/json", "application/problem+json"}

// compress gzips text for callers who accept that.
//
// The length of a compressed page can give away a secret in it to someone who makes
// the browser ask for it many times, each with a guess for the page to repeat
// (BREACH). So whatever another site made the browser ask for is sent as it is.
func compress(next http.Handler) http.Handler {
	// This fails only for options that are out of range.
	wrap, _ := gzhttp.NewWrapper(gzhttp.ContentTypes(textTypes), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false))
	compressed := wrap(next)
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		switch request.Header.Get("Sec-Fetch-Site") {
		case "cross-site", "same-site":
			next.ServeHTTP(w, request)
		default:
			compressed(w, request)
		}
	})
}

package server

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyTextThatNoOtherSiteAskedForIsCompressed(t *testing.T) {
	const page = "text/html; charset=utf-8"
	content := strings.Repeat("muster ", 1000)
	for name, c := range map[string]struct{ mediaType, accepts, site, want string }{
		"a page":                     {page, "gzip, zstd", "same-origin", "gzip"},
		"JSON for a program":         {"application/json", "gzip", "", "gzip"},
		"a caller who declines":      {page, "gzip;q=0", "", ""},
		"a photo":                    {"image/jpeg", "gzip", "same-origin", ""},
		"asked for by another site":  {page, "gzip", "cross-site", ""},
		"asked for by a sister site": {page, "gzip", "same-site", ""},
	} {
		t.Run(name, func(t *testing.T) {
			request, reply := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil), httptest.NewRecorder()
			request.Header.Set("Accept-Encoding", c.accepts)
			request.Header.Set("Sec-Fetch-Site", c.site)
			compress(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
				w.Header().Set("Content-Type", c.mediaType)
				_, _ = io.WriteString(w, content)
			})).ServeHTTP(reply, request)

			require.Equal(t, c.want, reply.Header().Get("Content-Encoding"))
			var body io.Reader = reply.Body
			if c.want != "" {
				unzipped, err := gzip.NewReader(body)
				require.NoError(t, err)
				body = unzipped
				assert.Equal(t, "Accept-Encoding", reply.Header().Get("Vary"))
			}
			got, err := io.ReadAll(body)
			require.NoError(t, err)
			assert.Equal(t, content, string(got))
		})
	}
}

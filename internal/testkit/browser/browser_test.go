package browser

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const form = `<meta name=viewport content="width=device-width"><form method=post action=/sent>
<fieldset><legend>Red</legend><label>Score <input name=red></label></fieldset>
<fieldset><legend>Blue</legend><label>Score <input name=blue></label></fieldset>
<label for=cover>Cover</label><select id=cover name=cover><option value=0>None<option value=1>Soft</select>
<details><summary>Advanced</summary><label><input type=checkbox name=late> Played late</label></details>
<button>Send later</button><button name=now value=yes>Send</button></form>`

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		handler(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestAFormIsFilledByItsLabels(t *testing.T) {
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			fmt.Fprint(w, form)
			return
		}
		assert.NoError(t, r.ParseForm())
		w.WriteHeader(http.StatusUnprocessableEntity)
		fmt.Fprintf(w, `<p style="width:2000px">%s</p>`, html.EscapeString(r.PostForm.Encode()))
	})
	chromium := Start(t)
	withScripts, without := chromium.NewPage(base, Phone), chromium.NewPage(base, Desktop)
	without.DisableScripts()
	for _, page := range []*Page{withScripts, without} {
		assert.Equal(t, http.StatusOK, page.Visit("/"))
		assert.False(t, page.Overflows())
		page.In("Blue").Fill("Score", "45")
		page.In("Red").Fill("Score", "120")
		page.Fill("Cover", "Soft")
		page.Click("Advanced")
		page.Click("Played late")
		assert.Equal(t, "45", page.In("Blue").Value("Score"))
		page.Click("Send")
		assert.Equal(t, "/sent", page.Path())
		assert.Equal(t, "blue=45&cover=1&late=on&now=yes&red=120", page.Text("p"))
		assert.True(t, page.Overflows())
	}
}

func TestFaultsOfAPageAreNoticed(t *testing.T) {
	other := serve(t, func(http.ResponseWriter, *http.Request) {})
	pages := map[string]string{
		"console.error":   `<script>console.error("broken")</script>`,
		"uncaught":        `<script>missing()</script>`,
		"Security Policy": `<meta http-equiv=Content-Security-Policy content="default-src 'self'"><script>1</script>`,
		"another host":    `<script src="` + other + `"></script>`,
		"status of 404":   `<script src=/missing.js></script>`,
	}
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		body, ok := pages[strings.TrimPrefix(r.URL.Path, "/")]
		if !ok {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, body, "<p>Loaded</p>")
	})
	page := Start(t).NewPage(base, Phone)
	for fault := range pages {
		page.Visit("/" + fault)
		page.Expect("Loaded")
		assert.Contains(t, strings.Join(page.watch.takeProblems(), "\n"), fault)
	}
}

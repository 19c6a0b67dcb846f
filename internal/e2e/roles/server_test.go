package roles

import (
	"net/http"

	"github.com/muster/muster/internal/web/assets"
)

func stylesheet(w *world) { w.names["asset"] = assets.URL("muster.css")[len(assets.Prefix):] }

var _ = table(
	scenario{route: "GET /healthz", leagueless: true, may: everyone, status: http.StatusOK, shows: []string{"ok"}},
	scenario{route: "GET /readyz", leagueless: true, may: everyone, status: http.StatusOK, shows: []string{"ok"}},
	scenario{route: "GET /api/v1/openapi.json", leagueless: true, may: everyone, status: http.StatusOK, shows: []string{`"openapi":"3.1`}},
	scenario{route: "GET " + assets.Prefix + "{asset}", given: stylesheet, leagueless: true, may: everyone, status: http.StatusOK},
	scenario{route: "GET /", may: everyone, status: http.StatusOK, redirected: tokenHolders, shows: []string{"Welcome"}},
)

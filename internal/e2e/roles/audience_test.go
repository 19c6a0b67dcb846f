package roles

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
)

// audiences gives, for each x-callers of the OpenAPI document, the roles that it
// promises to let in and those that it may. Which player of a game gets in can depend on who reported.
var audiences = map[string]struct{ least, most []role }{
	"anyone":          {everyone, everyone},
	"secret-holder":   {[]role{stranger}, everyone},
	"readers":         {everyone, everyone},
	"token-holders":   {tokenHolders, tokenHolders},
	"account-holders": {anyStaff, anyStaff},
	"maker":           {ownStaff, ownStaff},
	"owner":           {ownStaff, ownStaff},
	"staff":           {ownStaff, ownStaff},
	"members":         {members, members},
	"players":         {entered, entered},
	"player":          {[]role{player}, []role{player}},
	"player-or-staff": {ownStaff, []role{player, staff}},
	"seated":          {[]role{opponent}, seated},
	"captains":        {reporters, reporters},
	"seated-or-staff": {[]role{opponent, staff}, reporters},
}

func TestTheDocumentSaysTrulyWhoMayCall(t *testing.T) {
	type operation struct {
		Callers string `json:"x-callers"`
	}
	type document struct {
		Paths map[string]map[string]operation
	}
	site := wire.New(t, shop.New(t, testkit.SQLite(t)).App)
	reply := site.Send(t, wire.Request{Method: http.MethodGet, Path: wire.Root + "/openapi.json"})

	parameter := regexp.MustCompile(`\{\w+\}|\b\d+\b`)
	admitted := map[string][]role{}
	for _, s := range scenarios {
		route, _, _ := strings.Cut(s.route, "?")
		route = parameter.ReplaceAllString(route, "*")
		admitted[route] = append(admitted[route], slices.DeleteFunc(slices.Clone(everyone), func(who role) bool { return !s.allows(who, false) })...)
	}
	for path, methods := range wire.Want[document](t, http.StatusOK, reply).Paths {
		for method, o := range methods {
			route := strings.ToUpper(method) + " " + wire.Root + parameter.ReplaceAllString(path, "*")
			assert.Subset(t, admitted[route], audiences[o.Callers].least, "%s says %q: mend its by()", route, o.Callers)
			assert.Subset(t, audiences[o.Callers].most, admitted[route], "%s says %q: mend its by()", route, o.Callers)
		}
	}
}

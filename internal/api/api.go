// Package api offers every use case as JSON under /api/v1, and describes itself
// there in OpenAPI. It only translates: use cases check permission and meaning.
//
// Each subject has a file of routes, which calls [add] once for each. The list
// in sections.go says where in the document they appear.
package api

import (
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/players"
)

const (
	prefix       = "/api/v1"
	documentPath = prefix + "/openapi.json"
)

// router adds the routes of one section of the document.
type router struct {
	huma    huma.API
	app     *app.App
	section string
}

// Mount adds the API's routes to engine, and returns the source of its OpenAPI document.
func Mount(engine *gin.Engine, a *app.App) func() ([]byte, error) {
	described := newHuma(engine)
	for _, section := range sections {
		described.OpenAPI().Tags = append(described.OpenAPI().Tags, &huma.Tag{Name: section.name, Description: section.about})
		for _, addRoutes := range section.groups {
			addRoutes(&router{huma: described, app: a, section: section.name}, a)
		}
	}
	describeReferences(described.OpenAPI().Components.Schemas)
	// huma's own route for this fills its cache without a lock.
	document := sync.OnceValues(func() ([]byte, error) { return json.Marshal(described.OpenAPI()) })
	engine.GET(documentPath, func(c *gin.Context) {
		encoded, err := document()
		if err != nil {
			Fail(c, err)
			return
		}
		c.Data(http.StatusOK, jsonType, encoded)
	})
	return document
}

// Owns reports whether a path is the API's to answer, even if only with a refusal.
func Owns(path string) bool { return path == "/api" || strings.HasPrefix(path, "/api/") }

// NotFound answers a request that matches no route.
func NotFound(c *gin.Context) {
	Fail(c, fault.New(http.StatusNotFound, "not_found", "There is no such route. "+documentPath+" lists them all."))
}

// MethodNotAllowed answers a request whose path has routes only for other methods.
func MethodNotAllowed(c *gin.Context) {
	Fail(c, fault.New(http.StatusMethodNotAllowed, "method_not_allowed",
		"This route takes only "+c.Writer.Header().Get("Allow")+"."))
}

// configureHuma sets what huma keeps in package variables.
var configureHuma = sync.OnceFunc(func() {
	huma.NewError = humaProblem
	huma.DefaultArrayNullable = false
})

// storedNames gives programs each name as it was typed, since they tell namesakes apart by id.
func storedNames(c *gin.Context) {
	c.Request = c.Request.WithContext(players.WithStoredNames(c.Request.Context()))
}

// newHuma leaves out what huma's default adds: a docs page that loads from a
// CDN, and a $schema in every reply.
func newHuma(engine *gin.Engine) huma.API {
	configureHuma()
	return humagin.NewWithGroup(engine, engine.Group(prefix, storedNames), huma.Config{
		OpenAPI: newDocument(),
		Formats: huma.DefaultFormats,
	})
}

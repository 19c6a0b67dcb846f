// Package web serves Muster's pages.
package web

import (
	"github.com/gin-gonic/gin"

	"github.com/muster/muster/internal/app"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/web/assets"
	"github.com/muster/muster/internal/web/visit"
)

// Mount adds every page to router.
func Mount(router *gin.Engine, a *app.App) {
	router.GET(assets.Prefix+"*name", func(c *gin.Context) {
		if !assets.Serve(c.Writer, c.Request) {
			NotFound(c, a)
		}
	})
}

// NotFound answers a request for an address at which there is no page.
func NotFound(c *gin.Context, a *app.App) {
	visit.Serve(c, a, func(*visit.Visit) error { return fault.NotFound("page") })
}

package api

import "github.com/muster/muster/internal/app"

func joiningRoutes(_ *router, _ *app.App) {}

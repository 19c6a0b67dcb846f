package api

import "github.com/muster/muster/internal/app"

func noticesRoutes(_ *router, _ *app.App) {}

package api

import "github.com/muster/muster/internal/app"

func prizesRoutes(_ *router, _ *app.App) {}

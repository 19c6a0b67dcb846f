package api

import "github.com/muster/muster/internal/app"

func pairingsRoutes(_ *router, _ *app.App) {}

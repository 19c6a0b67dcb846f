package api

import "github.com/muster/muster/internal/app"

func rulesRoutes(_ *router, _ *app.App) {}

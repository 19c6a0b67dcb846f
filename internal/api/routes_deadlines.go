package api

import "github.com/muster/muster/internal/app"

func deadlinesRoutes(_ *router, _ *app.App) {}

package api

import "github.com/muster/muster/internal/app"

func formatsRoutes(_ *router, _ *app.App) {}

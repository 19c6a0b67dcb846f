package api

import "github.com/muster/muster/internal/app"

func deskRoutes(_ *router, _ *app.App) {}

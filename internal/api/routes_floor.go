package api

import "github.com/muster/muster/internal/app"

func floorRoutes(_ *router, _ *app.App) {}

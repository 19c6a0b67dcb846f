package api

import "github.com/muster/muster/internal/app"

func attendanceRoutes(_ *router, _ *app.App) {}

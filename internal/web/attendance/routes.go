// Package attendance holds the pages of who is there to be paired.
package attendance

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

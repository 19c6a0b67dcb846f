// Package joining holds the pages of joining a league or a store's staff, and leaving it.
package joining

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

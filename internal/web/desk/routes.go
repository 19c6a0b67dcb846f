// Package desk holds the pages of the organiser's queue, and corrections to results.
package desk

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

// Package formats holds the pages of open play and brackets.
package formats

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

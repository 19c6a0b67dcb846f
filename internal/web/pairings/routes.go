// Package pairings holds the pages of previewing and reshaping a round.
package pairings

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

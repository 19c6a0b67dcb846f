// Package prizes holds the pages of store scoring beyond results: bonuses, entry fees, awards and ties.
package prizes

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

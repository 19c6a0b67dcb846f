// Package notices holds the pages of telling people what has happened: mail, webhooks, the digest and the calendar.
package notices

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

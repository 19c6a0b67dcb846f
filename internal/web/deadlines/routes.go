// Package deadlines holds the pages of games that are running out of time: reminders, extensions and default rulings.
package deadlines

import "github.com/muster/muster/internal/web/visit"

// Routes adds the package's pages.
func Routes(_ *visit.Router) {}

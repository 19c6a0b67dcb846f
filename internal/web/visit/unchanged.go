package visit

import "net/http"

// Unchanged tells a page that keeps itself up to date that there is nothing new.
func (v *Visit) Unchanged() error {
	v.c.AbortWithStatus(http.StatusNoContent)
	return nil
}

// Package upgrade holds every migration to the databases of earlier versions,
// which are kept as SQL in testdata, and runs the manual's recipe for PostgreSQL.
package upgrade

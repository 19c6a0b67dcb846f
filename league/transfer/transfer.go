// Package transfer moves a whole league between stores, servers and databases,
// as a league file with more fields. docs/league-file.md describes the file.
package transfer

import (
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league"
)

// MaxFileBytes is the size of the largest file that is imported. Photos are most of it.
const MaxFileBytes = 128 << 20

// Service runs the use cases of export and import.
type Service struct {
	db            *database.DB
	checkSettings SettingsCheck
}

// SettingsCheck tidies a league's settings, or refuses them as it would those of a new league.
type SettingsCheck func(league.Settings) (league.Settings, error)

// New returns the use cases of export and import.
func New(db *database.DB, checkSettings SettingsCheck) *Service {
	return &Service{db: db, checkSettings: checkSettings}
}

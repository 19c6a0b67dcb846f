package ui

import "github.com/muster/muster/league/view"

// Names has the name of each seat's player, by id.
func Names(seats []view.Seat) map[string]string {
	names := make(map[string]string, len(seats))
	for _, seat := range seats {
		names[seat.Player] = seat.Name
	}
	return names
}

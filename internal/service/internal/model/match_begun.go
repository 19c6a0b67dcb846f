package model

// IsBegun is true of a row of matches that is being tracked, or has a note or a photo.
// Even with no report, such a game has something to lose.
const IsBegun = `(EXISTS (SELECT 1 FROM tracked_games WHERE tracked_games.match_id = matches.id)
	OR EXISTS (SELECT 1 FROM notes WHERE notes.match_id = matches.id)
	OR EXISTS (SELECT 1 FROM photos WHERE photos.match_id = matches.id))`

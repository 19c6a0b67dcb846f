package transfer

import (
	"time"
)

// story is what one author tells of a game. Without a Player it is by staff, as a picture is.
type story struct {
	stamp
	Player   string `json:"player,omitempty"`
	Markdown string `json:"markdown"`
}

type note struct {
	stamp
	Player string `json:"player,omitempty"`
	Round  int    `json:"round,omitempty"`
	Text   string `json:"text"`
}

type picture struct {
	stamp
	Player  string `json:"player,omitempty"`
	Caption string `json:"caption,omitempty"`
	Round   int    `json:"round,omitempty"`
	// Image and Thumbnail are JPEG files, in base 64.
	Image     []byte `json:"image"`
	Thumbnail []byte `json:"thumbnail"`
}

// tracked is a game as far as its players have entered it at the table.
type tracked struct {
	Revision  int           `json:"revision"`
	Log       battleLog     `json:"log"`
	UpdatedAt time.Time     `json:"updated_at,omitzero"`
	SetAside  []gameVersion `json:"set_aside,omitempty"`
}

// gameVersion is another account of a tracked game.
type gameVersion struct {
	By       string    `json:"by,omitempty"`
	Unchosen bool      `json:"unchosen,omitempty"`
	Log      battleLog `json:"log"`
}

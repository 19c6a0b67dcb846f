package api

// audience is who may call a route. It only describes: the use case decides, and
// the role tests hold the one to the other.
type audience struct{ name, words string }

// A route is for storeStaff unless it says otherwise, or for readers if it is public.
var (
	anyone        = audience{"anyone", "Anyone, with or without a token."}
	secretHolder  = audience{"secret-holder", "Whoever has the password, or the link whose secret is in the request. No token is needed."}
	readers       = audience{"readers", "Anyone if the league is public; otherwise its players and staff."}
	tokenHolders  = audience{"token-holders", "Anyone with a token, about themselves."}
	accountHolder = audience{"account-holders", "Anyone with a staff account."}
	maker         = audience{"maker", "Only the member of staff who made it."}
	serverOwner   = audience{"owner", "Only the server's owner."}
	storeStaff    = audience{"staff", "The store's staff. For most of what concerns one league, its volunteers too."}
	members       = audience{"members", "The store's players and staff."}
	leaguePlayers = audience{"players", "A player of the league, about themselves."}
	ownPlayer     = audience{"player", "Only the player whom it concerns."}
	playerOrStaff = audience{"player-or-staff", "The player whom it concerns, or staff."}
	seated        = audience{"seated", "A player of the game."}
	seatedOrStaff = audience{"seated-or-staff", "A player of the game, or staff."}
)

// callersExtension names an operation's audience in the OpenAPI document.
const callersExtension = "x-callers"

// by says who may call the route.
func (r route) by(callers audience) route {
	r.callers = callers
	return r
}

func (r route) audience() audience {
	switch {
	case r.callers != audience{}:
		return r.callers
	case r.anonymous:
		return readers
	}
	return storeStaff
}

// Package players holds the pages of a league's players, their private links, and signing up.
package players

import "github.com/muster/muster/internal/web/request"

// Routes adds the package's pages.
func Routes(r *request.Router) {
	r.Form("/leagues/:id/players", listPlayers, addPlayer)
	r.Action("/leagues/:id/players/many", addMany, listPlayers)
	r.Action("/leagues/:id/players/regulars", addRegulars, listPlayers)
	r.Action("/leagues/:id/players/self", addSelf, listPlayers)

	r.Form("/leagues/:id/players/:player", showPlayer, updatePlayer)
	r.Action("/leagues/:id/players/:player/remove", removePlayer, showPlayer)
	r.Action("/leagues/:id/players/:player/link", showLink, showPlayer)
	r.Action("/leagues/:id/players/:player/replace-link", replaceLink, showPlayer)

	r.Form("/leagues/:id/teams", showTeams, formTeam)
	r.Form("/leagues/:id/teams/:team", withTeam(showTeam), withTeam(updateTeam))
	r.Action("/leagues/:id/teams/:team/members", withTeam(addMember), withTeam(showTeam))
	r.Action("/leagues/:id/teams/:team/leave", withTeam(removeMember), withTeam(showTeam))
	r.Action("/leagues/:id/teams/:team/remove", withTeam(breakUp), withTeam(showTeam))

	r.Form("/leagues/:id/sign-up", showSignUpLink, saveTerms)
	r.Action("/leagues/:id/sign-up/replace", replaceSignUpLink, showSignUpLink)
	r.Action("/leagues/:id/sign-ups/:signUp/approve", approveWho, showSignUpLink)
	r.Action("/leagues/:id/sign-ups/:signUp/decline", decline, showSignUpLink)
	r.Form("/join/:token", showOffer, signUp)
	r.Action("/join/:token/forget", forgetCaller, showOffer)
	r.Action("/sign-ups/:id/withdraw", withdraw, showRefusal)
}

package roles

import (
	"net/url"
	"slices"
	"strings"

	"github.com/muster/muster/internal/testkit/wire"
)

// role is a kind of caller.
type role string

const (
	stranger role = "stranger"
	// The player and the opponent meet in {match}. The bystander plays at another table.
	player    role = "player"
	opponent  role = "opponent"
	bystander role = "bystander"
	staff     role = "staff"
	rival     role = "another store's staff"
)

var (
	everyone     = []role{stranger, rival, bystander, player, opponent, staff}
	tokenHolders = []role{rival, bystander, player, opponent, staff}
	members      = []role{bystander, player, opponent, staff}
	entered      = []role{bystander, player, opponent}
	reporters    = []role{player, opponent, staff}
	seated       = []role{player, opponent}
	anyStaff     = []role{rival, staff}
	ownStaff     = []role{staff}
)

// scenario is one request, and what each role gets for it. Words in braces in
// its texts stand for things of the world, such as {league}.
type scenario struct {
	// route is a method and a path, such as "GET /api/v1/leagues/{league}".
	route string
	// body is JSON for the API, and from form for a page.
	body string
	// given prepares the world, in which round 1 of 2 has been paired.
	given func(*world)

	// may are the roles that get status; the rest are refused, and change nothing.
	may []role
	// readers stands in for may: everyone in a public league, and members in a private one.
	readers bool
	status  int
	// untimely roles are refused for the state of things, not for who they are.
	untimely []role
	// mistaken roles are refused because the body does not fit who they are.
	mistaken []role
	// redirected roles are sent to a page that suits them better.
	redirected []role
	// shows is in the reply, or in its Location, for every role that may.
	shows []string
	// readersSee is in the reply for those who may read the league, and for nobody else.
	readersSee []string
	// only is text that these roles must be shown, and no other may.
	only map[string][]role

	// undo says how a user takes back, or is warned of, a form that destroys something without the page that asks first.
	undo string

	// wholeDatabase marks a backup, which keeps no secret from those who may have it, and which PostgreSQL refuses.
	wholeDatabase bool

	// leagueless scenarios do not depend on a league's visibility, and run once.
	leagueless bool
}

var scenarios []scenario

func table(more ...scenario) bool {
	scenarios = append(scenarios, more...)
	return true
}

// form encodes fields given as name, value, name, value.
func form(fields ...string) string {
	var parts []string
	for pair := range slices.Chunk(fields, 2) {
		parts = append(parts, url.QueryEscape(pair[0])+"="+url.QueryEscape(pair[1]))
	}
	return strings.NewReplacer("%7B", "{", "%7D", "}").Replace(strings.Join(parts, "&"))
}

func (s scenario) isAPI() bool { return strings.Contains(s.route, " "+wire.Root) }

func (s scenario) allows(who role, private bool) bool {
	if s.readers {
		return who.reads(private)
	}
	return slices.Contains(s.may, who)
}

func (r role) reads(private bool) bool { return !private || slices.Contains(members, r) }

func naming(word, value string) func(*world) {
	return func(w *world) { w.names[word] = value }
}

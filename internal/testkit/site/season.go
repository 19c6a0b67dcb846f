package site

import (
	"slices"
	"strings"
	"testing"

	"github.com/muster/muster/internal/testkit"
)

// Season is a league made through its pages, in which Ada and Bo are paired.
type Season struct {
	Site
	Staff, Ada, Bo       Client
	AdaID, BoID          string
	Store, League, Match string // paths
}

// LeagueFields are the least that the form for a league's settings needs.
var LeagueFields = []string{
	"name", "Winter league", "ruleset", "dust-warfare", "visibility", "public", "rounds", "2", "round_length", "1w",
}

// With returns the fields of a form with more after them.
func With(fields []string, more ...string) []string { return slices.Concat(fields, more) }

// EachSeason runs a test with a new season on each database.
func EachSeason(t *testing.T, test func(*testing.T, Season)) {
	t.Helper()
	testkit.EachMigratedDatabase(t, func(t *testing.T, address string) {
		s := Season{Site: New(t, address)}
		s.Staff = s.Client(t)
		s.Staff.Post(s.SetupURL, "name", "Olive", "email", "olive@example.com", "password", Password)
		s.Store = s.Staff.Post("/stores/new", "name", "Corner Games", "time_zone", "America/Chicago").Path
		s.League = strings.TrimSuffix(s.Staff.Post(s.Store+"/leagues/new", LeagueFields...).Path, "/players")
		list := s.Staff.Paste(s.League, "Ada\tAllies\r\n\r\nBo\r\n")
		s.AdaID, s.BoID = list.Find(t, `players/(\w+)" aria-label="Edit Ada`), list.Find(t, `players/(\w+)" aria-label="Edit Bo`)
		s.Ada, s.Bo = s.Client(t), s.Client(t)
		s.Ada.Get(s.Link(t, s.AdaID, "link"))
		s.Bo.Get(s.Link(t, s.BoID, "link"))
		s.Match = s.Staff.Post(s.League+"/pair", "number", "1").Find(t, `href="(/matches/\w+)"`)
		test(t, s)
	})
}

// Link returns a player's private link, which action shows or replaces.
func (s Season) Link(t *testing.T, player, action string) string {
	t.Helper()
	return s.Staff.Post(s.League+"/players/"+player+"/"+action).Find(t, `(/p/\w+)`)
}

// HonestAttack is Ada's win with one honest attack: 3 hits, less cover and one save, do 1 damage.
func (s Season) HonestAttack() []string {
	const row, line = "attacks[0]", "attacks[0][0]"
	return []string{
		"seats", s.AdaID, "attacks", row, row, line, row + ".side", s.AdaID,
		row + ".attacker", "Rifles", row + ".attacker.class", "I2", row + ".target", "Guards", row + ".target.class", "I2",
		row + ".models", "5", row + ".health", "1", row + ".distance", "11,5", row + ".cover", "soft",
		line + ".name", "Rifle", line + ".count", "4", line + ".range", "16", line + ".cell", "1/1",
		line + ".roll.dice", "4", line + ".roll.successes", "3",
		row + ".armor.dice", "2", row + ".armor.successes", "1", row + ".damage", "1",
	}
}

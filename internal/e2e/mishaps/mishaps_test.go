package mishaps

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

var (
	seeds     = flag.Int("seeds", 1, "how many seasons to play in each format")
	firstSeed = flag.Int("seed", 1, "the seed of the first")
	length    = flag.Int("acts", 30, "how many acts to try in a season")
	copyEvery = flag.Int("copy-every", 16, "after how many acts to export the league, import it, and play the copy to its end")
)

// format is a kind of league. The seed chooses its number of players and its calendar.
type format struct {
	name     string
	settings leagues.SettingsInput
	// roundRobin and knockout tell the recount what the settings mean, so that it need not ask the code that it checks.
	roundRobin, knockout bool
}

var sides = []string{"North", "South"}

var formats = []format{
	{name: "swiss", settings: leagues.SettingsInput{Rounds: new(3)}},
	{name: "swiss with a cut", settings: leagues.SettingsInput{Rounds: new(2), Cut: new(4)}},
	{name: "swiss with games for three", settings: leagues.SettingsInput{Rounds: new(3), OddField: new(league.OddThreeWay)}},
	{name: "round robin", settings: leagues.SettingsInput{Format: new(league.RoundRobin)}, roundRobin: true},
	{name: "double round robin", settings: leagues.SettingsInput{Format: new(league.DoubleRoundRobin), OddField: new(league.OddStandIn)}, roundRobin: true},
	{name: "elimination", settings: leagues.SettingsInput{Format: new(league.Elimination)}, knockout: true},
	{name: "third place", settings: leagues.SettingsInput{Format: new(league.Elimination), ThirdPlace: new(true)}, knockout: true},
	{name: "double elimination", settings: leagues.SettingsInput{Format: new(league.DoubleElimination)}, knockout: true},
	{name: "groups with a cut", settings: leagues.SettingsInput{Format: new(league.RoundRobin), Groups: new(2), Cut: new(4)}, roundRobin: true},
	{name: "tables of three with a cut", settings: leagues.SettingsInput{Rounds: new(2), TableSize: new(3), Cut: new(4)}},
	{name: "across sides", settings: leagues.SettingsInput{Rounds: new(3), AcrossSides: new(true), Sides: &sides}},
	{name: "doubles", settings: leagues.SettingsInput{Rounds: new(3), Teams: &league.TeamRules{Play: league.Doubles}}},
	{name: "squads with a cut", settings: leagues.SettingsInput{Rounds: new(2), Cut: new(4), Teams: squads}},
	{name: "open play", settings: leagues.SettingsInput{Format: new(league.Open), Rounds: new(3)}},
}

func TestEveryMishapCanBePutRight(t *testing.T) {
	var (
		mutex   sync.Mutex
		done    = map[string]int{}
		seasons int
	)
	for _, f := range formats {
		for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
			t.Run(fmt.Sprintf("%s/%d", f.name, seed), func(t *testing.T) {
				t.Parallel()
				shop.Each(t, func(t *testing.T, s *shop.Shop) {
					random := rand.New(rand.NewPCG(uint64(seed), uint64(crc32.ChecksumIEEE([]byte(f.name)))))
					accepted := begin(t, s, f, random).play()
					mutex.Lock()
					defer mutex.Unlock()
					seasons++
					for _, name := range accepted {
						done[name]++
					}
				})
			})
		}
	}
	t.Cleanup(func() {
		t.Log("acts that were accepted:", done)
		// An act that is always refused would test nothing. One seed may miss the rarer ones, and a part of one may miss any.
		switch wholeSeeds := seasons / (2 * len(formats)); {
		case wholeSeeds >= 10:
			assert.Len(t, done, len(acts), "kinds of act that were accepted")
		case wholeSeeds > 0:
			assert.Greater(t, len(done), len(acts)*3/4, "kinds of act that were accepted")
		}
	})
}

// play tries random acts, and returns the names of those that were accepted. A third are undone at once.
func (s *season) play() (accepted []string) {
	elsewhere := s.shop.Rival()
	for turn := 1; turn <= *length; turn++ {
		name, next := s.choose()
		before := s.now
		if s.try(next) == nil {
			accepted = append(accepted, name)
			if next.undo != nil && s.random.IntN(3) == 0 {
				s.undo(next, before)
			}
		}
		if turn%*copyEvery == 0 {
			s.copyTo(elsewhere).finish()
		}
	}
	s.finish()
	return accepted
}

// choose returns an act that has something to act on. The server may still refuse it.
func (s *season) choose() (string, *step) {
	// Most acts are refused before a league's start and after its end, so it does not stay long at either.
	switch l := s.now.league; {
	case s.random.IntN(3) > 0:
	case l.CurrentRound == 0:
		return "pair", pair(s).named("pair")
	case l.Closed:
		return "reopen", reopen(s).named("reopen")
	}
	total := 0
	for _, a := range acts {
		total += a.weight
	}
	for {
		lot := s.random.IntN(total)
		for _, a := range acts {
			if lot -= a.weight; lot >= 0 {
				continue
			}
			if next := a.plan(s); next != nil {
				return a.name, next.named(a.name)
			}
			break
		}
	}
}

package e2e_test

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/cases"
	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/process"
)

// zippedAllies is the public Allies catalogue together with its game system.
func zippedAllies(t *testing.T) *bytes.Buffer {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range []string{"Allies.cat", "Dust_1947.gst"} {
		content := cases.Read(t, "battlescribe/dust-1947/"+name)
		entry, err := archive.Create(name)
		require.NoError(t, err)
		_, err = entry.Write(content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return &file
}

// importCards imports a catalogue, and approves the named cards with the answers to their questions.
func (s shop) importCards(server *process.Server, file io.Reader, answers map[string]client.Object) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, server.URL()+"/api/v1"+s.path+"/cards/import?ruleset=dust-1947", file)
	require.NoError(s.t, err)
	request.Header = http.Header{"Authorization": {"Bearer " + s.staffToken}, "Content-Type": {"application/zip"}}
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(s.t, err)
	imported := client.Want[struct {
		Cards []struct {
			ID   string
			Unit struct{ Name string }
		}
	}](s.t, http.StatusCreated, client.Reply{Status: response.StatusCode, Body: string(body)})

	var approved []client.Object
	for _, card := range imported.Cards {
		if given, wanted := answers[card.Unit.Name]; wanted {
			approved = append(approved, client.Object{"id": card.ID, "answers": given})
		}
	}
	require.Len(s.t, approved, len(answers))
	reviewed := s.staff.Post(s.path+"/cards/review", client.Object{"cards": approved})
	require.Equal(s.t, http.StatusNoContent, reviewed.Status, reviewed.Body)
}

// phone is a player's.
type phone struct {
	*browser.Page
	t *testing.T
}

// tap presses controls in turn.
func (p phone) tap(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.Click(label)
	}
}

// look waits for a text, checks that the page fits the screen, and keeps a picture where that is asked for.
func (p phone) look(text, name string) {
	p.t.Helper()
	p.Expect(text)
	assert.False(p.t, p.Overflows(), "%s is wider than the screen", name)
	p.Screenshot("real-game/" + name)
}

func TestTwoPhonesTrackAWholeGameWithRealCards(t *testing.T) {
	t.Parallel()
	catalogue, chromium := zippedAllies(t), browser.Start(t)
	server := process.Serve(t, testkit.SQLite(t))
	s := openShop(t, server)
	five, one := client.Object{"models": "5"}, client.Object{"models": "1"}
	s.importCards(server, catalogue, map[string]client.Object{
		commanders: five, "Bazooka Joe": {}, mortar: one, observers: {"models": "2"},
		gunners: five, "Captain Ledger": {}, truck: {}, "Tom": {}, marines: five,
	})
	league := "/leagues/" + client.Want[client.Created](t, http.StatusCreated, s.staff.Post(s.path+"/leagues", client.Object{
		"name": "Desert league", "ruleset": "dust-1947", "tiebreaks": []string{"score"}, "options": client.Object{"max_rounds": 2, "measure": "inches"},
	})).ID
	enter := func(name string) (string, phone) {
		player := client.Want[client.Created](t, http.StatusCreated, s.staff.Post(league+"/players", client.Object{"name": name}))
		p := phone{chromium.NewPage(server.URL(), browser.Screen{Width: 390, Height: 844, Mobile: true}), t}
		p.Visit("/p/" + player.Token)
		return player.ID, p
	}
	adaID, ada := enter("Ada")
	boID, bo := enter("Bo")
	match := client.Want[client.Round](t, http.StatusCreated, s.staff.Post(league+"/rounds", client.Object{"number": 1})).Matches[0]
	for _, p := range []phone{ada, bo} {
		p.Visit("/matches/" + match.ID)
		p.Click("Track the game")
	}

	deploy(ada)
	playFirstRound(ada, bo)
	playLastRound(ada, bo)
	agree(ada, bo)

	filed := client.Want[client.Match](t, http.StatusOK, s.staff.Get("/matches/"+match.ID))
	require.Equal(t, "final", filed.Status)
	final := filed.Reports[slices.IndexFunc(filed.Reports, func(r client.Report) bool { return r.Final })]
	assert.Equal(t, "verified", final.Verification.Verdict)
	table := client.Want[client.Standings](t, http.StatusOK, s.staff.Get(league+"/standings")).Rows
	assert.Equal(t, []string{adaID, boID}, []string{table[0].Player, table[1].Player})
	assert.Greater(t, table[0].Points, table[1].Points)
	assert.Equal(t, []float64{18, 11}, []float64{table[0].Tiebreaks["score"], table[1].Tiebreaks["score"]})
}

// The cards that are played, beside their heroes.
const (
	commanders = "Ranger Command Squad"
	mortar     = "Ranger Heavy Mortar Squad"
	observers  = "Ranger Observer Squad"
	gunners    = "Ranger Heavy Weapon Squad"
	marines    = "USMC Command Squad"
	truck      = "Mortar Truck"
)

func deploy(p phone) {
	for army, cards := range map[string][]string{
		"Ada's army": {commanders, "Bazooka Joe", mortar, observers},
		"Bo's army":  {gunners, "Captain Ledger", truck, "Tom", marines},
	} {
		for _, name := range cards {
			p.In(army).Fill(name, "1")
		}
	}
	p.In("Bazooka Joe").Fill("Joins", commanders)
	p.In("Captain Ledger").Fill("Joins", gunners)
	p.In("Tom I1").Fill("Joins", truck)
	p.look("Bo's army", "setup")
	p.Click("Start the game")
}

// beginRound gives Ada the initiative. Bazooka Joe's black ops give her a fourth die.
func beginRound(p phone, round string) {
	p.Click("Begin round " + round)
	for range 2 {
		p.Expect("for initiative")
		if strings.Contains(strings.Join(p.Texts("#panel"), ""), "Ada rolls 4 dice") {
			p.Click("2")
		} else {
			p.Expect("Bo rolls 3 dice")
			p.Click("1")
		}
	}
	p.Expect("Who goes first?")
	p.Click("Ada")
}

func playFirstRound(ada, bo phone) {
	beginRound(ada, "1")
	ada.tap(observers, "More")
	ada.look("Direct fire", "observers")
	ada.Click("Direct fire")
	ada.look("directed the fire of "+mortar, "directed")
	ada.tap(mortar, gunners, "5")
	bo.look("Who takes the 5 wounds?", "wounds")
	bo.Click(gunners + ": 3, Captain Ledger: 2")
	ada.Expect("2/5 + 2/4")
	ada.Click(mortar)
	ada.look(mortar+": Hit another unit", "area")
	ada.tap(marines, "2")

	bo.Expect("2 damage to " + marines)
	bo.tap(marines, "More", "Heal", gunners)
	bo.look("Health restored:", "heal")
	bo.tap("1", "Captain Ledger: 1")

	ada.Expect("1 health restored (1 to Captain Ledger)")
	ada.Click(commanders)
	ada.look("Bazooka Joe", "commanders")
	ada.tap(truck, "0", "0", "1")
	ada.Expect(truck + " destroyed")
	ada.tap(commanders, "More", "Reactivate", mortar, "1")
	ada.tap(mortar, "More", "Move up to 4″")

	bo.Expect(mortar + " moved up to 4″")
	bo.tap(gunners, "More", "March up to")
	bo.tap("Tom", observers, "2", "0", "0")
	bo.look(observers+" destroyed", "pilot")
	bo.tap("Tom", "Move up to 8″")
	ada.Expect("Tom moved up to 8″")
}

func playLastRound(ada, bo phone) {
	beginRound(ada, "2")
	ada.tap(mortar, gunners, "2", "Hold", gunners+": 2", "Menu")
	ada.Expect("Ada wins, 18–3")
	ada.tap("Send the result", "Track the game")

	bo.Expect("The game is reported: Ada wins, 18–3")
	bo.tap("Captain Ledger", mortar, "4", "0", "0")
	ada.look(mortar+" destroyed", "unsent")
	ada.Expect("This score has not been sent")
	ada.tap(commanders, "More", "March up to")
	bo.Expect(commanders + " moved")
	bo.tap(marines, "More", "March up to")
	bo.tap("Tom", "More", "March up to")
}

func agree(ada, bo phone) {
	bo.look("The game is over", "over")
	bo.tap("Send the result", "Track the game")
	ada.Expect("The game is reported: Ada wins, 18–11")
	ada.tap("See the result", "Confirm this result")
	ada.look("Final, verified", "final")
	bo.Expect("The match is final: Ada wins, 18–11")
	ada.Click("Battle report")
	ada.look(gunners, "battle-report")
	ada.Expect("Captain Ledger")
}

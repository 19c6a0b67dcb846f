package armies_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/form"
)

// tinCatalogue is an invented squad and hero.
const tinCatalogue = `<catalogue name="Tin Legion" gameSystemId="dust" battleScribeVersion="2.03"><selectionEntries>
<selectionEntry id="1" name="Tin Rifles" type="unit"><costs><cost name="pts" value="18"/></costs><profiles>
 <profile name="Tin Rifles" typeName="Infantry"><characteristics>
  <characteristic name="Armour">I2</characteristic><characteristic name="Move">6</characteristic></characteristics></profile>
 <profile name="Popgun" typeName="Weapon"><characteristics>
  <characteristic name="Range">16</characteristic><characteristic name="I2">4/1</characteristic></characteristics></profile>
</profiles></selectionEntry>
<selectionEntry id="2" name="Captain Clockwork" type="unit"><costs><cost name="pts" value="21"/></costs><profiles>
 <profile name="Captain Clockwork" typeName="Hero"><characteristics>
  <characteristic name="Armour">I2</characteristic><characteristic name="Health">4</characteristic></characteristics></profile>
</profiles></selectionEntry>
</selectionEntries></catalogue>`

const inflatedLog = `side Ada
unit "Tin Rifles" I2 x5
weapon popgun range 16 I2 8/1
"Tin Rifles" attacks tin-rifles-2 at 9: popgun 5/8, armor 1/2 = 4`

func TestACatalogueBecomesListsThatHoldAnInflatedCard(t *testing.T) {
	chromium := browser.Start(t)
	s := site.New(t, testkit.SQLite(t))
	staff, ada, bo := chromium.NewPage(s.URL, site.Phone), chromium.NewPage(s.URL, site.Phone), chromium.NewPage(s.URL, site.Phone)
	ada.DisableScripts()
	adaLink, boLink := site.SetUp(t, staff, s.SetupURL)
	importCatalogue(staff)

	ada.Visit(adaLink)
	buildList(t, ada, "Tin Rifles, 18", "Captain Clockwork, 21")
	ada.Back()
	ada.Expect("39 points")
	ada.Click("My army list")
	ada.Click("Build")
	ada.Expect("39 points")
	ada.Fill("Captain Clockwork joins", "Tin Rifles")
	site.Look(t, ada, "list-builder")
	ada.Click("Save the list")
	ada.Expect("with Tin Rifles")
	site.Look(t, ada, "list")
	ada.Click("Lock it, ready to play")

	bo.Visit(boLink)
	buildList(t, bo, "Tin Rifles, 18", "Tin Rifles, 18")
	bo.Click("Remove Tin Rifles")
	bo.Expect("18 points")
	bo.Click("Save the list")
	bo.Click("Army lists")
	bo.Expect("Registered, and hidden for now")
	bo.Click("My games")
	bo.Click("Report the result")
	bo.Click("the match's page")
	site.Look(t, bo, "match-lists")
	bo.Click("I'm ready to play")
	bo.Expect("39 points")

	ada.Click("My games")
	ada.Click("Report the result")
	ada.In("Who won?").Click("Ada Okafor")
	ada.Click("Attacks to check")
	ada.Click("Type or paste a whole log")
	ada.Fill("Battle log", inflatedLog)
	ada.Click("Send the result")
	ada.Expect("so it does not count yet")
	ada.Expect("Popgun against I2 is 4/1 in the list, and 8/1 in the log")
	site.Look(t, ada, "match-inflated")

	mendFromTheLists(t, ada)
	ada.Expect("Your result is saved")
	ada.Expect("Judged by the registered lists")
	ada.Expect("18 points lost")
	ada.Click("Edit result")
	assert.Equal(t, "tin-rifles-2", ada.Value("Target"), "the attack comes back as fields")
}

func importCatalogue(staff *browser.Page) {
	staff.Visit("/stores")
	staff.Click("Corner Games")
	staff.Click("Unit cards")
	staff.Click("Import cards")
	staff.Attach("File of cards", tinCatalogue)
	staff.Click("Read the file")
	staff.Click("Import them")
	staff.In("Tin Rifles").Fill("The file gives no squad size", "5")
	staff.Click("See or edit")
	staff.Back()
	staff.In("Captain Clockwork").Click("Mark to discard")
	staff.Click("Discard those marked")
	staff.Expect("Discard 1 card?")
	staff.Screenshot("discard-asks")
	staff.Click("Cancel")
	staff.Screenshot("review-restored")
	staff.In("Captain Clockwork").Click("Mark to discard")
	staff.Click("Approve those chosen")
	staff.Expect("Approved 2 cards")
}

func buildList(t *testing.T, player *browser.Page, cards ...string) {
	t.Helper()
	player.Click("My army list")
	player.Click("Build from the cards")
	for _, card := range cards {
		player.Fill("Unit to add", card+" · Tin Legion")
		player.Click("Add")
	}
	assert.Len(t, player.Texts(".drafted"), len(cards))
}

func mendFromTheLists(t *testing.T, ada *browser.Page) {
	t.Helper()
	ada.Click("Edit result")
	assert.Contains(t, ada.Value("Battle log"), "8/1")
	assert.NotContains(t, ada.Value("Battle log"), "unit tin-rifles-2", "the lists' own cards are not repeated")
	ada.Fill("Battle log", "")
	ada.Fill("Next attack by", "Tin Rifles · Ada Okafor")
	ada.Click("Add an attack")
	site.Fill(ada, "Distance", "9", "Dice rolled", "4", "Hits", "3", "Armour dice", "2", "Saves", "1", "Damage", "2")
	ada.Click("Story and losses")
	ada.In("Units that Bo").Click("Tin Rifles 2")
	site.Look(t, ada, "report-listed")
	ada.Click("Send the result")
}

func TestAListedUnitAttacksATypedOne(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Post(s.Store + "/cards/samples?ruleset=dust-warfare")
		s.Staff.Post(s.League+"/settings", site.With(site.LeagueFields, "lists.lock", "game", "lists.reveal", "at_once")...)
		builder := s.League + "/lists/" + s.AdaID + "/1/build"
		card := s.Ada.Get(builder).Find(t, `value="(\w+)"[^>]*>Tin Rifles`)
		s.Ada.Post(builder, "units", "tins", "card.tins", card, "models.tins", "9").
			Shows(t, http.StatusUnprocessableEntity, "settled by its card", "Remove Tin Rifles")
		s.Ada.Post(builder, "units", "tins", "card.tins", card).Shows(t, http.StatusOK, "18 points")

		attack := []string{"seats", s.AdaID, "attacks", "attacks[0]", "attacks[0]", "attacks[0][0]"}
		for pair := range strings.SplitSeq(".unit=tins .target=Guards .target.class=I2 .models=5 .health=1 .distance=9 .damage=2 "+
			".armor.dice=2 .armor.successes=1 [0].weapon=carbine [0].roll.dice=4 [0].roll.successes=3", " ") {
			name, value, _ := strings.Cut(pair, "=")
			attack = append(attack, "attacks[0]"+name, value)
		}
		s.Ada.Post(s.Match+"/report", attack...).Shows(t, http.StatusOK, "Verified", "The cards for Bo were the reporter")
		s.Ada.Get(s.Match+"/report").Shows(t, http.StatusOK, `value="Guards"`, `name="attacks[0].unit" value="tins"`)

		s.Ada.Post(s.League+"/lists/"+s.AdaID+"/1/paste", "text", "Three tanks", "points", "90").Shows(t, http.StatusConflict, "locked", "Three tanks")
	})
}

func TestAnEditedCardOffersToCheckAHeldReportAgain(t *testing.T) {
	site.EachSeason(t, func(t *testing.T, s site.Season) {
		s.Staff.Post(s.Store + "/cards/samples?ruleset=dust-warfare")
		s.Staff.Post(s.League+"/settings", site.With(site.LeagueFields, "lists.lock", "game", "lists.reveal", "at_once")...)
		builder := s.League + "/lists/" + s.AdaID + "/1/build"
		card := s.Ada.Get(builder).Find(t, `value="(\w+)"[^>]*>Tin Rifles`)
		s.Ada.Post(builder, "units", "tins", "card.tins", card)
		s.Ada.Post(s.Match+"/report", "seats", s.AdaID, "log", "side Ada\nunit tins I2 x6\nside Bo\nunit guards I2").
			Shows(t, http.StatusOK, "is 5 in the list, and 6 in the log")

		page := "/cards/" + card
		s.Staff.Post(page+"/edit", "unit.name", "Tin Rifles", "unit.class", "I2", "unit.models", "6").Shows(t, http.StatusOK, "1 held result was", s.Match+"/recheck")
		s.Staff.Post(s.Match+"/recheck", form.ReturnField, page).Shows(t, http.StatusOK, "Checked again", "6 models")
	})
}

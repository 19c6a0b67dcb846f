package battle_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/muster/muster/rules/battle"
)

const typedCards = `side red "Ann"
unit rifles "Ranger Attack Squad" I2 x5 points 17 move 6 skills fast, "damage resilient"
  weapon rifle "M1 Garand" x4 range 16 I1 2/1 I2-I4 1/1
  weapon mg "Heavy MG 44" range 4-24 I1-I2 */# traits laser, ammo 3
unit joe I2 health 4 hero joined rifles
  weapon pistol range C

side blue
unit guards "Walker 1" V2
`

// everyLine is written as FormatText writes it.
const everyLine = `ruleset dust-tactics-unleashed
options warn attack.range, max rounds 6 activation rolls red, armor saves no
coverage full

` + typedCards + `
table width 48
terrain wood area (1 1) (9 1) (5 8.5) soft cover
place rifles base 1 (2 2 leader hero joe) (3 2 level 1 weapons mg)

initiative blue 2/3, red 1/3, order red, blue
order rifles
activate rifles 1/2 flees
rifles moves 6 uses assault, (4 4)
rifles attacks guards at 11.5 soft cover sustained: rifle x4 3/4 reroll 1/1, mg 5 of 4 extra 1/2 0/1 save 1/4, armor 1/2 = 1
guards attacks rifles reaction (at 9 0/1)
rifles reloads
effect guards on table no damage -1 text "Repaired"
note "A \"close\" thing"
score red 2

result lost blue 0, red 17
`

func TestTheNotationIsWrittenAsItIsRead(t *testing.T) {
	log, err := battle.Read([]byte(everyLine))
	require.NoError(t, err)
	assert.Equal(t, everyLine, string(battle.FormatText(log)))
	assert.Equal(t, []int{19, 20, 21, 22, 23, 24, 25, 26, 27, 28}, battle.EventLines([]byte(everyLine)))
}

func TestEventsAsPeopleTypeThem(t *testing.T) {
	const attack = `{"type":"attack","unit":"rifles","target":"guards","distance":11.5,"cover":"soft",
		"shots":[{"weapon":"mg","count":2,"roll":{"dice":4,"successes":3}}],"armor_roll":{"dice":2,"successes":1},"damage":1}`
	const initiative = `{"type":"initiative","rolls":{"red":{"dice":2,"successes":1},"blue":{"dice":2,"successes":2}},"order":["red","blue"]}`
	for line, want := range map[string]string{
		`rifles attacks guards at 11.5 soft: mg x2 3/4, armor 1/2 = 1`:                                        attack,
		`Ranger attack squad attack Walker 1 at 11,5” in soft cover with heavy MG 44 ×2 3 / 4 Armour 1/2 =1.`: attack,
		`• “ranger attack squad”->GUARDS 11.5in, cover: Soft; with 2x heavy-mg44 3 of 4; armor 1/2; 1 damage`: attack,
		"RIFLES\u00a0shoots\tat guards at 11.5 inches soft:mg x 2 3/4,armor_roll 1/2 dmg 1 # lucky":           attack,
		`initiative red 1/2, blue 2/2, order red, blue`:                                                       initiative,
		"Round 2\nInitiative: Ann 1/2 Blue 2/2 order ann then BLUE":                                           initiative,
		`round 2: red 1/2, blue 2/2; order red, blue`:                                                         initiative,
		`round 2`:                                              `{"type":"initiative"}`,
		`rifles regroup`:                                       `{"type":"order","unit":"rifles","kind":"regroup"}`,
		`order rifles regroup`:                                 `{"type":"order","unit":"rifles","kind":"regroup"}`,
		`Walker 1 activates 1/2 flees`:                         `{"type":"activate","unit":"guards","roll":{"dice":2,"successes":1},"flees":true}`,
		`guards move 4" reacting at 9`:                         `{"type":"move","unit":"guards","distance":4,"reaction":{"distance":9}}`,
		`rifles reloads`:                                       `{"type":"action","unit":"rifles","name":"reload"}`,
		`effect Walker 1 damage –2`:                            `{"type":"effect","unit":"guards","damage":-2}`,
		`effect "Night falls"`:                                 `{"type":"effect","text":"Night falls"}`,
		`Note: it's 12" away, and he moves`:                    `{"type":"note","text":"it's 12\" away, and he moves"}`,
		`note "Charge!" he cried`:                              `{"type":"note","text":"\"Charge!\" he cried"}`,
		`score Ann 2 points`:                                   `{"type":"score","side":"red","points":2}`,
		`joe retaliates against guards: pistol 1/1`:            `{"type":"attack","unit":"joe","target":"guards","retaliation":true,"shots":[{"weapon":"pistol","roll":{"dice":1,"successes":1}}]}`,
		`rifles > guards sustained no cover: pistol cover 1/1`: `{"type":"attack","unit":"rifles","target":"guards","sustained":true,"cover":"none","shots":[{"weapon":"pistol","cover_save":{"dice":1,"successes":1}}]}`,
	} {
		log, err := battle.ParseText([]byte(typedCards + line))
		require.NoError(t, err, line)
		got, err := json.Marshal(log.Events)
		require.NoError(t, err)
		assert.JSONEq(t, "["+want+"]", string(got), line)
	}
}

func TestCardsAsPeopleTypeThem(t *testing.T) {
	log, err := battle.ParseText([]byte("Dust Warfare\nFull game\nSaves cancel: Hits\nPlayer: Ann Lee\n" +
		"Unit Rifle squad i2, 5 models, 17 pts\nWeapon Heavy MG range 4–16” I1 3/1 2/1 — V1-2 1/#\nLost: Ann Lee 17"))
	require.NoError(t, err)
	got, err := json.Marshal(log)
	require.NoError(t, err)
	assert.JSONEq(t, `{"ruleset":"dust-warfare","coverage":"full","options":{"saves_cancel":"hits"},"result":{"lost":{"Ann Lee":17}},
		"sides":[{"id":"Ann Lee","units":[{"id":"Rifle squad","class":"I2","models":5,"points":17,
		"weapons":[{"id":"Heavy MG","range":"4-16","vs":{"I1":"3/1","I2":"2/1","I3":"-","V1":"1/#","V2":"1/#"}}]}]}]}`, string(got))
}

func TestTheNotationAsEditorsSaveIt(t *testing.T) {
	text := typedCards + "rifles attacks “Walker 1” = 1\n"
	want, err := battle.Read([]byte(text))
	require.NoError(t, err)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	narrow, err := charmap.Windows1252.NewEncoder().String(text)
	require.NoError(t, err)
	for _, saved := range []string{wide, narrow, "\ufeff" + text, strings.ReplaceAll(text, "\n", " \r\n"), strings.ReplaceAll(text, "\n", "\r")} {
		got, err := battle.Read([]byte(saved))
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

func TestNotationErrorsSayWhereAndWhatWasMeant(t *testing.T) {
	for line, want := range map[string]string{
		`rifles attacks gards`:                `column 16: events[0].target: there is no unit "gards"; did you mean "guards"?`,
		`Rangr Attack Squad moves 2`:          `column 1: events[0].unit: there is no unit "Rangr Attack Squad"; did you mean "Ranger Attack Squad"?`,
		`rifles attacks guards: m1 garrand`:   `column 24: events[0].shots[0].weapon: there is no weapon of Ranger Attack Squad called "m1 garrand"; did you mean "M1 Garand"?`,
		`rifles attacks guards sustaned`:      `"guards" is one, but "sustaned" after it is not understood`,
		`rifles attacks guards at 3 sustaned`: `column 28: "sustaned" means nothing here; did you mean "sustained"?`,
		`rifles atacks guards`:                `column 8: "atacks" means nothing here; did you mean "attacks"?`,
		`rifles attacks guards: rifle 4/3`:    `column 30: a roll is successes and then dice: did you mean 3/4? If not, write "4 of 3"`,
		`rifles attacks guards = 1 = 2`:       `column 29: "damage" is given twice`,
		`rifles attacks guards at`:            `column 25: expected a number, but the line ends`,
		`rifles attacks guards: rifle x0`:     `column 30: "count" must be at least 1, not 0`,
		`rifles attacks "guards`:              `column 16: this quote is never closed`,
		`unit tank V1 V2`:                     `column 14: "class" is given twice`,
		`unit tank points 3`:                  `column 1: "class" is missing`,
		`weapon gun range 3 I1 1/1 I1-2 2/1`:  `column 32: "I1" is given twice`,
		`version 3`:                           `column 9: version: the log is version 3`,
		`we had fun`:                          `column 1: this line is not a card or an event`,
		strings.Repeat("a ", 20_001):          `the line is longer than the limit of 20000 words`,
	} {
		_, err := battle.Read([]byte(typedCards + line))
		require.ErrorContains(t, err, "line 10, ", line)
		assert.ErrorContains(t, err, want)
	}
}

func TestNamesAreResolvedOnceCardsAreGiven(t *testing.T) {
	data := []byte("Ranger Attack Squad attacks walker 1: M1 Garand 1/4\nrifles attacks nobody")
	log, err := battle.ParseText(data)
	require.NoError(t, err)
	cards, err := battle.ParseText([]byte(typedCards))
	require.NoError(t, err)
	log.Sides = cards.Sides

	require.ErrorContains(t, battle.Locate(data, battle.ResolveNames(log)), `line 2, column 16: events[1].target: there is no unit "nobody"`)
	first := log.Events[0]
	assert.Equal(t, []string{"rifles", "guards", "rifle"}, []string{first.Unit, first.Target, first.Shots[0].Weapon})
}

func TestNamesakesAreToldApartOrRefused(t *testing.T) {
	const mirror = "side a\nunit a1 \"Scouts\" I1\nside b\nunit b1 \"Scouts\" I1\n"
	log, err := battle.ParseText([]byte(mirror + "a1 attacks scouts"))
	require.NoError(t, err)
	assert.Equal(t, "b1", log.Events[0].Target)

	_, err = battle.ParseText([]byte(mirror + "scouts moves 2"))
	assert.ErrorContains(t, err, `"scouts" could be a1 or b1`)
}

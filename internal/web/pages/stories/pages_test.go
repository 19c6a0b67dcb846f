package stories_test

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// table is a match as its first player's browser sees it.
type table struct {
	*shop.Shop
	t       *testing.T
	server  *wire.Server
	match   view.Match
	ada, bo shop.Player
}

func newTable(t *testing.T, settings leagues.SettingsInput) table {
	t.Helper()
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(2, settings)
	g := table{Shop: s, t: t, server: wire.New(t, s.App), match: l.Pair().Matches[0]}
	g.ada, g.bo = l.Seated(g.match)
	return g
}

func (g table) send(method, path, body string, header ...string) wire.Reply {
	headers := http.Header{"Cookie": {"muster_player_" + g.Store.ID + "=" + g.ada.Token}}
	if len(header) == 2 {
		headers.Set(header[0], header[1])
	}
	return g.server.Send(g.t, wire.Request{Method: method, Path: path, Body: body, Header: headers})
}

func (g table) page() string {
	g.t.Helper()
	reply := g.send(http.MethodGet, "/matches/"+g.match.ID+"/battle-report", "")
	require.Equal(g.t, http.StatusOK, reply.Status, reply.Body)
	return reply.Body
}

func (g table) upload(file []byte, caption string) wire.Reply {
	g.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, err := form.CreateFormFile("photo", "IMG_0001")
	require.NoError(g.t, err)
	_, err = part.Write(file)
	require.NoError(g.t, err)
	require.NoError(g.t, form.WriteField("caption", caption))
	require.NoError(g.t, form.Close())
	return g.send(http.MethodPost, "/matches/"+g.match.ID+"/photos", body.String(), "Content-Type", form.FormDataContentType())
}

// illustrate reports the game with a story and a photo, and returns the photo's address.
func (g table) illustrate() string {
	g.t.Helper()
	in := shop.Win(g.ada, g.bo)
	in.Story = "# Fog\nIt hid the \"bridge\". " + g.Links.Player(g.ada.Token)
	g.Report(g.ada, g.match, in)
	g.Report(g.bo, g.match, shop.Win(g.ada, g.bo))
	require.Equal(g.t, http.StatusSeeOther, g.upload(picture.JPEG(8, 8), "The bridge").Status)
	report, err := g.Stories.Report(g.t.Context(), g.Staff, g.match.ID)
	require.NoError(g.t, err)
	return "/photos/" + report.Photos[0].ID
}

func (g table) log(text string) {
	in := shop.Win(g.ada, g.bo)
	in.LogText = strings.NewReplacer("north", g.ada.ID, "south", g.bo.ID).Replace(text)
	g.Report(g.ada, g.match, in)
}

func TestOnlyAPublicLeaguesReportHasALinkPreview(t *testing.T) {
	g := newTable(t, leagues.SettingsInput{})
	g.illustrate()
	head, _, _ := strings.Cut(g.page(), "</head>")
	for _, want := range []string{
		`og:title" content="Fog: ` + g.ada.Name + " v " + g.bo.Name,
		`og:description" content="Winter league, round 1. ` + g.ada.Name + ` won, 100–40. It hid the &#34;bridge&#34;."`,
		`og:url" content="` + shop.BaseURL + "/matches/" + g.match.ID + `/battle-report"`,
		`og:image" content="` + shop.BaseURL + "/matches/" + g.match.ID + "/battle-report/picture.jpg?v=",
		`og:image:width" content="1200"`,
	} {
		assert.Contains(t, head, want)
	}
	assert.NotContains(t, head, g.ada.Token)

	private := newTable(t, leagues.SettingsInput{Visibility: new(league.Private)})
	private.illustrate()
	assert.NotContains(t, private.page(), "og:")
}

func TestAKeptPhotoIsAskedAboutAndOnlyAReaderIsAnswered(t *testing.T) {
	g := newTable(t, leagues.SettingsInput{Visibility: new(league.Private)})
	photo := g.illustrate()
	for _, request := range []wire.Request{
		{Path: photo, Header: http.Header{"Cookie": {"muster_session=" + g.StaffToken}}},
		{Path: wire.Root + photo, Header: http.Header{}, Token: g.StaffToken},
	} {
		request.Method = http.MethodGet
		first := g.server.Send(t, request)
		assert.Equal(t, "image/jpeg", first.Header.Get("Content-Type"))
		assert.Equal(t, "private, no-cache", first.Header.Get("Cache-Control"))
		request.Header.Set("If-None-Match", first.Header.Get("ETag"))
		assert.Equal(t, http.StatusNotModified, g.server.Send(t, request).Status)
		request.Token = ""
		request.Header.Del("Cookie")
		assert.Equal(t, http.StatusUnauthorized, g.server.Send(t, request).Status)
	}
}

func TestAPhotoHasALimitOfItsOwnAndARefusalKeepsTheCaption(t *testing.T) {
	g := newTable(t, leagues.SettingsInput{})
	g.Report(g.ada, g.match, shop.Win(g.ada, g.bo))
	large := append(picture.JPEG(8, 8), make([]byte, 9<<20)...)
	assert.Equal(t, http.StatusSeeOther, g.upload(large, "").Status)
	byAPI := wire.Request{Method: http.MethodPost, Path: wire.Root + "/matches/" + g.match.ID + "/photos", Token: g.ada.Token, Body: string(large)}
	assert.Equal(t, http.StatusCreated, g.server.Send(t, byAPI).Status)
	assert.Equal(t, http.StatusRequestEntityTooLarge, g.upload(make([]byte, 50<<20), "").Status)

	refused := g.upload([]byte("\x00\x00\x00\x18ftypheic"), "The last stand")
	assert.Equal(t, http.StatusUnprocessableEntity, refused.Status)
	assert.Contains(t, refused.Body, "Most Compatible")
	assert.Contains(t, refused.Body, `value="The last stand"`)
}

func TestTheTimelineHasMapsAndPutsAFindingBesideItsEvent(t *testing.T) {
	g := newTable(t, leagues.SettingsInput{Ruleset: new("dust-tactics")})
	g.log(`full game
		side north
		unit scouts "<Scouts>" I2 x2 move 1
		  weapon carbine x2 range 4 I2 1/1
		side south
		unit sentries I2 x2
		place scouts (1 1)
		place sentries (4 1)
		round 1: north 1/3, south 0/3, order north, south
		activate scouts
		scouts moves 1 to (2 1)
		scouts attacks sentries at 2: carbine 1/2 = 2
		round 2: north 1/3, south 0/3, order north, south`)
	chapters := strings.Split(g.page(), `<section class="chapter">`)
	require.Len(t, chapters, 4)
	assert.Contains(t, chapters[1], "sentries ("+g.bo.Name+"): 4 across and 1 down")
	assert.Regexp(t, `&lt;Scouts&gt; attacked sentries with carbine</p>.*sentries destroyed</p>\s*<p class="notice bad">[^<]*says 2`, chapters[2])
	assert.Contains(t, chapters[2], "destroyed at 4 across and 1 down")
	assert.Equal(t, 1, strings.Count(chapters[2], `class="trail `))
	assert.Contains(t, chapters[3], "2 across and 1 down")
	assert.NotContains(t, chapters[3], "sentries")
}

func TestAReportOpensWithItsTurningPointsAndFoldsEachRoundsLogAway(t *testing.T) {
	example, err := os.ReadFile("../../../../docs/examples/dust-warfare.txt")
	require.NoError(t, err)
	g := newTable(t, leagues.SettingsInput{})
	for _, note := range []string{"text=Early&round=", "text=<Rockets>&round=2", "text=Overtime&round=7"} {
		reply := g.send(http.MethodPost, "/matches/"+g.match.ID+"/notes", note, "Content-Type", "application/x-www-form-urlencoded")
		require.Equal(t, http.StatusSeeOther, reply.Status, reply.Body)
	}
	for _, query := range []string{"?caption=Smoke&round=1", "?caption=Cover"} {
		reply := g.server.Send(t, wire.Request{Method: http.MethodPost, Path: wire.Root + "/matches/" + g.match.ID + "/photos" + query, Token: g.ada.Token, Body: string(picture.JPEG(8, 8))})
		require.Equal(t, http.StatusCreated, reply.Status, reply.Body)
	}
	assert.Regexp(t, "(?s)Round 1</h3>.*Smoke.*Round 2</h3>.*Rockets", g.page(), "they have their rounds before there is a log")

	g.log(string(example))
	_, page, _ := strings.Cut(g.page(), "<main")
	assert.NotContains(t, page, "<details open")
	inSight := regexp.MustCompile("(?s)<details.*?</details>").ReplaceAllString(page, "")
	assert.Regexp(t, "(?s)Turning points.*Scout team destroyed crawler</strong> with 2 × rocket.*Cover.*Early"+
		".*Round 1</h3>.*Smoke.*Round 2</h3>.*lost crawler and sentries.*The last sentry falls.*&lt;Rockets&gt;.*Round 7</h3>.*Overtime", inSight)
	assert.NotContains(t, inSight, "moved")
	assert.Contains(t, page, "Scout team moved")
}

func TestEveryRulesetsExampleGetsItsCharts(t *testing.T) {
	for _, ruleset := range []string{"dust-warfare", "dust-tactics", "dust-tactics-unleashed", "dust-1947"} {
		example, err := os.ReadFile("../../../../docs/examples/" + ruleset + ".txt")
		require.NoError(t, err)
		g := newTable(t, leagues.SettingsInput{Ruleset: &ruleset})
		g.log(string(example))
		page := g.page()
		assert.Contains(t, page, "Strength left", ruleset)
		assert.Contains(t, page, "Turning points", ruleset)
		assert.Contains(t, page, "Luck of the dice", ruleset)
		assert.NotRegexp(t, `NaN|\+Inf`, page)
	}
}

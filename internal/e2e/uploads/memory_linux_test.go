package uploads

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/process"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestMain(m *testing.M) { process.Main(m) }

// mostMegabytes is the most that the manual promises the whole server takes for an upload.
const mostMegabytes = 300

func TestNoUploadTakesTooMuchMemory(t *testing.T) {
	process.Output(t, "version")
	// Now that it is built, the server is to collect garbage as it does by default.
	t.Setenv("GOGC", "100")
	for _, c := range costliest {
		t.Run(c.name, func(t *testing.T) {
			address := testkit.SQLite(t)
			s := shop.New(t, address)
			l := s.League(4, leagues.SettingsInput{})
			paired := l.Pair().Matches
			l.Play(paired[0])
			first, second := l.Seated(paired[1])
			names := strings.NewReplacer("{store}", s.Store.ID, "{league}", l.ID, "{played}", paired[0].ID, "{open}", paired[1].ID, "{a}", first.ID, "{b}", second.ID)
			server := process.Serve(t, address)
			send(t, http.MethodGet, server.URL()+"/readyz", "", nil)
			idle, body := peak(t, server), c.body()
			if bytes.HasPrefix(body, []byte("{")) {
				body = []byte(names.Replace(string(body)))
			}

			status, reply := send(t, http.MethodPost, server.URL()+names.Replace(c.path), s.StaffToken, body)
			assert.Equal(t, c.status, status, "%.300s", reply)
			assert.Less(t, peak(t, server), mostMegabytes)
			t.Logf("%d KB sent; %d MB idle and %d MB at the peak: %.150s", len(body)>>10, idle, peak(t, server), reply)
		})
	}
}

func send(t *testing.T, method, url, token string, body []byte) (status int, reply string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, bytes.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Idempotency-Key", "first")
	request.AddCookie(&http.Cookie{Name: "muster_session", Value: token})
	if bytes.HasPrefix(body, []byte("--"+boundary)) {
		request.Header.Set("Content-Type", "multipart/form-data; boundary="+boundary)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	require.NoError(t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	// An import's form only keeps the file, which is read for its preview.
	if next := response.Header.Get("Location"); strings.Contains(next, "upload=") {
		return send(t, http.MethodGet, "http://"+request.Host+next, token, nil)
	}
	return response.StatusCode, string(content)
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peak returns the most memory that a process has held, in millions of bytes.
func peak(t *testing.T, server *process.Server) int {
	t.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.PID()))
	require.NoError(t, err)
	kibibytes, err := strconv.Atoi(highWaterMark.FindStringSubmatch(string(status))[1])
	require.NoError(t, err)
	return kibibytes * 1024 / 1e6
}

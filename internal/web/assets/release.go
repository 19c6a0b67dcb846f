package assets

import (
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
)

// serviceWorker is the one script that is not served from Prefix, since a worker sees only the pages below its own address.
const serviceWorker = "service-worker.js"

// offline are the addresses of all that a page may need with no connection.
var offline = sync.OnceValue(func() (addresses []string) {
	for _, name := range slices.Sorted(maps.Keys(all())) {
		if slices.Contains([]string{".css", ".js", ".svg", ".wasm"}, path.Ext(name)) && name != serviceWorker {
			addresses = append(addresses, URL(name))
		}
	}
	return addresses
})

// Release changes whenever an asset does that a page may need with no connection.
var Release = sync.OnceValue(func() string { return versionOf([]byte(strings.Join(offline(), " "))) })

// ServiceWorker returns the script that keeps those assets, and these pages besides any that it is asked to.
func ServiceWorker(pages []string) ([]byte, error) {
	release, err := json.Marshal(struct {
		Version string   `json:"version"`
		Assets  []string `json:"assets"`
		Pages   []string `json:"pages"`
	}{Release(), offline(), pages})
	return fmt.Appendf(nil, "self.release = %s;\n%s", release, all()[serviceWorker].plain()), err
}

// Package assets serves the stylesheets, script and icons that are built into the binary.
//
// Third-party files lie directly in static/vendor, because a module zip leaves
// out every folder below one named vendor.
package assets

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// Prefix begins the address of every asset.
const Prefix = "/assets/"

//go:embed static
var static embed.FS

// contentTypes is fixed here because the system's own table can be wrong, as on some Windows PCs.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".md":  "text/plain; charset=utf-8",
	".svg": "image/svg+xml",
}

type asset struct {
	plain, zipped []byte
	version       string
}

// Styles is every file in static/styles as one sheet, in the order of their names.
const Styles = "muster.css"

// shared is the module that the scripts import.
const shared = "poll.js"

var all = sync.OnceValue(func() map[string]asset {
	found := map[string]asset{}
	var styles []byte
	// Reading embedded files cannot fail.
	module, _ := static.ReadFile("static/" + shared)
	// With its version in their import, no browser pairs a new script with the old module.
	versioned := strings.NewReplacer(`"./`+shared+`"`, `"./`+shared+"?v="+pack(module).version+`"`)
	_ = fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, _ error) error {
		content, _ := static.ReadFile(name)
		switch {
		case entry.IsDir():
		case path.Dir(name) == "static/styles":
			styles = append(append(styles, content...), '\n')
		case path.Ext(name) == ".js":
			found[strings.TrimPrefix(name, "static/")] = pack([]byte(versioned.Replace(string(content))))
		default:
			found[strings.TrimPrefix(name, "static/")] = pack(content)
		}
		return nil
	})
	found[Styles] = pack(styles)
	return found
})

func pack(plain []byte) asset {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(plain) // writes to memory cannot fail
	_ = zipper.Close()
	sum := sha256.Sum256(plain)
	return asset{plain, zipped.Bytes(), hex.EncodeToString(sum[:6])}
}

// URL returns an asset's address, which changes whenever its content does.
func URL(name string) string { return Prefix + name + "?v=" + all()[name].version }

// Serve answers a request for an asset, and reports whether there is one at that address.
func Serve(w http.ResponseWriter, r *http.Request) bool {
	name := strings.TrimPrefix(r.URL.Path, Prefix)
	file, ok := all()[name]
	if !ok {
		return false
	}
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("ETag", `W/"`+file.version+`"`)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=3600")
	if r.URL.Query().Get("v") == file.version {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	content := file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		content = file.zipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return true
}

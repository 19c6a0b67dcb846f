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
	"io"
	"io/fs"
	"net/http"
	"path"
	"regexp"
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
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".md":          "text/plain; charset=utf-8",
	".svg":         "image/svg+xml",
	".wasm":        "application/wasm",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
}

type asset struct {
	plain   func() []byte
	zipped  []byte
	version string
}

// Styles is every file in static/styles as one sheet, in the order of their names.
const Styles = "muster.css"

// imported is a script's name, as another imports it.
var imported = regexp.MustCompile(`from "\./[\w-]+\.js`)

var all = sync.OnceValue(func() map[string]asset {
	found, scripts := map[string]asset{}, map[string][]byte{}
	var styles, everyScript []byte
	// Reading embedded files cannot fail.
	_ = fs.WalkDir(static, "static", func(file string, entry fs.DirEntry, _ error) error {
		content, _ := static.ReadFile(file)
		switch name := strings.TrimPrefix(file, "static/"); {
		case entry.IsDir():
		case path.Dir(name) == "styles":
			styles = append(append(styles, content...), '\n')
		case path.Ext(name) == ".js" && path.Dir(name) == ".":
			scripts[name], everyScript = content, append(everyScript, content...)
		case path.Ext(name) == ".gz":
			found[strings.TrimSuffix(name, ".gz")] = packed(content)
		default:
			found[name] = pack(content, versionOf(content))
		}
		return nil
	})
	// The scripts share one version, which their imports name, so that no browser pairs a new one with an old.
	version := versionOf(everyScript)
	for name, content := range scripts {
		found[name] = pack(imported.ReplaceAll(content, []byte("${0}?v="+version)), version)
	}
	found[Styles] = pack(styles, versionOf(styles))
	return found
})

func versionOf(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:6])
}

func pack(plain []byte, version string) asset {
	var zipped bytes.Buffer
	zipper := gzip.NewWriter(&zipped)
	_, _ = zipper.Write(plain) // writes to memory cannot fail
	_ = zipper.Close()
	return asset{func() []byte { return plain }, zipped.Bytes(), version}
}

// packed is an asset that is embedded compressed. Hardly any client needs it otherwise.
func packed(zipped []byte) asset {
	return asset{sync.OnceValue(func() []byte {
		reader, _ := gzip.NewReader(bytes.NewReader(zipped)) // CI reads the same file
		plain, _ := io.ReadAll(reader)
		return plain
	}), zipped, versionOf(zipped)}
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
	content := file.zipped
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
	} else {
		content = file.plain()
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	return true
}

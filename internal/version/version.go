// Package version tells one build of Muster from another.
package version

import (
	"crypto/rand"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
)

const buildLength = 12

// Build returns a short word that differs between builds whose replies may
// differ. Replicas built from one commit share it; a build of anything else gets
// a new one at each start.
func Build() string { return build() }

var build = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "vcs.modified", Value: "false"}) {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return setting.Value[:min(len(setting.Value), buildLength)]
			}
		}
	}
	return rand.Text()[:buildLength]
})

// Name returns the version that Go stamped on the build: the commit's tag, or else
// its date and hash. Outside a git checkout there is none, and it is "devel".
func Name() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}
